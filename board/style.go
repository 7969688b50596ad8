package board

import (
	"math"
	"slices"
)

// A Style is the look of a Cross. The zero Style is Squares.
type Style string

// The styles.
const (
	Squares Style = ""      // square cells, as in Ludo
	Bars    Style = "bars"  // cells twice as wide as they are long, as in Parchís
	Holes   Style = "holes" // round holes on a line, as in Mensch ärgere Dich nicht
	// Airfield is a broad ring with cut corners, as in Aeroplane Chess. It
	// suits four arms with an odd Arm of 13 or more; others get Squares.
	Airfield Style = "airfield"
)

var styles = []Style{Squares, Bars, Holes, Airfield}

func (c Cross) sector() sector {
	c.Column = max(c.Column, 1) // with no column, the goal lies where one would
	if c.Style == Airfield && c.Arms == 4 && c.Arm >= 13 && c.Arm%2 == 1 {
		return c.airfield()
	}
	return c.threeLanes()
}

// threeLanes shapes an arm with a lane out, a lane back and the column between
// them. The shorter of the side lanes and the column is stretched to fit.
func (c Cross) threeLanes() sector {
	s := sector{angle: 2 * math.Pi / float64(c.Arms)}
	rows, shared := (c.Arm-1)/2, c.Arm%2 == 0
	inner, outer := 0.5, 1.5
	if c.Style == Bars {
		inner, outer = 1, 3
	}
	// The side lanes end at near, and the column at columnEnd.
	near := s.mitre(outer).Y
	mitred := c.Style == Bars && c.Arms >= 4 && !shared && rows > 1
	switch {
	case c.Style == Holes && shared && c.Arms > 2:
		near = s.mitre(1).Y + 0.5
	case mitred:
		near--
	case c.Arms == 2:
		near = 1
	}
	columnEnd := near
	if c.Parking && (shared || c.Arms == 2) {
		columnEnd = max(near-1, s.mitre(inner).Y) // with no goal, the column runs on into the middle
	}
	far := max(near+float64(max(rows, 1)), columnEnd+float64(c.Column)+1)
	s.edge = Point{outer, far}

	s.side = []tile{tip(-inner, inner, far-1, far)}
	if rows > 1 {
		s.side = append(s.side, rectangle(inner, outer, far-1, far))
		s.side = append(s.side, lane(rows-1, inner, outer, near, far-1)...)
	} else {
		s.side = append(s.side, lane(rows, inner, outer, near, far)...)
	}
	last := &s.side[len(s.side)-1]
	goal := tile{at: Point{0, near * 0.6}, outline: []Point{{}, {outer, near}, {-outer, near}}}
	switch {
	case mitred:
		cut, top := near*math.Tan(s.angle/2), last.outline[2].Y
		last.outline = slices.Compact(mapPoints([]Point{{inner, near}, {cut, near}, s.mitre(outer), {outer, top}, {inner, top}}, Point.tidy))
		last.at.X = (inner + (cut+outer)/2) / 2
		goal.outline = []Point{{}, {cut, near}, {-cut, near}}
	case shared || c.Arms == 2:
		// The ring runs through the middle, and leaves the goal the centre lane.
		foot := s.mitre(inner)
		goal = tile{at: Point{0, near - 0.5}, outline: []Point{{}, foot, {inner, near}, {-inner, near}, {-inner, foot.Y}}}
		if !shared {
			last.outline[0].Y, last.outline[1].Y = 0, 0
			last.at.Y = last.outline[2].Y / 2
			break
		}
		top := near
		if rows == 0 {
			top = far
		}
		a, b := Point{inner, top}, Point{outer, top}
		s.corner = []tile{{
			at:      s.mitre((inner + outer) / 2),
			outline: []Point{foot, a, b, s.mitre(outer), s.mirror(b), s.mirror(a)},
			pad:     s.mitre(outer + 0.5),
		}}
	}
	for i, t := range s.side[1:] {
		if nook := s.mitre(outer + 0.5); t.pad.Y < nook.Y { // it would lie on the next arm
			s.side[i+1].pad = nook
		}
	}
	s.home = append(lane(c.Column, -inner, inner, columnEnd, far-1), goal)
	return s
}

// airfield shapes an arm with five cells across its tip and a triangle at each
// turn. The two triangles at its foot, which a flight joins, lie level with the
// third cell of the column when Arm is 13.
func (c Cross) airfield() sector {
	const (
		depth = 2.0                // of the ring
		near  = 1.5                // the depth of the goal
		nook  = depth - math.Sqrt2 // from a triangle's right angle to its centre, each way
	)
	rows := (c.Arm - 9) / 2
	inner := max(2.5, float64(c.Column-rows)-depth+near) // the tip widens to give a long column room
	outer := inner + depth
	shoulder := outer + float64(rows)
	far := shoulder + depth
	s := sector{angle: math.Pi / 2, edge: Point{outer, far}}
	for i, width := 0.0, inner/2.5; i < 3; i++ {
		s.side = append(s.side, tip((i-0.5)*width, (i+0.5)*width, shoulder, far))
	}
	s.side = append(s.side, tile{
		at:      Point{inner + nook, shoulder + nook},
		outline: []Point{{inner, shoulder}, {outer, shoulder}, {inner, far}},
		pad:     Point{outer - 0.55, far - 0.55},
	})
	s.side = append(s.side, lane(rows, inner, outer, outer, shoulder)...)
	s.side = append(s.side, tile{
		at:      Point{inner + nook, outer - 0.5},
		outline: []Point{{inner, inner}, {outer, outer}, {inner, outer}},
		pad:     Point{outer + 0.5, outer + 0.5},
	})
	goal := tile{at: Point{0, near * 0.6}, outline: []Point{{}, {near, near}, {-near, near}}}
	s.home = append(lane(c.Column, -0.5, 0.5, near, shoulder), goal)
	return s
}

package board

import (
	"math"
	"slices"
)

// A tile is one cell of a Cross in the making. Its points are measured on an
// arm that points up from the middle of the board: X to the right of the arm's
// axis, and Y out along it.
type tile struct {
	at      Point
	outline []Point
	pad     Point // where a launch pad that leads here would lie
}

func (t tile) mapped(f func(Point) Point) tile {
	return tile{f(t.at), mapPoints(t.outline, f), f(t.pad)}
}

// rectangle returns a tile whose pad lies to its right.
func rectangle(left, right, near, far float64) tile {
	middle := (near + far) / 2
	return tile{
		at:      Point{(left + right) / 2, middle},
		outline: []Point{{left, near}, {right, near}, {right, far}, {left, far}},
		pad:     Point{right + 0.5, middle},
	}
}

// tip returns a rectangle at the end of an arm, whose pad lies beyond it.
func tip(left, right, near, far float64) tile {
	t := rectangle(left, right, near, far)
	t.pad = Point{t.at.X, far + 0.5}
	return t
}

// lane cuts a strip into n tiles, from far to near.
func lane(n int, left, right, near, far float64) []tile {
	tiles := make([]tile, n)
	for i := range tiles {
		pitch := (far - near) / float64(n)
		tiles[i] = rectangle(left, right, far-pitch*float64(i+1), far-pitch*float64(i))
	}
	return tiles
}

// A sector is the part of a Cross that repeats for each arm.
type sector struct {
	angle float64 // between one arm and the next
	// side holds the ring from the middle of the tip down the right of the
	// arm. The left of the next arm mirrors it.
	side   []tile
	corner []tile // the cell that two arms share, if there is one
	home   []tile // the column, then the goal
	edge   Point  // the arm's far right corner
}

// mitre returns the point at x on the line half-way to the next arm.
func (s sector) mitre(x float64) Point { return Point{x, x / math.Tan(s.angle/2)} }

// mirror reflects p in that line.
func (s sector) mirror(p Point) Point { return Point{-p.X, p.Y}.turn(-s.angle) }

// ring returns the ring's tiles from this arm's tip up to the next arm's.
func (s sector) ring() []tile {
	tiles := slices.Concat(s.side, s.corner)
	for _, t := range slices.Backward(s.side[1:]) {
		tiles = append(tiles, t.mapped(s.mirror))
	}
	return tiles
}

// yard returns the yard in the angle between two arms, at some distance from
// both.
func (s sector) yard(distance float64, round bool) Area {
	const leastRadius = 1.5
	apex := s.mitre(s.edge.X + distance)
	end := Point{apex.X, s.edge.Y}
	sin, cos := math.Sincos(s.angle / 2)
	radius := (end.Y - apex.Y) * sin * cos
	outline := []Point{apex, end, end.add(s.mirror(end)).add(apex.times(-1)), s.mirror(end)}
	if s.angle < math.Pi/2 { // a rhombus would stick out far beyond the arms
		outline, radius = slices.Delete(outline, 2, 3), radius/(1+sin)
	}
	width := max(radius*1.5, min(radius*2-0.4, 3))
	if radius < leastRadius-1e-9 {
		outline, radius, width = nil, leastRadius+0.2, 2*leastRadius
	}
	if round {
		outline = nil
	}
	return Area{At: s.mitre(apex.X + radius), Size: Point{width, width}.tidy(), Outline: outline}
}

func (c Cross) layout(b *Board) Layout {
	s := c.sector()
	ring := s.ring()
	// Red's arm points left, or up if that makes the board symmetrical.
	first := -math.Pi / 2 * float64(1-c.Arms%2)
	onArm := func(arm int) func(Point) Point {
		return func(p Point) Point { return Point{p.X, -p.Y}.turn(first + s.angle*float64(arm)) }
	}
	// A seat's arm is the one at whose tip it leaves the ring.
	locate := func(cell int) (arm int, t tile) {
		n := (cell + c.Arms*c.Arm - int(c.Exit)) % (c.Arms * c.Arm)
		return n / c.Arm, ring[n%c.Arm]
	}
	l := Layout{Points: make([]Point, len(b.Cells)), Round: c.Style == Holes || c.Pad}
	if c.Style == Holes {
		l.Marks = map[Cell]Mark{}
	} else {
		l.Outlines = make(map[Cell][]Point, len(b.Cells))
	}
	put := func(cell Cell, arm int, t tile) {
		t = t.mapped(onArm(arm))
		l.Points[cell] = t.at
		if c.Style != Holes && t.outline != nil {
			l.Outlines[cell] = t.outline
		}
	}
	for cell := range c.Arms * c.Arm {
		arm, t := locate(cell)
		put(Cell(cell), arm, t)
	}
	for seat, route := range b.Routes {
		for i, cell := range route[c.Exit+1:] {
			put(cell, seat, s.home[i])
		}
		arm, start := locate(int(route[0]))
		distance := 0.0
		if c.Pad {
			arm, start = locate(int(route[1]))
			put(route[0], arm, tile{at: start.pad})
			if min(start.pad.X, s.mirror(start.pad).X) > s.edge.X {
				distance = 1
			}
		}
		if c.Style == Holes {
			l.Marks[route[0]] = Arrow
		}
		y := s.yard(distance, c.Style == Holes)
		l.Yards = append(l.Yards, Area{At: onArm(arm)(y.At), Size: y.Size, Outline: mapPoints(y.Outline, onArm(arm))})
	}
	return l
}

package svg

import (
	"math"
	"slices"
	"strconv"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// drawRoute draws a seat's whole way, and numbers the places where it changes.
func (p *picture) drawRoute(seat board.Seat) {
	steps := p.steps(seat)
	for _, way := range ways(steps) {
		p.drawWay(seat, way)
	}
	for place, numbered := range p.landmarks(seat, steps) {
		if numbered {
			at := p.keepLeft(seat, board.Place(place))
			p.outlined(circle(at, 0.4), p.Cell, p.trailColour(seat), 0.08)
			p.text(at, 0.44, p.Ink, strconv.Itoa(place))
		}
	}
}

// steps returns, for each of a seat's places, where one step may lead. Only the
// rules know of laps and forks, so it asks them, with no fact set and with all.
func (t *Table) steps(seat board.Seat) [][]board.Place {
	none := t.rules.Start().Facts()
	all := none
	for _, fact := range t.rules.Facts() {
		all = all.With(fact, math.MaxInt)
	}
	steps := make([][]board.Place, t.board.Places())
	for from := range board.Place(len(steps)) {
		for _, facts := range []variant.Facts{all, none} {
			alone := t.rules.Alone(facts, seat, from, variant.CountsOf(variant.Die(1)))
			for _, m := range t.rules.AppendMoves(nil, alone) {
				if to := t.rules.Path(alone, m).Leg(0).To; m.Offer() == "" && !slices.Contains(steps[from], to) {
					steps[from] = append(steps[from], to)
				}
			}
		}
		if steps[from] == nil && t.has(seat, from) && from < t.board.Last() {
			steps[from] = []board.Place{t.next(seat, from)}
		}
	}
	return steps
}

// ways strings steps together: first the main way, then each side way.
func ways(steps [][]board.Place) [][]board.Place {
	var all [][]board.Place
	left := slices.Clone(steps)
	for from := range board.Place(len(left)) {
		for len(left[from]) > 0 {
			way := []board.Place{from}
			// A way ends where it comes round to its start.
			for at := from; len(left[at]) > 0 && (at != from || len(way) == 1); at = way[len(way)-1] {
				way, left[at] = append(way, left[at][0]), left[at][1:]
			}
			all = append(all, way)
		}
	}
	return all
}

func (p *picture) drawWay(seat board.Seat, way []board.Place) {
	points := make([]point, len(way))
	for i, place := range way {
		points[i] = p.keepLeft(seat, place)
	}
	var heads path
	for i := 2; i < len(way)-2; i += 4 {
		from, to := points[i], points[i+1]
		heads += arrowhead(step(from, heading(from, to), distance(from, to)/2+0.22), heading(from, to), 0.44)
	}
	p.drawWalk(points, 0, p.trailColour(seat), thinWidth)
	p.fill(heads, p.trailColour(seat))
}

// keepLeft returns the centre of a place, or a point to its left on a stretch that
// the route runs twice, so that the way back does not hide the way out.
func (t *Table) keepLeft(seat board.Seat, p board.Place) point {
	at := t.at(seat, p)
	switch {
	case t.twice(seat, p) && t.twice(seat, p+1):
		return step(at, heading(at, t.at(seat, p+1))-math.Pi/2, 0.45)
	case t.twice(seat, p) && t.twice(seat, p-1):
		return step(at, heading(t.at(seat, p-1), at)-math.Pi/2, 0.45)
	}
	return at
}

// landmarks marks a route's ends, and where it flies, forks, jumps in its
// numbers, leaves the ring or joins it from a column.
func (t *Table) landmarks(seat board.Seat, steps [][]board.Place) []bool {
	marked := make([]bool, len(steps))
	marked[0], marked[t.board.Last()] = true, true
	for _, s := range t.board.Shortcuts {
		if s.Flight {
			marked[s.From], marked[s.To] = true, true
		}
	}
	for from := range board.Place(len(steps)) {
		for _, to := range steps[from] {
			here, there := t.board.Info(seat, from).Kind, t.board.Info(seat, to).Kind
			switch {
			case to != t.next(seat, from):
				marked[from], marked[to] = true, true
			case here == board.Ring && there != board.Ring:
				marked[from] = true
			case here == board.Column && there == board.Ring:
				marked[to] = true
			}
		}
	}
	return marked
}

package svg

import (
	"math"
	"slices"

	"github.com/homeward-go/homeward/board"
)

const (
	trailWidth = 0.15
	thinWidth  = 0.07 // leaves the marks on the cells in sight
	clearance  = 0.34 // between an arrow's ends and the centres of its cells
)

// drawArrow draws a shaft that ends in a head at tip, cased so that it shows on any cell.
func (p *picture) drawArrow(shaft path, tip point, angle float64, colour RGB, width float64) {
	head := arrowhead(tip, angle, 0.32+width)
	p.stroke(shaft, p.Cell, number(width*1.7))
	p.outlined(head, p.Cell, p.Cell, 0.1)
	p.stroke(shaft, colour, number(width))
	p.fill(head, colour)
}

// drawWalk draws an arrow through two or more points, shifted to its left by
// aside so that the way back does not hide the way out.
func (p *picture) drawWalk(points []point, aside float64, colour RGB, width float64) {
	last := len(points) - 1
	first, final := heading(points[0], points[1]), heading(points[last-1], points[last])
	for i := range points {
		points[i] = step(points[i], final-math.Pi/2, aside)
	}
	tip := step(points[last], final, -clearance)
	points[0], points[last] = step(points[0], first, clearance), step(tip, final, -0.3)
	p.drawArrow(line(points...), tip, final, colour, width)
}

// drawHop draws an arrow that bows towards the middle of the table.
func (p *picture) drawHop(from, to point, colour RGB, width float64) {
	middle, across := point{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2}, heading(from, to)+math.Pi/2
	bow := min(distance(from, to)*0.4, 1.6)
	centre := p.middle()
	if distance(step(middle, across, -1), centre) < distance(step(middle, across, 1), centre)-0.01 {
		bow = -bow
	}
	control := step(middle, across, bow)
	final := heading(control, to)
	tip := step(to, final, -clearance)
	shaft := line(step(from, heading(from, control), clearance)) + path("Q"+coordinates(control)+" "+coordinates(step(tip, final, -0.25)))
	p.drawArrow(shaft, tip, final, colour, width)
}

// walk returns the centres of the places from one to another, both included.
func (t *Table) walk(seat board.Seat, from, to board.Place) []point {
	var points []point
	for p := int(min(from, to)); p <= int(max(from, to)); p++ {
		if t.has(seat, board.Place(p)) {
			points = append(points, t.at(seat, board.Place(p)))
		}
	}
	if to < from {
		slices.Reverse(points)
	}
	return points
}

// trailColour is the seat's colour, made to stand out from the seat's own cells.
func (p *picture) trailColour(seat board.Seat) RGB { return p.Seat(seat).mix(p.Ink, 45) }

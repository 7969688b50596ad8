package svg

import (
	"math"
	"strconv"

	"github.com/homeward-go/homeward/board"
)

const (
	trailWidth = 0.15
	thinWidth  = 0.07 // leaves the marks on the cells in sight
	clearance  = 0.34 // between an arrow's ends and the centres of its cells
)

// drawArrow draws a shaft that ends in a head at tip, cased so that it shows on any cell.
func (p *picture) drawArrow(shaft path, tip point, angle float64, colour rgb, width float64) {
	head := arrowhead(tip, angle, 0.32+width)
	p.stroke(shaft, p.cell, number(width*1.7))
	p.outlined(head, p.cell, p.cell, 0.1)
	p.stroke(shaft, colour, number(width))
	p.fill(head, colour)
}

// drawWalk draws an arrow through two or more points, shifted to its left by
// aside so that the way back does not hide the way out.
func (p *picture) drawWalk(points []point, aside float64, colour rgb, width float64) {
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
func (p *picture) drawHop(from, to point, colour rgb, width float64) {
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
func (t table) walk(seat board.Seat, from, to board.Place) []point {
	var points []point
	for p := from; p != to; {
		points = append(points, t.at(seat, p))
		if p < to {
			p++
		} else {
			p--
		}
	}
	return append(points, t.at(seat, to))
}

// drawRoute draws a seat's whole way, and numbers the places where it changes.
func (p *picture) drawRoute(seat board.Seat) {
	last := p.board.Last()
	p.drawWalk(p.walk(seat, 0, last), 0, p.trailColour(seat), thinWidth)
	var heads path
	for place := board.Place(2); place < last-1 && place > 0; place += 4 {
		from, to := p.at(seat, place), p.at(seat, place+1)
		heads += arrowhead(step(from, heading(from, to), distance(from, to)/2+0.22), heading(from, to), 0.44)
	}
	p.fill(heads, p.trailColour(seat))
	numbered := make([]bool, last+1)
	numbered[0], numbered[last] = true, true
	for _, s := range p.board.Shortcuts {
		if s.Flight {
			numbered[s.From], numbered[s.To] = true, true
		}
	}
	for place := range last + 1 {
		info := p.board.Info(seat, place)
		if numbered[place] || info.Kind == board.Ring && p.board.Info(seat, place+1).Kind != board.Ring {
			p.drawNumber(seat, place)
		}
	}
}

func (p *picture) drawNumber(seat board.Seat, place board.Place) {
	at := p.at(seat, place)
	p.outlined(circle(at, 0.4), p.cell, p.trailColour(seat), 0.08)
	p.text(at, 0.44, p.ink, strconv.Itoa(int(place)))
}

// trailColour is the seat's colour, made to stand out from the seat's own cells.
func (p *picture) trailColour(seat board.Seat) rgb { return p.seat(seat).mix(p.ink, 45) }

package svg

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

func (t *Table) hasPath(move variant.Path) bool {
	for i := range move.Len() {
		if leg := move.Leg(i); !t.has(move.Seat(), leg.From) || !t.has(move.Seat(), leg.To) {
			return false
		}
	}
	return move.Len() > 0
}

// legPoints returns the centres of the places that a leg visits, from its start.
func (t *Table) legPoints(seat board.Seat, leg variant.Leg) []point {
	if leg.Motion == variant.Step || leg.Motion == variant.Bounce {
		return t.walk(seat, leg.From, leg.To)
	}
	return []point{t.at(seat, leg.From), t.at(seat, leg.To)}
}

// oneWalk reports whether two legs are steps of one count, and so share an arrow.
func oneWalk(a, b variant.Leg) bool {
	return !a.Lands && (b.Motion == variant.Veer || a.Motion == variant.Veer && b.Motion == variant.Step)
}

func (p *picture) drawTrail(move variant.Path) {
	seat := move.Seat()
	colour, aside := p.trailColour(seat), 0.0
	for i := range move.Len() {
		if move.Leg(i).Motion == variant.Bounce {
			aside = 0.3
		}
	}
	p.stroke(circle(p.at(seat, move.To()), 0.5), colour, 0.1)
	if move.From() != board.Yard {
		p.dashed(circle(p.at(seat, move.From()), 0.36), colour, 0.08, 0.1, 0.15)
	}
	for i := 0; i < move.Len(); i++ {
		leg := move.Leg(i)
		points := p.legPoints(seat, leg)
		for ; oneWalk(move.Leg(i), move.Leg(i+1)); i++ {
			points = append(points, p.legPoints(seat, move.Leg(i+1))[1:]...)
		}
		points[0] = p.Point(seat, move.Move().Token(), leg.From)
		switch {
		case leg.From == leg.To:
		case leg.Motion == variant.Jump, leg.Motion == variant.Return:
			p.drawHop(points[0], points[1], colour, trailWidth)
		default:
			p.drawWalk(points, aside, colour, trailWidth)
		}
	}
}

// drawChoices rings the tokens that can move, and dots the places where they would end.
func (p *picture) drawChoices(tokens []Token) {
	for _, m := range p.choices {
		target := circle(p.at(m.Seat(), m.To()), 0.52)
		p.stroke(target, p.Cell, 0.2)
		p.dashed(target, p.trailColour(m.Seat()), 0.12, 0.1, 0.2)
	}
	for _, t := range tokens {
		// One move stands for all the tokens that nothing tells apart.
		if slices.ContainsFunc(p.choices, func(m variant.Move) bool { return m.Seat() == t.Seat && m.From() == t.Place }) {
			p.wash(circle(t.At, t.Size*0.72), p.Seat(t.Seat), 0.45)
			p.stroke(circle(t.At, t.Size*0.54), p.Ink, 0.1)
		}
		for _, m := range p.choices {
			if seat, token := m.Target(); seat == t.Seat && token == t.Index {
				p.dashed(circle(t.At, t.Size*0.74), p.trailColour(m.Seat()), 0.1, 0.1, 0.2)
				break
			}
		}
	}
}

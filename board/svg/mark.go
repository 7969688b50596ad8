package svg

import (
	"maps"
	"math"
	"slices"

	"github.com/homeward-go/homeward/board"
)

// drawMarks puts at most one sign on each cell.
func (p *picture) drawMarks() {
	// Where most cells are coloured, a pale spot on each keeps tokens in sight.
	spotted := len(p.Plan.Colours) > len(p.board.Cells)*3/4 && len(p.board.Shortcuts) > 0
	var spots path
	var signs, drawings layers
	for c := range board.Cell(len(p.board.Cells)) {
		at, fill, owner := p.Plan.Points[c], p.CellColour(c, p.Palette), p.colour(c)
		bold, faint := p.Cell, fill.mix(p.Cell, 45)
		switch {
		case owner == board.NoSeat:
			bold = fill.mix(p.Ink, 45)
		case spotted && p.board.Cells[c].Kind != board.Goal && !p.round(c):
			spots += circle(at, 0.38)
			bold, faint = fill, p.Cell.mix(fill, 55)
		}
		if p.Plan.Labels[c] != "" || slices.ContainsFunc(p.Plan.Slides, func(s board.Track) bool { return slices.Contains(s.Cells, c) }) {
			continue
		}
		if d := p.drawing(c); d != "" {
			if owner == board.NoSeat {
				bold = fill.mix(p.Ink, 70) // a thin line needs more contrast than a star
			}
			drawings.add(d, bold)
		} else if d := p.sign(c); d != "" {
			signs.add(d, bold)
		} else if owner != board.NoSeat {
			signs.add(emblem(owner, at, 0.15), faint)
		} else if seat, angle := p.turnsOff(c); seat != board.NoSeat {
			signs.add(arrow(at, angle, 0.28), p.Seat(seat))
		}
	}
	p.fill(spots, p.Cell)
	for i, d := range signs.shapes {
		p.fill(d, signs.colours[i])
	}
	for i, d := range drawings.shapes {
		p.stroke(d, drawings.colours[i], 0.08)
	}
}

func (p *picture) drawLabels() {
	for _, c := range slices.Sorted(maps.Keys(p.Plan.Labels)) {
		label, colour := p.Plan.Labels[c], p.Ink
		if p.colour(c) != board.NoSeat {
			colour = p.CellColour(c, p.Palette).contrast()
		}
		const largest = 0.52
		size, angle := min(largest, 0.72/textWidth(label))*p.Plan.Width(c), 0.0
		if _, length, along := p.room(c); min(largest, 0.9*length/textWidth(label)) > 1.5*size {
			size, angle = min(largest, 0.9*length/textWidth(label)), math.Remainder(along+0.001, math.Pi)-0.001 // never upside down
		}
		p.turnedText(p.Plan.Points[c], angle, size, colour, label)
	}
}

// drawing returns a cell's mark if that is made of lines.
func (t *Table) drawing(c board.Cell) (d path) {
	at, width := t.Plan.Points[c], t.Plan.Width(c)
	switch t.Plan.Marks[c] {
	case board.Bullseye:
		d = circle(at, width*0.33) + circle(at, width*0.08)
	case board.Crossed:
		corners := t.Plan.Outlines[c]
		if corners == nil {
			reach := width / 2
			if t.Plan.Round {
				reach *= 0.6
			}
			corners = board.Rectangle(point{X: at.X - reach, Y: at.Y - reach}, point{X: at.X + reach, Y: at.Y + reach})
		}
		for _, corner := range corners {
			d += line(at, step(corner, heading(corner, at), 0.1))
		}
	}
	return d
}

// sign returns what a cell has to say beyond its colour.
func (p *picture) sign(c board.Cell) path {
	at, mark, owner := p.Plan.Points[c], p.Plan.Marks[c], p.colour(c)
	place, _ := p.board.Place(owner, c)
	shortcut, _ := p.board.Shortcut(place)
	switch {
	case mark == board.Rosette:
		return rosette(at, 0.38*p.Plan.Width(c))
	case mark == board.Star, mark == "" && p.board.Cells[c].Safe:
		return star(at, 0.37*p.Plan.Width(c))
	case shortcut.Flight:
		return plane(at, heading(at, p.at(owner, shortcut.To)), 0.33)
	case mark == board.Arrow, place == 0:
		return arrow(at, p.onward(c), 0.27)
	case p.board.Cells[c].Kind == board.Goal:
		return emblem(owner, at, 0.3)
	}
	return ""
}

// onward returns the way that tokens leave a cell, its own seat's above all.
func (t *Table) onward(c board.Cell) float64 {
	for _, seat := range append([]board.Seat{t.colour(c)}, t.seats...) {
		if place, ok := t.board.Place(seat, c); ok && place < t.board.Last() {
			return heading(t.Plan.Points[c], t.at(seat, t.next(seat, place)))
		}
	}
	return 0
}

// turnsOff returns the one seat that leaves the ring at a cell, or parts there
// from all the others, and its heading.
func (t *Table) turnsOff(c board.Cell) (board.Seat, float64) {
	if t.board.Cells[c].Kind != board.Ring {
		return board.NoSeat, 0
	}
	takers := map[board.Cell][]board.Seat{} // of each way on
	for seat := range board.Seat(t.board.Seats()) {
		for p := range t.board.Last() {
			if t.board.Cell(seat, p) == c {
				to := t.board.Cell(seat, t.next(seat, p))
				takers[to] = append(takers[to], seat)
			}
		}
	}
	ways := slices.Collect(maps.Keys(takers))
	turns := slices.DeleteFunc(slices.Clone(ways), func(to board.Cell) bool { return t.board.Cells[to].Kind == board.Ring })
	if len(turns) == 0 && len(ways) > 1 {
		turns = slices.DeleteFunc(ways, func(to board.Cell) bool { return len(takers[to]) > 1 })
	}
	if len(turns) != 1 {
		return board.NoSeat, 0
	}
	return takers[turns[0]][0], heading(t.Plan.Points[c], t.Plan.Points[turns[0]])
}

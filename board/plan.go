package board

import (
	"cmp"
	"math"
	"slices"
)

const maxSlots = 32

// Plan returns the board's layout with every default filled in and a slot in
// each yard for each of a seat's tokens (1 to 32), moved so that its top left
// corner is at 0, 0. It is empty if the board fails [Board.Validate].
func (b *Board) Plan(tokens int) Layout {
	if b.Validate() != nil {
		return Layout{}
	}
	return b.plan(min(max(tokens, 1), maxSlots))
}

func (b *Board) plan(tokens int) Layout {
	l := b.Layout.clone()
	if len(l.Points) == 0 {
		l.Points, l.Yards = b.automatic(tokens)
	}
	if len(l.Yards) == 0 {
		l.Yards = b.trays(l, tokens)
	}
	for i, y := range l.Yards {
		if len(y.Slots) != tokens {
			l.Yards[i].Slots = y.slots(tokens)
		}
	}
	l.Colours, l.Piece = b.colours(), cmp.Or(l.Piece, Pawn)
	l.Flights = nil
	for seat, route := range b.Routes {
		for _, s := range b.Shortcuts {
			flight := Flight{Seat(seat), l.Points[route[s.From]], l.Points[route[s.To]]}
			same := slices.IndexFunc(l.Flights, func(f Flight) bool { return f.From == flight.From && f.To == flight.To })
			switch {
			case s.Flight && same >= 0:
				l.Flights[same].Seat = NoSeat
			case s.Flight:
				l.Flights = append(l.Flights, flight)
			}
		}
	}
	bounds := l.bounds()
	shift := func(p Point) Point { return p.add(bounds.min.times(-1)).tidy() }
	l.Size = shift(bounds.max)
	return l.mapped(shift)
}

// colours returns the cells that have a colour.
func (b *Board) colours() map[Cell]Seat {
	ends := make([]bool, b.Last()+1)
	for _, s := range b.Shortcuts {
		ends[s.From], ends[s.To] = true, true
	}
	colours := map[Cell]Seat{}
	for seat, route := range b.Routes {
		for p, c := range route {
			if owner, taken := colours[c]; c != NoCell && (p == 0 || ends[p] || b.Cells[c].Kind != Ring) {
				colours[c] = Seat(seat)
				if taken && owner != Seat(seat) {
					colours[c] = NoSeat
				}
			}
		}
	}
	for c, seat := range b.Layout.Colours {
		colours[c] = seat
	}
	return colours
}

func (l Layout) bounds() box {
	all := box{l.Points[0], l.Points[0]}.with(l.Cloth...)
	take := func(centre, size Point, outline []Point) {
		if len(outline) == 0 {
			b := boxAt(centre, size)
			outline = []Point{b.min, b.max}
		}
		all = all.with(outline...)
	}
	for c, p := range l.Points {
		take(p, Point{1, 1}.times(l.Width(Cell(c))), l.Outlines[Cell(c)])
	}
	for _, y := range l.Yards {
		take(y.At, y.Size, y.Outline)
		all = all.with(y.Slots...)
	}
	if l.Deck.Size != (Point{}) {
		take(l.Deck.At, l.Deck.Size, nil)
	}
	return all
}

// trays puts each seat's yard above or below the cells, whichever is nearer
// to its start.
func (b *Board) trays(l Layout, tokens int) []Area {
	const gap = 0.5
	cells := l.bounds()
	var yards []Area
	for _, route := range b.Routes {
		start := l.Points[route[0]]
		y := Area{Size: Point{float64(tokens), 1}}
		y.At.X = max(min(start.X, cells.max.X-y.Size.X/2), cells.min.X+y.Size.X/2)
		y.At.Y = cells.max.Y + gap + y.Size.Y/2
		away := y.Size.Y + gap
		if start.Y-cells.min.Y < cells.max.Y-start.Y {
			y.At.Y, away = cells.min.Y-gap-y.Size.Y/2, -away
		}
		for slices.ContainsFunc(yards, func(other Area) bool { return boxAt(other.At, other.Size).overlaps(boxAt(y.At, y.Size)) }) {
			y.At.Y += away
		}
		yards = append(yards, y)
	}
	return yards
}

// slots arranges n slots: in a circle on a round tray, otherwise in rows.
func (a Area) slots(n int) []Point {
	slots := make([]Point, n)
	count := float64(n)
	if a.Size.X == a.Size.Y && n > 1 {
		half := math.Pi / count
		reach := min(max(a.Size.X/4, 0.6/math.Sin(half)), max(a.Size.X/2-0.55, a.Size.X/4))
		first := -half * float64(1-n%2) // so that the pattern stands upright
		for i := range slots {
			slots[i] = a.At.add(Point{0, -reach}.turn(first + 2*half*float64(i)))
		}
		return slots
	}
	rows := min(n, max(1, int(math.Round(math.Sqrt(count*a.Size.Y/a.Size.X)))))
	across := (n + rows - 1) / rows
	for i := range slots {
		x, y := (float64(i%across)+0.5)/float64(across), (float64(i/across)+0.5)/float64(rows)
		slots[i] = a.At.add(Point{(x - 0.5) * a.Size.X, (y - 0.5) * a.Size.Y})
	}
	return slots
}

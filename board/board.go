// Package board describes where a race is run: seats, the route of each seat,
// and the cells that the routes pass through. It is plain data and knows no
// game.
//
// A [Place] counts along one seat's route, and a [Cell] is a spot that all
// seats agree on. [Board.Cell] turns the one into the other, and
// [Board.Plan] says where each cell lies on the table.
//
// To make a board, fill in a [Cross] for the usual ring with arms, or a [Board]
// for any other shape, cell by cell with [Board.Add].
package board

import "slices"

// A Board is a set of cells and each seat's route through them.
type Board struct {
	Cells []CellInfo `json:"cells"`
	// Routes holds, for each seat, the cell of each place. All routes number
	// their places alike: they have the same length, and the same kind of cell
	// at each place. A seat with a shorter way has NoCell at the ring or column
	// places that it skips, and its tokens step over those.
	Routes [][]Cell `json:"routes"`
	// Aside holds, for each seat, the cells of places that lie off the straight
	// route, such as those of a second lap. They are numbered on from Last()+1,
	// and only a rule leads there. They are Ring cells, equally many for each seat.
	Aside [][]Cell `json:"aside,omitempty"`
	// Revisits lets a route pass through a cell more than once. Its kinds may
	// then come in any order, though the home places still come last.
	Revisits bool `json:"revisits,omitempty"`
	// Shortcuts carry a token on from the place where its steps end.
	Shortcuts []Shortcut `json:"shortcuts,omitempty"`
	// Layout says where it all lies on the table. The rules never read it.
	Layout Layout `json:"layout"`
}

// A Shortcut leads from one place to another, on every seat's route.
type Shortcut struct {
	From Place `json:"from"`
	To   Place `json:"to"`
	// Flight marks a long shortcut across the board; any other is a jump.
	Flight bool `json:"flight,omitempty"`
}

// Add appends a cell that lies at a point of the layout, with an outline if any
// corners are given, and returns it.
func (b *Board) Add(info CellInfo, at Point, outline ...Point) Cell {
	c := Cell(len(b.Cells))
	b.Cells, b.Layout.Points = append(b.Cells, info), append(b.Layout.Points, at)
	if len(outline) > 0 {
		if b.Layout.Outlines == nil {
			b.Layout.Outlines = map[Cell][]Point{}
		}
		b.Layout.Outlines[c] = slices.Clone(outline)
	}
	return c
}

// Seats returns how many seats the board has routes for.
func (b *Board) Seats() int { return len(b.Routes) }

// Last returns the last place of every route.
func (b *Board) Last() Place {
	if len(b.Routes) == 0 {
		return Yard
	}
	return Place(len(b.Routes[0]) - 1)
}

// Places returns how many places a seat has: those of its route, then those aside.
func (b *Board) Places() int {
	if len(b.Routes) == 0 {
		return 0
	}
	return len(b.Routes[0]) + len(b.aside(Red))
}

func (b *Board) aside(seat Seat) []Cell {
	if int(seat) >= len(b.Aside) {
		return nil
	}
	return b.Aside[seat]
}

// Cell returns the cell at a place of seat's, or NoCell if there is none.
func (b *Board) Cell(seat Seat, p Place) Cell {
	if seat < 0 || int(seat) >= len(b.Routes) || p < 0 {
		return NoCell
	}
	route := b.Routes[seat]
	if int(p) < len(route) {
		return route[p]
	}
	if aside, i := b.aside(seat), int(p)-len(route); i < len(aside) {
		return aside[i]
	}
	return NoCell
}

// Place returns the place at which seat passes through a cell. On a board with
// Revisits it is the first of them, so compare cells to learn whether tokens meet.
func (b *Board) Place(seat Seat, c Cell) (Place, bool) {
	if seat < 0 || int(seat) >= len(b.Routes) || c == NoCell {
		return Yard, false
	}
	if p := slices.Index(b.Routes[seat], c); p >= 0 {
		return Place(p), true
	}
	if i := slices.Index(b.aside(seat), c); i >= 0 {
		return Place(len(b.Routes[seat]) + i), true
	}
	return Yard, false
}

// Info describes the cell at a place of seat's. It is zero for the yard, and for
// a place that the seat skips.
func (b *Board) Info(seat Seat, p Place) CellInfo {
	c := b.Cell(seat, p)
	if c < 0 || int(c) >= len(b.Cells) {
		return CellInfo{}
	}
	return b.Cells[c]
}

// Home reports whether a token at the place is home.
func (b *Board) Home(p Place) bool {
	kind := b.Info(Red, p).Kind
	return kind == Goal || kind == Parking
}

// Shortcut returns the shortcut that starts at a place.
func (b *Board) Shortcut(from Place) (Shortcut, bool) {
	for _, s := range b.Shortcuts {
		if s.From == from {
			return s, true
		}
	}
	return Shortcut{}, false
}

// Clone returns a copy of b that shares no memory with it.
func (b *Board) Clone() *Board {
	return &Board{
		Cells: slices.Clone(b.Cells), Routes: cloneRows(b.Routes), Aside: cloneRows(b.Aside), Revisits: b.Revisits,
		Shortcuts: slices.Clone(b.Shortcuts), Layout: b.Layout.clone(),
	}
}

func cloneRows(rows [][]Cell) [][]Cell {
	var clone [][]Cell
	for _, row := range rows {
		clone = append(clone, slices.Clone(row))
	}
	return clone
}

// Package board describes where a race is run: seats, the route of each seat,
// and the cells that the routes pass through. It is plain data and knows no
// game.
//
// A [Place] counts along one seat's route, and a [Cell] is a spot that all
// seats agree on. [Board.Cell] turns the one into the other, and
// [Board.Plan] says where each cell lies on the table.
//
// To make a board, fill in a [Cross] for the usual ring with arms, or a [Board]
// for any other shape.
package board

import "slices"

// A Board is a set of cells and each seat's route through them.
type Board struct {
	Cells []CellInfo `json:"cells"`
	// Routes holds, for each seat, the cell of each place. Routes may differ
	// in their cells, but not in their length or in the kind at each place.
	Routes [][]Cell `json:"routes"`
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

// Seats returns how many seats the board has routes for.
func (b *Board) Seats() int { return len(b.Routes) }

// Last returns the last place of every route.
func (b *Board) Last() Place {
	if len(b.Routes) == 0 {
		return Yard
	}
	return Place(len(b.Routes[0]) - 1)
}

// Cell returns the cell at a place of seat's route, or NoCell if there is none.
func (b *Board) Cell(seat Seat, p Place) Cell {
	if seat < 0 || int(seat) >= len(b.Routes) || p < 0 || int(p) >= len(b.Routes[seat]) {
		return NoCell
	}
	return b.Routes[seat][p]
}

// Place returns the place at which seat's route passes through a cell.
func (b *Board) Place(seat Seat, c Cell) (Place, bool) {
	if seat < 0 || int(seat) >= len(b.Routes) {
		return Yard, false
	}
	p := slices.Index(b.Routes[seat], c)
	return Place(p), p >= 0
}

// Info describes the cell at a place of seat's route. It is zero for the yard.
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
	c := &Board{Cells: slices.Clone(b.Cells), Shortcuts: slices.Clone(b.Shortcuts), Layout: b.Layout.clone()}
	for _, route := range b.Routes {
		c.Routes = append(c.Routes, slices.Clone(route))
	}
	return c
}

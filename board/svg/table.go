package svg

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// margin is the width of the table round the layout.
const margin = 0.5

// A Table is the board of a game, laid out for its seats and tokens. It says
// where everything lies, to [Draw] and to any front end that draws by itself.
// It is safe to share between goroutines.
type Table struct {
	// Plan has the size, the cells, the yards and what is printed on the board.
	Plan board.Layout

	rules variant.Rules
	board *board.Board
	seats []board.Seat
	each  int // tokens
}

// NewTable lays out the board of r. That of the zero Rules is empty.
func NewTable(r variant.Rules) *Table {
	if r == (variant.Rules{}) {
		return &Table{board: new(board.Board)}
	}
	t := &Table{Plan: r.Board().Plan(r.Tokens()), rules: r, board: r.Board(), seats: r.Seats(), each: r.Tokens()}
	t.layDeck()
	return t
}

// Point returns where a seat's token stands when it is alone at a place: in its
// own slot of the yard, or at the centre of the cell. A place that the seat skips
// lies where the one before does. It is zero for a seat that is not in play.
func (t *Table) Point(seat board.Seat, token int, p board.Place) board.Point {
	if !slices.Contains(t.seats, seat) {
		return board.Point{}
	}
	for p > 0 && !t.has(seat, p) {
		p--
	}
	if p < 0 && token >= 0 && token < t.each {
		return t.Plan.Yards[seat].Slots[token]
	}
	return t.at(seat, p)
}

// Waypoints returns the points that an event takes its token through, from where
// it stood to where it ends. It is nil if the event moves no token.
func (t *Table) Waypoints(e variant.Event) []board.Point {
	path := e.Path()
	if len(path) == 0 {
		return nil
	}
	points := []board.Point{t.Point(e.Seat, e.Token, e.From)}
	for _, p := range path {
		if t.has(e.Seat, p) {
			points = append(points, t.Point(e.Seat, e.Token, p))
		}
	}
	return points
}

// CellColour returns the colour of a cell.
func (t *Table) CellColour(c board.Cell, p Palette) RGB {
	switch seat := t.colour(c); {
	case seat != board.NoSeat:
		return p.Seat(seat)
	case c >= 0 && int(c) < len(t.board.Cells) && t.board.Cells[c].Safe:
		return p.Safe
	}
	return p.Cell
}

// centres returns the centre of each of some cells.
func (t *Table) centres(cells []board.Cell) []point {
	points := make([]point, len(cells))
	for i, c := range cells {
		points[i] = t.Plan.Points[c]
	}
	return points
}

// has reports whether a seat is in play and has a place, which may be the yard.
func (t *Table) has(seat board.Seat, p board.Place) bool {
	return slices.Contains(t.seats, seat) && (p == board.Yard || t.board.Cell(seat, p) != board.NoCell)
}

// at returns the centre of a place. That of the yard is the centre of its tray.
func (t *Table) at(seat board.Seat, p board.Place) point {
	if c := t.board.Cell(seat, p); c != board.NoCell {
		return t.Plan.Points[c]
	}
	return t.Plan.Yards[seat].At
}

func (t *Table) middle() point { return point{X: t.Plan.Size.X / 2, Y: t.Plan.Size.Y / 2} }

// next returns the place after p, which is before the last, on a seat's route.
func (t *Table) next(seat board.Seat, p board.Place) board.Place {
	for p++; t.board.Cell(seat, p) == board.NoCell && p < t.board.Last(); {
		p++
	}
	return p
}

// twice reports whether a seat's route passes the cell of a place more than once.
func (t *Table) twice(seat board.Seat, p board.Place) bool {
	c := t.board.Cell(seat, p)
	first, ok := t.board.Place(seat, c)
	return ok && p <= t.board.Last() && slices.Contains(t.board.Routes[seat][first+1:], c)
}

func (t *Table) colour(c board.Cell) board.Seat {
	if seat, ok := t.Plan.Colours[c]; ok {
		return seat
	}
	return board.NoSeat
}

func (t *Table) round(c board.Cell) bool { return t.Plan.Round && t.Plan.Outlines[c] == nil }

func (t *Table) shape(c board.Cell) path {
	outline := t.Plan.Outline(c)
	if t.round(c) { // a true circle is both smoother and shorter
		return circle(t.Plan.Points[c], distance(t.Plan.Points[c], outline[0]))
	}
	return polygon(outline...)
}

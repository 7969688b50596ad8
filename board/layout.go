package board

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// A Layout says where a board lies on the table and what is printed on it.
//
// Every field is optional for a board's author: Points alone gives a good
// picture, and an empty Layout a readable one. Whoever draws the board calls
// [Board.Plan], which fills in the rest.
type Layout struct {
	// Points holds the centre of each cell, in the order of Board.Cells.
	Points []Point `json:"points,omitempty"`
	// Outlines holds the corners of cells. A cell that has none is a square
	// of side 1, or with Round a circle of that width.
	Outlines map[Cell][]Point `json:"outlines,omitempty"`
	Round    bool             `json:"round,omitempty"`
	// Widths holds the width, 0.5 to 10, of cells that have no outline and are
	// not 1 wide.
	Widths map[Cell]float64 `json:"widths,omitempty"`
	// Links holds the lines that are printed from cell to cell. By default they
	// follow the routes, where cells do not touch; a board with forks lists its own.
	Links [][]Cell `json:"links,omitempty"`
	// Cloth holds the corners of a cloth under the cells, if there is one.
	Cloth []Point `json:"cloth,omitempty"`
	// Colours holds the seat whose colour a cell has; NoSeat keeps it plain.
	// By default a seat colours its private cells, its start and the ends of
	// its shortcuts, unless another seat has the same claim.
	Colours map[Cell]Seat `json:"colours,omitempty"`
	// Marks holds ornaments. A safe cell that has none is drawn with a star.
	Marks map[Cell]Mark `json:"marks,omitempty"`
	// Labels holds up to 12 characters to print on a cell, such as the number of
	// a stair. A label takes the place of any mark, and a word runs along its cell.
	Labels map[Cell]string `json:"labels,omitempty"`
	// Slides and Arrows show ways that the rules make, beside Board.Shortcuts,
	// which are drawn anyway. A slide is a broad band, and an arrow a thin line.
	Slides []Track `json:"slides,omitempty"`
	Arrows []Track `json:"arrows,omitempty"`
	// Deck is where the cards lie, in a game that draws them in place of dice.
	Deck Area `json:"deck,omitzero"`
	// Piece is what the tokens look like; by default, pawns.
	Piece Piece `json:"piece,omitempty"`
	// Yards holds each seat's yard; by default, a tray near the seat's start.
	Yards []Area `json:"yards,omitempty"`

	// Flights holds every seat's flights. Plan sets it from Board.Shortcuts.
	Flights []Flight `json:"flights,omitempty"`
	// Size is the far corner of the table, whose near corner is at 0, 0.
	// Plan sets it.
	Size Point `json:"size"`
}

// A Mark is an ornament on a cell. It means nothing to the rules.
type Mark string

// The marks.
const (
	Star     Mark = "star"
	Rosette  Mark = "rosette"
	Arrow    Mark = "arrow"   // it points to the next place
	Crossed  Mark = "crossed" // from corner to corner
	Bullseye Mark = "bullseye"
)

var marks = []Mark{Star, Rosette, Arrow, Crossed, Bullseye}

// A Track is a way that is printed on the board, through two or more cells.
type Track struct {
	Seat  Seat   `json:"seat"` // whose colour it has, or NoSeat
	Cells []Cell `json:"cells"`
}

// A Piece is a look of tokens.
type Piece string

// The pieces.
const (
	Pawn   Piece = "pawn"
	Marble Piece = "marble"
	Disc   Piece = "disc"
	Plane  Piece = "plane"
)

var pieces = []Piece{Pawn, Marble, Disc, Plane}

// An Area is where a seat's tokens wait, or a deck lies.
type Area struct {
	// At and Size are the centre and extent of the tray that holds the
	// slots. A tray as wide as it is high is round.
	At   Point `json:"at"`
	Size Point `json:"size"`
	// Outline is the ground round the tray, if any, in the seat's colour.
	Outline []Point `json:"outline,omitempty"`
	// Slots holds a point for each token. Plan arranges them afresh unless
	// there is exactly one for each. A Cross comes with eight.
	Slots []Point `json:"slots,omitempty"`
}

// A Flight is the straight line of one seat's long shortcut, or with NoSeat of
// one that seats share.
type Flight struct {
	Seat Seat  `json:"seat"`
	From Point `json:"from"`
	To   Point `json:"to"`
}

// Width returns the width of a cell that has no outline.
func (l Layout) Width(c Cell) float64 { return cmp.Or(l.Widths[c], 1) }

// Outline returns the corners of any cell of a plan, in a new slice. A round
// cell has enough of them to pass for a circle. It is nil if there is no such cell.
func (l Layout) Outline(c Cell) []Point {
	const roundCorners, roundGap = 32, 0.07
	switch {
	case c < 0 || int(c) >= len(l.Points):
		return nil
	case l.Outlines[c] != nil:
		return slices.Clone(l.Outlines[c])
	}
	half := l.Width(c) / 2
	corners, first := 4, Point{half, -half}
	if l.Round {
		corners, first = roundCorners, Point{half - roundGap, 0}
	}
	outline := make([]Point, corners)
	for i := range outline {
		outline[i] = l.Points[c].add(first.turn(2 * math.Pi * float64(i) / float64(corners))).tidy()
	}
	return outline
}

// CellAt returns the cell of a plan that lies under a point, or NoCell. Where
// cells overlap, it is the one whose centre is nearest.
func (l Layout) CellAt(p Point) Cell {
	found, nearest := NoCell, math.Inf(1)
	for c, centre := range l.Points {
		if d := centre.distance(p); d < nearest && p.inside(l.Outline(Cell(c))) {
			found, nearest = Cell(c), d
		}
	}
	return found
}

func (l Layout) clone() Layout { return l.mapped(func(p Point) Point { return p }) }

// mapped returns a copy of l with every position passed through f.
func (l Layout) mapped(f func(Point) Point) Layout {
	l.Points, l.Cloth = mapPoints(l.Points, f), mapPoints(l.Cloth, f)
	l.Widths, l.Links = maps.Clone(l.Widths), cloneRows(l.Links)
	l.Outlines, l.Colours, l.Marks = maps.Clone(l.Outlines), maps.Clone(l.Colours), maps.Clone(l.Marks)
	l.Labels, l.Slides, l.Arrows = maps.Clone(l.Labels), cloneTracks(l.Slides), cloneTracks(l.Arrows)
	l.Yards, l.Flights = slices.Clone(l.Yards), slices.Clone(l.Flights)
	for c, outline := range l.Outlines {
		l.Outlines[c] = mapPoints(outline, f)
	}
	for i, y := range l.Yards {
		l.Yards[i] = y.mapped(f)
	}
	if l.Deck.Size != (Point{}) {
		l.Deck = l.Deck.mapped(f)
	}
	for i, flight := range l.Flights {
		l.Flights[i] = Flight{flight.Seat, f(flight.From), f(flight.To)}
	}
	return l
}

func (a Area) mapped(f func(Point) Point) Area {
	return Area{f(a.At), a.Size, mapPoints(a.Outline, f), mapPoints(a.Slots, f)}
}

func cloneTracks(tracks []Track) (clone []Track) {
	for _, t := range tracks {
		clone = append(clone, Track{t.Seat, slices.Clone(t.Cells)})
	}
	return clone
}

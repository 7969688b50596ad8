package board

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/homeward-go/homeward/internal/words"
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

// An Area is where a seat's tokens wait.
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

func (l Layout) clone() Layout { return l.mapped(func(p Point) Point { return p }) }

// mapped returns a copy of l with every position passed through f.
func (l Layout) mapped(f func(Point) Point) Layout {
	l.Points, l.Cloth = mapPoints(l.Points, f), mapPoints(l.Cloth, f)
	l.Widths, l.Links = maps.Clone(l.Widths), cloneRows(l.Links)
	l.Outlines, l.Colours, l.Marks = maps.Clone(l.Outlines), maps.Clone(l.Colours), maps.Clone(l.Marks)
	l.Yards, l.Flights = slices.Clone(l.Yards), slices.Clone(l.Flights)
	for c, outline := range l.Outlines {
		l.Outlines[c] = mapPoints(outline, f)
	}
	for i, y := range l.Yards {
		l.Yards[i] = Area{f(y.At), y.Size, mapPoints(y.Outline, f), mapPoints(y.Slots, f)}
	}
	for i, flight := range l.Flights {
		l.Flights[i] = Flight{flight.Seat, f(flight.From), f(flight.To)}
	}
	return l
}

const (
	maxReach   = 500 // bounds the memory that a drawing takes
	minSpacing = 0.5 // between the centres of cells
	maxWidth   = 10
)

func (b *Board) validateLayout() error {
	l := b.Layout
	switch {
	case len(l.Points) == 0 && len(l.Outlines)+len(l.Widths)+len(l.Cloth)+len(l.Yards) > 0:
		return errors.New("the layout has outlines, widths, a cloth or yards, but no points")
	case len(l.Points) != 0 && len(l.Points) != len(b.Cells):
		return fmt.Errorf("the layout has %d points for %d cells", len(l.Points), len(b.Cells))
	case len(l.Yards) != 0 && len(l.Yards) != len(b.Routes):
		return fmt.Errorf("the layout has %d yards for %d seats", len(l.Yards), len(b.Routes))
	}
	var faults []error
	fault := func(format string, args ...any) {
		faults = append(faults, fmt.Errorf("in the layout, "+format, args...))
	}
	for i, p := range l.Points {
		near := func(q Point) bool { return math.Abs(p.X-q.X) < minSpacing && p.distance(q) < minSpacing }
		if offTable(p) {
			fault("cell %d is at %v; coordinates must be within ±%d", i, p, maxReach)
		} else if j := slices.IndexFunc(l.Points[:i], near); j >= 0 {
			fault("cells %d and %d overlap at %v; neighbours lie 1 apart", j, i, p)
		}
	}
	for i, y := range l.Yards {
		switch {
		case y.Size.X < 1 || y.Size.Y < 1:
			fault("%v's yard has the size %v; it needs at least 1 by 1", Seat(i), y.Size)
		case slices.ContainsFunc(slices.Concat([]Point{y.At, y.Size}, y.Outline, y.Slots), offTable):
			fault("%v's yard must be within ±%d", Seat(i), maxReach)
		}
	}
	for i, link := range l.Links {
		if j := slices.IndexFunc(link, func(c Cell) bool { return c < 0 || int(c) >= len(b.Cells) }); j >= 0 {
			fault("link %d passes through cell %d, which the board lacks", i, link[j])
		} else if len(link) < 2 {
			fault("link %d must join two or more cells", i)
		}
	}
	anOutline := fmt.Sprintf("three or more corners within ±%d", maxReach)
	if len(l.Cloth) > 0 && !isOutline(l.Cloth) {
		fault("the cloth must be %s", anOutline)
	}
	faults = append(faults,
		validateCells(b, "outline", l.Outlines, anOutline, isOutline),
		validateCells(b, "width", l.Widths, fmt.Sprintf("%v to %v", minSpacing, maxWidth),
			func(width float64) bool { return width >= minSpacing && width <= maxWidth }),
		validateCells(b, "colour", l.Colours, "a seat of the board, or none",
			func(s Seat) bool { return s >= NoSeat && int(s) < len(b.Routes) }),
		validateCells(b, "mark", l.Marks, "star, rosette, arrow, crossed or bullseye",
			func(m Mark) bool { return slices.Contains(marks, m) }))
	return words.JoinFaults(faults...)
}

// validateCells checks one of a layout's maps, in the order of the cells.
func validateCells[T any](b *Board, noun string, values map[Cell]T, want string, valid func(T) bool) error {
	var faults []error
	for _, c := range slices.Sorted(maps.Keys(values)) {
		if c < 0 || int(c) >= len(b.Cells) {
			faults = append(faults, fmt.Errorf("the layout's %ss name cell %d, which the board lacks", noun, c))
		} else if !valid(values[c]) {
			faults = append(faults, fmt.Errorf("in the layout, the %s of cell %d must be %s", noun, c, want))
		}
	}
	return words.JoinFaults(faults...)
}

func isOutline(corners []Point) bool {
	return len(corners) >= 3 && !slices.ContainsFunc(corners, offTable)
}

// offTable is also true of a point that is not a number.
func offTable(p Point) bool { return !(math.Abs(p.X) <= maxReach && math.Abs(p.Y) <= maxReach) }

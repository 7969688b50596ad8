package board

import (
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/internal/words"
)

// A Cross describes the usual board: a ring with equal arms, on which each
// seat starts at its own arm, goes round, and turns into its own column.
//
// Ring place p of seat k is cell (k×Arm + p) mod (Arms×Arm).
type Cross struct {
	Arms int // one for each seat
	Arm  int // ring cells in each arm
	// Pad makes place 0 a private launch pad, off the ring.
	Pad bool
	// Exit is the last place on the ring.
	Exit Place
	// Column is how many private cells follow the ring, before the goal.
	Column int
	// Parking makes the column's cells parking places, with no goal after them.
	Parking bool
	// Safe lists the safe cells, counted from each arm's start.
	Safe      []int
	Shortcuts []Shortcut
	// Style is how the board looks, and Anticlockwise mirrors it. They change
	// only the layout.
	Style         Style
	Anticlockwise bool
}

const crossSlots = 8

// Board builds the board that c describes, with a complete layout.
func (c Cross) Board() (*Board, error) {
	if err := c.validate(); err != nil {
		return nil, err
	}
	ring := c.Arms * c.Arm
	b := &Board{Cells: make([]CellInfo, ring), Shortcuts: append([]Shortcut(nil), c.Shortcuts...)}
	for i := range b.Cells {
		b.Cells[i].Kind = Ring
	}
	private := func(kind Kind) Cell {
		b.Cells = append(b.Cells, CellInfo{Kind: kind})
		return Cell(len(b.Cells) - 1)
	}
	column := Column
	if c.Parking {
		column = Parking
	}
	for arm := range c.Arms {
		for _, safe := range c.Safe {
			b.Cells[arm*c.Arm+safe].Safe = true
		}
		var route []Cell
		if c.Pad {
			route = append(route, private(Pad))
		}
		for p := len(route); p <= int(c.Exit); p++ {
			route = append(route, Cell((arm*c.Arm+p)%ring))
		}
		for range c.Column {
			route = append(route, private(column))
		}
		if !c.Parking {
			route = append(route, private(Goal))
		}
		b.Routes = append(b.Routes, route)
	}
	if err := b.Validate(); err != nil {
		return nil, err
	}
	if b.Layout = c.layout(b); c.Anticlockwise {
		b.Layout = b.Layout.mapped(func(p Point) Point { return Point{p.X, -p.Y} })
	}
	b.Layout = b.plan(crossSlots)
	return b, nil
}

func (c Cross) validate() error {
	var faults []error
	within := func(name string, n, low, high int) {
		if n < low || n > high {
			faults = append(faults, fmt.Errorf("%s is %d; it must be %d to %d", name, n, low, high))
		}
	}
	within("Arms", c.Arms, 2, MaxSeats)
	within("Arm", c.Arm, 2, MaxPlaces)
	if !slices.Contains(styles, c.Style) {
		faults = append(faults, fmt.Errorf("there is no Style %q; the styles are %q", c.Style, styles))
	}
	if faults == nil {
		within("Exit", int(c.Exit), 1, min(c.Arms*c.Arm, MaxPlaces)-1)
		within("Column", c.Column, 0, MaxPlaces-int(c.Exit)-2)
		for _, safe := range c.Safe {
			within("a Safe cell", safe, 0, c.Arm-1)
		}
	}
	return words.JoinFaults(faults...)
}

package ludo

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/stock"
)

// CaptureFirst sets whether a seat's tokens pass their column and go round
// again until one of them has captured. It needs blockades other than
// [NeighbouringPegs]. The ring cells that a route lacks become lap places,
// numbered on from the goal.
func CaptureFirst(on bool) Option { return set("capture-first", on) }

var captureFirstSetting = variant.Setting{
	Key: "capture-first", Title: "Capture first", Group: variant.GroupFinishing, Kind: variant.Switch, Default: "off",
	Help: "A seat's tokens go round again until one of them has captured.",
}

func addCaptureFirst(c variant.Config, spec *variant.Spec) error {
	if !c.On("capture-first") {
		return nil
	}
	b := spec.Board
	var ring []board.Place
	for p := range b.Last() {
		if b.Info(board.Red, p).Kind == board.Ring {
			ring = append(ring, p)
		}
	}
	if ring == nil {
		return c.Refuse([]string{"capture-first"}, "needs-ring", "{option} needs a board with a ring")
	}
	first, gate := ring[0], ring[len(ring)-1]
	var lap []board.Place
	for p, cells := board.Place(b.Places()), lapCells(b, first, gate); len(lap) < len(cells[0]); p++ {
		if b.Aside == nil {
			b.Aside = make([][]board.Cell, b.Seats())
		}
		for seat := range b.Aside {
			b.Aside[seat] = append(b.Aside[seat], cells[seat][len(lap)])
		}
		lap = append(lap, p)
	}
	spec.Rules = append(spec.Rules, stock.CaptureFirst(gate, append(lap, first)...))
	return needsNoPegboard(c, "capture-first")
}

// lapCells returns, for each seat, the ring cells between its gate and its
// first ring place, as the next seat's route passes them. If the seats differ
// in that, there are none.
func lapCells(b *board.Board, first, gate board.Place) [][]board.Cell {
	cells := make([][]board.Cell, b.Seats())
	for seat := range board.Seat(b.Seats()) {
		route := b.Routes[(int(seat)+1)%b.Seats()]
		from, to := slices.Index(route, b.Cell(seat, gate)), slices.Index(route, b.Cell(seat, first))
		if from >= 0 && to > from {
			cells[seat] = route[from+1 : to]
		}
		if len(cells[seat]) != len(cells[0]) {
			return make([][]board.Cell, b.Seats())
		}
	}
	return cells
}

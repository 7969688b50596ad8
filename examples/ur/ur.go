// Package ur is the Royal Game of Ur, by Irving Finkel's basic rules. It shows
// how to write a game with its own board and dice, from exported names alone.
//
// Importing it makes the text "ur" known to variant.Parse. Game, saving,
// drawing and every bot then work with no further code:
//
//	go run ./cmd/homeward play -rules ur
package ur

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// Game is the variant. Game.New returns its rules.
var Game = variant.Register(variant.Definition{
	Name:  "ur",
	Title: "The Royal Game of Ur",
	Settings: []variant.Setting{{
		Key: "rosettes", Title: "Rosettes", Kind: variant.Switch, Default: "on",
		Help: "Landing on a rosette earns another roll.",
	}},
	Defaults: []variant.Option{variant.Set("tokens", "7")},
	Build:    build,
})

func build(c variant.Config) (variant.Spec, error) {
	spec := variant.Spec{
		Board: newBoard(),
		Dice:  dice.Set{N: 4, Low: 0, High: 1},
		Room:  1, // with the safe middle rosette, this keeps a rival off it
		Rules: []variant.Rule{{Sentences: sentences, Counts: total}},
	}
	if c.On("rosettes") {
		spec.Rules = append(spec.Rules, variant.Rule{AfterMove: rollAgain})
	}
	return spec, nil
}

// total makes one count of the four dice. A total of zero gives none.
func total(_ variant.Rules, _ variant.State, roll dice.Roll, _ variant.Counts) variant.Counts {
	return variant.CountsOf(variant.Die(roll.Sum()))
}

func rollAgain(_ variant.Rules, _ variant.State, p variant.Path) (c variant.Change) {
	if isRosette(p.To()) {
		c.Then = variant.RollLater
	}
	return c
}

func isRosette(p board.Place) bool { return p == 3 || p == 7 || p == 13 }

// The route, as columns of a grid with three rows: four cells on the seat's own
// row, eight along the middle, two more on its own row, and off the board.
var stretches = []struct {
	kind    board.Kind
	columns []float64
}{
	{board.Pad, []float64{3, 2, 1, 0}},
	{board.Ring, []float64{0, 1, 2, 3, 4, 5, 6, 7}},
	{board.Column, []float64{7, 6}},
	{board.Goal, []float64{5}},
}

func newBoard() *board.Board {
	b := &board.Board{Routes: make([][]board.Cell, 2)}
	b.Layout.Marks = map[board.Cell]board.Mark{}
	cellAt := map[board.Point]board.Cell{}
	for seat, ownRow := range []float64{0, 2} {
		for _, stretch := range stretches {
			for _, column := range stretch.columns {
				point := board.Point{X: column, Y: ownRow}
				if stretch.kind == board.Ring {
					point.Y = 1
				}
				rosette := isRosette(board.Place(len(b.Routes[seat])))
				cell, known := cellAt[point]
				if !known {
					cell = board.Cell(len(b.Cells))
					cellAt[point] = cell
					b.Cells = append(b.Cells, board.CellInfo{Kind: stretch.kind, Safe: rosette && stretch.kind == board.Ring})
					b.Layout.Points = append(b.Layout.Points, point)
				}
				if rosette {
					b.Layout.Marks[cell] = board.Rosette
				}
				b.Routes[seat] = append(b.Routes[seat], cell)
			}
		}
	}
	return b
}

package train

import (
	"math/rand/v2"
	"strconv"
	"sync"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/cli/internal/draw"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// Drills are made-up games with boards and dice unlike the presets'. They teach
// the general network what a stranger's game may be like. Only training
// registers them, so that no other command offers them.
var registerDrills = sync.OnceFunc(func() { variant.Register(drill) })

var drill = variant.Definition{
	Name:  "drill",
	Title: "A made-up game for training",
	Settings: []variant.Setting{
		number("arms", 2, 4, "Seats on the board."),
		number("pad", 0, 5, "Private cells before the shared ones."),
		number("shared", 4, 48, "Cells where seats meet."),
		number("column", 0, 5, "Private cells after them."),
		{Key: "lane", Kind: variant.Switch, Default: "off", Help: "Every seat starts at the same shared cell."},
		number("safe", 0, 12, "Every so many shared cells is safe; 0 for none."),
		number("lucky", 0, 12, "Every so many places earns a roll; 0 for none."),
		number("room", 0, 2, "Tokens that a cell holds; 0 for any number."),
		number("faces", 2, 8, "Faces of a die; with 2 they are 0 and 1."),
		number("dice", 1, 6, "Dice, whose sum is the one count."),
		number("enter", 0, 8, "The count that enters a token; 0 for any."),
	},
	Build: buildDrill,
}

func number(key string, low, high int, help string) variant.Setting {
	return variant.Setting{Key: key, Kind: variant.Number, Min: low, Max: high, Default: strconv.Itoa(low), Help: help}
}

func buildDrill(c variant.Config) (variant.Spec, error) {
	spec := variant.Spec{Board: drillBoard(c), Dice: dice.Set{N: c.Int("dice"), Low: 1, High: c.Int("faces")}, Room: c.Int("room")}
	if c.Int("faces") == 2 {
		spec.Dice.Low, spec.Dice.High = 0, 1
	}
	if c.Int("enter") != 0 {
		spec.Enter = []int{c.Int("enter")}
	}
	lucky := c.Int("lucky")
	spec.Rules = []variant.Rule{{
		Counts: func(_ variant.Rules, _ variant.State, roll dice.Roll, _ variant.Counts) variant.Counts {
			return variant.CountsOf(variant.Die(roll.Sum()))
		},
		AfterMove: func(_ variant.Rules, _ variant.State, p variant.Path) (c variant.Change) {
			if isEvery(lucky, int(p.To())) {
				c.Then = variant.RollLater
			}
			return c
		},
	}}
	return spec, nil
}

// drawDrill draws a board and dice: one die or a few coins, since many dice have
// too many outcomes to learn from.
func drawDrill(rng *rand.Rand) []variant.Option {
	set := func(key string, values ...int) variant.Option {
		return variant.Set(key, strconv.Itoa(draw.Pick(rng, values)))
	}
	opts := []variant.Option{
		set("arms", 2, 4), set("pad", 0, 1, 3, 5), set("shared", 6, 9, 12, 16, 24, 36), set("column", 0, 1, 3, 5),
		variant.Set("lane", draw.Pick(rng, []string{"off", "on"})),
		set("safe", 0, 3, 5, 8), set("lucky", 0, 3, 5, 7), set("room", 0, 1, 1, 2), set("enter", 0, 0, 0, 1, 3),
	}
	if rng.IntN(2) == 0 {
		return append(opts, set("faces", 2), set("dice", 3, 4, 5, 6))
	}
	return append(opts, set("faces", 3, 4, 6, 8), set("dice", 1))
}

func isEvery(period, i int) bool { return period != 0 && (i+1)%period == 0 }

func drillBoard(c variant.Config) *board.Board {
	shared, arms := c.Int("shared"), c.Int("arms")
	b := &board.Board{Routes: make([][]board.Cell, arms)}
	for i := range shared {
		b.Cells = append(b.Cells, board.CellInfo{Kind: board.Ring, Safe: isEvery(c.Int("safe"), i)})
	}
	for seat := range b.Routes {
		private := func(kind board.Kind, cells int) {
			for range cells {
				b.Routes[seat] = append(b.Routes[seat], board.Cell(len(b.Cells)))
				b.Cells = append(b.Cells, board.CellInfo{Kind: kind})
			}
		}
		start := seat * shared / arms
		if c.On("lane") {
			start = 0
		}
		private(board.Pad, c.Int("pad"))
		for i := range shared {
			b.Routes[seat] = append(b.Routes[seat], board.Cell((start+i)%shared))
		}
		private(board.Column, c.Int("column"))
		private(board.Goal, 1)
	}
	return b
}

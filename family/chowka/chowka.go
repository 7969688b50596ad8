// Package chowka is Chowka Bhara, or Ashta Chamma, from India. It is played
// with four cowries on a board of 5 by 5, where a seat must capture on the
// outer ring before it may go on to the inner one.
//
// Importing the package makes the text "chowka" known to variant.Parse.
package chowka

import (
	"cmp"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/stock"
)

// Game is the variant. Game.New returns its rules.
var Game = variant.Register(variant.Definition{
	Name:     "chowka",
	Title:    "Chowka Bhara",
	Defaults: []variant.Option{variant.Set("again", "capture"), variant.Set("bank", "all")},
	Fixed:    []string{"finish"},
	Build:    build,
})

// ErrOwnToken refuses a move onto a token of the seat's own, or of its partner,
// on an outer cell that is not safe.
var ErrOwnToken = variant.NewReason("own-token", "two tokens of one side may not share that cell")

// gate is the last place of the outer ring.
const gate = 15

var whyNoYard = variant.NewReason("no-yard", "no token is ever in the yard")

func build(c variant.Config) (variant.Spec, error) {
	c.NoEffect("head-start", "off", whyNoYard)
	c.NoEffect("tries", "1", whyNoYard)
	b := newBoard()
	apart := variant.Obstacle{
		Shape: variant.Single, Of: variant.Own | variant.Partner, Effect: variant.Refuses, Reason: ErrOwnToken,
		At: func(cell board.Cell, info board.CellInfo) bool {
			return !info.Safe && slices.Contains(b.Routes[board.Red][:gate+1], cell)
		},
	}
	return variant.Spec{
		Board: b,
		Dice:  dice.Set{N: 1, High: 4, Weights: dice.WeightsOf(1, 4, 6, 4, 1), Look: dice.Cowries, Lots: 4},
		Rules: []variant.Rule{
			{Counts: eightForNone, Obstacles: []variant.Obstacle{apart}},
			stock.Repeats(0, 4),
			stock.NoYard(),
			stock.CaptureFirst(gate, 0),
			{Sentences: sentences},
		},
	}, nil
}

func eightForNone(_ variant.Rules, _ variant.State, roll dice.Roll, _ variant.Counts) variant.Counts {
	return variant.CountsOf(variant.Die(cmp.Or(roll.Face(0), 8)))
}

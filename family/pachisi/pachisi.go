// Package pachisi is Pachisi, the Indian game from which Ludo comes. It is
// played with six cowries, and a token goes down its own column, round the rim
// and back up the same cells. It is traditionally played with teams=on.
//
// Importing the package makes the text "pachisi" known to variant.Parse.
package pachisi

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/stock"
)

// Game is the variant. Game.New returns its rules.
var Game = variant.Register(variant.Definition{
	Name:     "pachisi",
	Title:    "Pachisi",
	Defaults: []variant.Option{variant.Set("again", "capture"), variant.Set("head-start", "on")},
	Fixed:    []string{"finish"},
	Build:    build,
})

// ErrCastle refuses a move onto a castle that a rival holds.
var ErrCastle = variant.NewReason("safe-cell", "a rival stands on that castle")

// grace is the count that enters a token.
const grace = 1

// counts has what a throw gives, by the mouths that are up. Those with a grace repeat.
var counts = [...]variant.Counts{
	variant.CountsOf(variant.Die(25), variant.Die(grace)),
	variant.CountsOf(variant.Die(10), variant.Die(grace)),
	variant.CountsOf(variant.Die(2)),
	variant.CountsOf(variant.Die(3)),
	variant.CountsOf(variant.Die(4)),
	variant.CountsOf(variant.Die(5)),
	variant.CountsOf(variant.Die(6), variant.Die(grace)),
}

func build(variant.Config) (variant.Spec, error) {
	castle := variant.Obstacle{
		Shape: variant.Single, Of: variant.Rivals, Effect: variant.Refuses, Reason: ErrCastle,
		At: func(_ board.Cell, info board.CellInfo) bool { return info.Safe },
	}
	return variant.Spec{
		Board: newBoard(),
		Dice:  dice.Set{N: 1, High: 6, Weights: dice.WeightsOf(1, 6, 15, 20, 15, 6, 1), Look: dice.Cowries, Lots: 6},
		Enter: []int{grace},
		Rules: []variant.Rule{{Sentences: sentences, Counts: countsOf, Obstacles: []variant.Obstacle{castle}}, stock.Repeats(0, 1, 6)},
	}, nil
}

func countsOf(_ variant.Rules, _ variant.State, roll dice.Roll, _ variant.Counts) variant.Counts {
	return counts[roll.Face(0)]
}

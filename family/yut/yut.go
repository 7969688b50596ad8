// Package yut is Yut Nori, from Korea. It is played with four sticks on 29
// stations that all seats share. A token that stops at a corner may take a
// diagonal, and a seat's tokens on one station move as one. It is
// traditionally played with players=2.
//
// Importing the package makes the text "yut" known to variant.Parse.
package yut

import (
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/stock"
)

// Game is the variant. Game.New returns its rules.
var Game = variant.Register(variant.Definition{
	Name:     "yut",
	Title:    "Yut Nori",
	Defaults: []variant.Option{variant.Set("again", "capture"), variant.Set("finish", "any"), variant.Set("bank", "all")},
	Fixed:    []string{"finish"},
	Build:    build,
})

func build(variant.Config) (variant.Spec, error) {
	return variant.Spec{
		Board: newBoard(),
		Dice:  dice.Set{N: 1, High: 5, Weights: dice.WeightsOf(1, 3, 6, 4, 1, 1), Look: dice.Sticks, Lots: 4},
		Rules: []variant.Rule{
			{Counts: backDo, Step: step, Score: score, Forks: true},
			stock.Repeats(4, 5),
			stock.Join(),
			{Sentences: sentences},
		},
	}, nil
}

// backDo makes the throw of the marked stick alone a step back.
func backDo(_ variant.Rules, _ variant.State, roll dice.Roll, counts variant.Counts) variant.Counts {
	if roll.Face(0) == 0 {
		return variant.CountsOf(variant.Back(1))
	}
	return counts
}

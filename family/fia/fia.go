// Package fia is Fia med knuff, from Sweden. A 6 may bring one token out onto
// the sixth spot, or two onto the first, and no token passes another of its seat.
//
// Importing the package makes the text "fia" known to variant.Parse.
package fia

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// Game is the variant. Game.New returns its rules.
var Game = variant.Register(variant.Definition{
	Name:     "fia",
	Title:    "Fia med knuff",
	Defaults: []variant.Option{variant.Set("again", "six"), variant.Set("finish", "bounce")},
	Fixed:    []string{"finish"},
	Build:    build,
})

// ErrOwnToken refuses a move past or onto a token of the seat's own, or onto its partner's.
var ErrOwnToken = variant.NewReason("own-token", "a token of the same side is in the way")

func build(variant.Config) (variant.Spec, error) {
	return variant.Spec{
		Board: newBoard(),
		Dice:  dice.Cubes(1),
		Enter: []int{1, 6},
		Rules: []variant.Rule{{
			Step:   enterOnSixth,
			Offers: []variant.Offer{enterTwo},
			Obstacles: []variant.Obstacle{
				{Shape: variant.Single, Of: variant.Own, Effect: variant.Bars, Reason: ErrOwnToken},
				{Shape: variant.Single, Of: variant.Partner, Effect: variant.Refuses, Reason: ErrOwnToken},
			},
			Sentences: sentences,
		}},
	}, nil
}

func entersBySix(p variant.Path) bool {
	return p.To() == board.Yard && p.Move().Counts() == variant.CountsOf(variant.Die(6))
}

func enterOnSixth(_ variant.Rules, _ variant.State, p variant.Path, _ int, next variant.Places) (variant.Places, error) {
	if entersBySix(p) {
		return variant.PlacesOf(5), nil
	}
	return next, nil
}

var enterTwo = variant.NewOffer("two", "bring two tokens out", variant.PickToken,
	func(_ variant.Rules, _ variant.State, p variant.Path) (variant.Plan, bool) {
		return variant.Plan{Motion: variant.Enter, To: 0, With: 1}, entersBySix(p)
	})

// Package parques is Parqués, from Colombia. Only doubles bring tokens out, two
// or more at once. Three doubles in a row take a token home, and the last token
// climbs the end of its stair with one die.
//
// Importing the package makes the text "parques" known to variant.Parse.
package parques

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/stock"
)

// Game is the variant. Game.New returns its rules.
var Game = variant.Register(variant.Definition{
	Name:     "parques",
	Title:    "Parqués",
	Defaults: []variant.Option{variant.Set("again", "doubles"), variant.Set("tries", "3")},
	Fixed:    []string{"again", "third", "finish", "bank", "decline"},
	Build:    build,
})

var (
	errDoubles  = variant.Because(variant.ErrCannotEnter, "it takes doubles to leave the yard", "case", "doubles")
	errTogether = variant.Because(variant.ErrCannotEnter, "tokens leave the yard together, by both dice", "case", "together")
)

// oneDieFrom is the place from which a seat's last token moves by one die.
const oneDieFrom = 65

func build(variant.Config) (variant.Spec, error) {
	b, err := newBoard()
	return variant.Spec{
		Board:   b,
		Dice:    dice.Cubes(2),
		Enter:   []int{1, 2, 3, 4, 5, 6},
		Combine: variant.CombineOnly,
		Rules: []variant.Rule{
			{Step: enterAlone, Offers: []variant.Offer{enterTogether}},
			stock.MustEnter(),
			stock.CaptureOnEntering(),
			{Counts: noneForThird, Offers: []variant.Offer{prize}, Remember: variant.RememberRun},
			{Dice: oneDieAtTheEnd, Sentences: sentences},
		},
	}, err
}

func areDoubles(counts variant.Counts) bool { return counts.Len() == 2 && counts.At(0) == counts.At(1) }

func waiting(r variant.Rules, s variant.State) (n int) {
	places := s.Places(s.Mover())
	for _, p := range places[:r.Tokens()] {
		if p == board.Yard {
			n++
		}
	}
	return n
}

// enterAlone lets one die of doubles enter the only token that waits.
func enterAlone(r variant.Rules, s variant.State, p variant.Path, _ int, next variant.Places) (variant.Places, error) {
	switch {
	case p.To() != board.Yard:
	case p.Move().Counts().Len() == 2 || !areDoubles(s.Counts()):
		return next, errDoubles
	case waiting(r, s) > 1:
		return next, errTogether
	}
	return next, nil
}

var enterTogether = variant.NewOffer("free", "bring tokens out together", variant.PickToken,
	func(r variant.Rules, s variant.State, p variant.Path) (variant.Plan, bool) {
		spent := p.Move().Counts()
		if p.From() != board.Yard || !areDoubles(spent) {
			return variant.Plan{}, false
		}
		plan := variant.Plan{Motion: variant.Enter, To: 0, With: 1}
		if face := spent.At(0).Steps(); face == 1 || face == 6 {
			plan.With = max(1, waiting(r, s)-1)
		}
		return plan, true
	})

// noneForThird gives the third doubles of a run no count. They win the prize.
func noneForThird(_ variant.Rules, s variant.State, roll dice.Roll, counts variant.Counts) variant.Counts {
	if roll.Doubles() && s.Run() == 2 {
		return variant.Counts{}
	}
	return counts
}

var prize = variant.NewOffer("prize", "take a token home", variant.PickToken,
	func(r variant.Rules, _ variant.State, p variant.Path) (variant.Plan, bool) {
		return variant.Plan{Motion: variant.Jump, To: r.Board().Last(), Change: variant.Change{Then: variant.EndTurn}}, p.Move().Counts().Len() == 0
	})

func oneDieAtTheEnd(r variant.Rules, s variant.State, set dice.Set) dice.Set {
	places, out := s.Places(s.Mover()), 0
	for _, p := range places[:r.Tokens()] {
		if p < oneDieFrom {
			return set
		}
		if p != r.Board().Last() {
			out++
		}
	}
	if out == 1 {
		set.N = 1
	}
	return set
}

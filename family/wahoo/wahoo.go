// Package wahoo is Wahoo, the North American marble game. A marble may not pass
// another of its own seat, and may take a shortcut from star to star or
// through the centre.
//
// Importing the package makes the text "wahoo" known to variant.Parse.
package wahoo

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// Game is the variant. Game.New returns its rules.
var Game = variant.Register(variant.Definition{
	Name:     "wahoo",
	Title:    "Wahoo",
	Defaults: []variant.Option{variant.Set("again", "six")},
	Fixed:    []string{"finish"},
	Build:    build,
})

// The reasons why a move is refused.
var (
	ErrOwnToken = variant.NewReason("own-token", "a token of the same side is in the way")
	ErrCentre   = variant.NewReason("centre", "it takes a 1 to leave the centre")
)

const (
	firstStar, lastStar, starGap board.Place = 5, 47, 14

	centrePlace board.Place = 59
)

const centreScore = 46

func build(c variant.Config) (spec variant.Spec, err error) {
	if c.Int("tokens") > 4 {
		err = c.Refuse([]string{"tokens"}, "overfull", "{option} is more than the four parking places hold")
	}
	return variant.Spec{
		Board: newBoard(),
		Dice:  dice.Cubes(1),
		Enter: []int{1, 6},
		Rules: []variant.Rule{{
			Step: shortcuts, Forks: true, Score: score,
			Obstacles: []variant.Obstacle{
				{Shape: variant.Single, Of: variant.Own, Effect: variant.Bars, Reason: ErrOwnToken},
				{Shape: variant.Single, Of: variant.Partner, Effect: variant.Refuses, Reason: ErrOwnToken},
			},
			Sentences: sentences,
		}},
	}, err
}

func shortcuts(_ variant.Rules, _ variant.State, p variant.Path, left int, next variant.Places) (variant.Places, error) {
	switch at := p.To(); {
	case at == centrePlace && left != 1:
		return next, ErrCentre
	case at == centrePlace:
		for star := firstStar; star <= lastStar; star += starGap {
			next = next.With(star)
		}
	case at%starGap == firstStar && at < lastStar && left > 0:
		if p.Len() == 0 || p.Last().Motion == variant.Veer { // it began on a star, and has kept to them
			next = next.With(at + starGap)
		}
		if left == 1 {
			next = next.With(centrePlace)
		}
	}
	return next, nil
}

func score(r variant.Rules, s variant.State, seat board.Seat, score int) int {
	return score + centreScore*(r.TokensAt(s, seat, centrePlace)&r.TokensOf(seat)).Len()
}

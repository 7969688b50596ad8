// Package cardrace is a race in the manner of the North American card-driven
// games. A card from a deck takes the place of the dice, and may split its count,
// go backwards, or swap a token with a rival's.
//
// Importing the package makes the text "cardrace" known to variant.Parse.
package cardrace

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/stock"
)

// Game is the variant. Game.New returns its rules.
var Game = variant.Register(variant.Definition{
	Name:  "cardrace",
	Title: "Card race",
	Fixed: []string{"again", "third", "finish", "teams", "bank", "decline"},
	Build: build,
})

// ErrOwnToken refuses a move onto a token of the seat's own.
var ErrOwnToken = variant.NewReason("own-token", "a token of the same side is in the way")

// The lap place lies between the last place of the ring and the first.
const exit, lap board.Place = 58, 65

func build(variant.Config) (variant.Spec, error) {
	return variant.Spec{
		Board: newBoard(),
		Dice:  dice.Set{N: 1, Low: 1, High: len(deck), Weights: dice.WeightsOf(deck[:]...), Look: dice.Cards},
		Enter: []int{1, 2},
		Rules: []variant.Rule{
			{Dice: cardsLeft, AfterRoll: draw, Facts: drawnFacts()},
			{Counts: countOf, Offers: []variant.Offer{split, oneBack, swap, oust}},
			stock.Repeats(2),
			{Step: roundTheLap, Land: slide, Capture: clearSlide, Allow: notOnOwn, Sentences: sentences},
		},
	}, nil
}

func countOf(_ variant.Rules, _ variant.State, roll dice.Roll, counts variant.Counts) variant.Counts {
	switch roll.Face(0) {
	case 4:
		return variant.CountsOf(variant.Back(4))
	case 13: // it only ousts
		return variant.Counts{}
	}
	return counts
}

func spends(p variant.Path, card int) bool {
	return p.From() != board.Yard && p.Move().Counts().At(0) == variant.Die(card)
}

var (
	split = variant.NewOffer("split", "split the 7 between two tokens", variant.PickSteps,
		func(_ variant.Rules, _ variant.State, p variant.Path) (variant.Plan, bool) {
			return variant.Plan{Steps: p.Move().PickedSteps(), Split: true}, spends(p, 7) && p.Move().PickedSteps() < 7
		})
	oneBack = variant.NewOffer("one-back", "go back 1", variant.PickToken,
		func(_ variant.Rules, _ variant.State, p variant.Path) (variant.Plan, bool) {
			return variant.Plan{Steps: -1}, spends(p, 10)
		})
	swap = variant.NewOffer("swap", "swap with a rival", variant.PickRival,
		func(r variant.Rules, s variant.State, p variant.Path) (variant.Plan, bool) {
			rival, token := p.Move().Target()
			if !spends(p, 11) || !onRing(p.From()) || !onRing(s.Place(rival, token)) {
				return variant.Plan{}, false
			}
			return variant.Plan{
				Motion: variant.Jump, To: seenBy(p.Seat(), rival, s.Place(rival, token)), Optional: true,
				Change: variant.Change{}.Put(r.TokenOf(rival, token), seenBy(rival, p.Seat(), p.From())),
			}, true
		})
	oust = variant.NewOffer("oust", "take a rival's place", variant.PickRival,
		func(_ variant.Rules, s variant.State, p variant.Path) (variant.Plan, bool) {
			rival, token := p.Move().Target()
			if p.Move().Counts().Len() > 0 || p.From() != board.Yard || !onRing(s.Place(rival, token)) {
				return variant.Plan{}, false
			}
			return variant.Plan{Motion: variant.Enter, To: seenBy(p.Seat(), rival, s.Place(rival, token))}, true
		})
)

func onRing(p board.Place) bool { return p >= 0 && p <= exit || p == lap }

// seenBy returns a seat's place on the cell of its owner's ring place.
func seenBy(seat, owner board.Seat, p board.Place) board.Place {
	const side, ring = 15, int(exit) + 2
	if p = board.Place((int(min(p, exit+1)) + side*int(owner-seat) + ring) % ring); p > exit {
		return lap
	}
	return p
}

func roundTheLap(_ variant.Rules, _ variant.State, p variant.Path, left int, next variant.Places) (variant.Places, error) {
	switch at := p.To(); {
	case at == lap && left > 0:
		return variant.PlacesOf(0), nil
	case at == lap:
		return variant.PlacesOf(exit), nil
	case at == 0 && left < 0:
		return variant.PlacesOf(lap), nil
	}
	return next, nil
}

func slide(_ variant.Rules, _ variant.State, p variant.Path, l variant.Landing) variant.Landing {
	for i := range slides {
		if p.To() == slides[i].head {
			l.Next, l.To = variant.Slip, slides[i].end
		}
	}
	return l
}

func clearSlide(r variant.Rules, s variant.State, p variant.Path) (take, spare variant.TokenSet) {
	for leg := p.Last(); leg.Motion == variant.Slip && leg.From < leg.To; leg.To-- {
		take |= r.Meets(s, p, leg.To)
	}
	return take, 0
}

// notOnOwn looks at the head of a slide, since the slide itself clears the way.
func notOnOwn(r variant.Rules, s variant.State, p variant.Path) error {
	to := p.To()
	if p.Last().Motion == variant.Slip {
		to = p.Last().From
	}
	if to != r.Board().Last() && r.Finds(s, p, to, variant.Single, variant.Own) != 0 {
		return ErrOwnToken
	}
	return nil
}

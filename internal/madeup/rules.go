package madeup

import (
	"fmt"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/stock"
)

type (
	rules  = variant.Rules
	state  = variant.State
	path   = variant.Path
	change = variant.Change
)

var errMadeUp = variant.NewReason("made-up", "the made-up rule says no")

func (g *gameMaker) houseRules(b *board.Board) (all []variant.Rule) {
	add := func(n int, what string, rule variant.Rule) {
		if g.oneIn(n, what) {
			all = append(all, rule)
		}
	}
	for range 3 {
		o := variant.Obstacle{Shape: g.shape(), Of: g.owners(), Effect: variant.Effect(1 + g.IntN(3)), Reason: errMadeUp}
		if every := board.Cell(1 + g.IntN(3)); every > 1 {
			o.At = func(cell board.Cell, _ board.CellInfo) bool { return cell%every == 0 }
		}
		if g.IntN(4) == 0 {
			o.Spares = func(_ path, leg variant.Leg) bool { return leg.Motion == variant.Enter }
		}
		add(3, fmt.Sprintf("obstacle %d %d %d %t %t", o.Shape, o.Of, o.Effect, o.At != nil, o.Spares != nil), variant.Rule{Obstacles: []variant.Obstacle{o}})
	}
	add(5, "forks", forks(b))
	add(6, "a step back", variant.Rule{Counts: backOnTwo})
	add(6, "joins", stock.Join())
	add(6, "must enter", variant.Rule{Duty: stock.MustEnter().Duty, Strict: g.IntN(2) == 0})
	add(6, "capture first", stock.CaptureFirst(6, 2))
	add(8, "a 5 repeats", stock.Repeats(5))
	add(10, "a deck", variant.Rule{Dice: fewerDice})
	for range g.IntN(4) {
		what, rule := g.hook(b)
		add(1, what, rule)
	}
	for i, offer := range offers {
		add(4*len(offers), "offer "+offer.Name(), variant.Rule{Offers: offers[i : i+1]})
	}
	g.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return append(all, variant.Rule{Facts: []variant.Fact{marked, tally}, Remember: variant.Memory(g.IntN(8) * g.IntN(2) * g.IntN(2))})
}

func (g *gameMaker) shape() variant.Shape { return variant.Shape(1 + g.IntN(7)%4) }

func (g *gameMaker) owners() variant.Owners { return variant.Owners(1 + g.IntN(7)) }

// forks lets a step from place 2 lead to 6 or aside, and from aside to 7 or 1.
func forks(b *board.Board) variant.Rule {
	aside := board.Place(b.Places() - 1)
	return variant.Rule{Forks: true, Step: func(_ rules, _ state, p path, left int, next variant.Places) (variant.Places, error) {
		switch {
		case p.To() == 2 && left > 0 && p.Len() < 3:
			if next = next.With(6); aside > b.Last() {
				next = next.With(aside)
			}
		case p.To() > b.Last():
			next = variant.PlacesOf(7, 1)
		}
		return next, nil
	}}
}

func backOnTwo(_ rules, _ state, roll dice.Roll, counts variant.Counts) variant.Counts {
	if roll.Sum()%5 == 2 {
		return variant.CountsOf(variant.Back(2))
	}
	return counts
}

// fewerDice throws one die, which favours the 6, while a token waits.
func fewerDice(_ rules, s state, set dice.Set) dice.Set {
	if s.Waiting(s.Mover()) {
		set.N, set.Weights = 1, dice.WeightsOf(1, 1, 0, 1, 1, 3)
	}
	return set
}

// offers has one of each kind.
var offers = []variant.Offer{
	variant.NewOffer("half", "go half", variant.PickToken, func(_ rules, _ state, p path) (variant.Plan, bool) {
		steps := p.Move().Counts().At(0).Steps()
		return variant.Plan{Steps: steps / 2}, steps >= 4
	}),
	variant.NewOffer("two", "take two", variant.PickToken, func(r rules, s state, p path) (variant.Plan, bool) {
		return variant.Plan{Steps: 2, With: 1, Optional: true}, r.Finds(s, p, p.From(), variant.Single, variant.Own) != 0
	}),
	variant.NewOffer("split", "split", variant.PickSteps, func(_ rules, _ state, p path) (variant.Plan, bool) {
		return variant.Plan{Steps: p.Move().PickedSteps(), Split: true}, p.Move().Counts() == variant.CountsOf(variant.Die(4)) && p.Move().PickedSteps() < 4
	}),
	variant.NewOffer("push", "push a rival back", variant.PickRival, func(r rules, _ state, p path) (variant.Plan, bool) {
		rival, token := p.Move().Target()
		return variant.Plan{Steps: 1, Change: change{}.Put(r.TokenOf(rival, token), 1)}, p.Move().Counts() == variant.CountsOf(variant.Die(5))
	}),
	variant.NewOffer("again", "roll again", variant.PickNothing, func(_ rules, s state, _ path) (variant.Plan, bool) {
		c := change{Then: variant.RollInstead, Facts: s.Facts().WithSeat(marked, s.Mover())}
		return variant.Plan{Optional: true, Change: c}, !s.Facts().Has(marked, s.Mover())
	}),
	variant.NewOffer("hand", "hand the turn on", variant.PickSeat, func(_ rules, s state, p path) (variant.Plan, bool) {
		seat, _ := p.Move().Target()
		return variant.Plan{Change: change{Then: variant.HandTurn, Turn: seat}}, s.Counts().At(0) == variant.Die(2)
	}),
}

package madeup

import (
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/stock"
)

var errMadeUp = variant.NewReason("made-up", "the made-up rule says no")

func (g *gameMaker) houseRules(b *board.Board) (all []variant.Rule) {
	add := func(n int, what string, rule variant.Rule) {
		if g.oneIn(n, what) {
			all = append(all, rule)
		}
	}
	for range 3 {
		o := variant.Obstacle{
			Shape: variant.Shape(1 + g.IntN(3)), Of: variant.Owners(1 + g.IntN(7)), Effect: variant.Effect(1 + g.IntN(3)), Reason: errMadeUp,
		}
		if every := board.Cell(1 + g.IntN(3)); every > 1 {
			o.At = func(cell board.Cell, _ board.CellInfo) bool { return cell%every == 0 }
		}
		if g.IntN(4) == 0 {
			o.Spares = func(_ path, leg variant.Leg) bool { return leg.Motion == variant.Enter }
		}
		add(2, fmt.Sprintf("obstacle %d %d %d %t %t", o.Shape, o.Of, o.Effect, o.At != nil, o.Spares != nil), variant.Rule{Obstacles: []variant.Obstacle{o}})
	}
	add(4, "forks", forks(b))
	add(5, "a step back", variant.Rule{Counts: backOnTwo, Watch: variant.WatchNothing})
	add(5, "joins", stock.Join())
	add(6, "must enter", variant.Rule{Duty: refuseIf(func(_ rules, _ state, p path) bool { return p.From() != board.Yard }), Strict: g.IntN(2) == 0, Watch: variant.WatchNothing})
	add(6, "must capture", variant.Rule{Duty: refuseIf(func(_ rules, _ state, p path) bool { return p.Captures() == 0 }), Watch: variant.WatchOthers})
	add(6, "bonus", variant.Rule{Land: rewardCapture, Bonus: 7, Watch: variant.WatchPlayed})
	add(8, "whole rolls", variant.Rule{Throw: func(_ rules, _ state, t variant.Throw) variant.Throw {
		t.Whole = t.Roll.Sum() == 7
		return t
	}})
	add(6, "capture first", stock.CaptureFirst(6, 2))
	for i, rule := range watchfulRules {
		add(12, fmt.Sprintf("watch %d", i), rule)
	}
	return all
}

// forks lets a step from place 2 lead to 6 or aside, and from aside to 7 or 1.
func forks(b *board.Board) variant.Rule {
	aside := board.Place(b.Places() - 1)
	return variant.Rule{Forks: true, Watch: variant.WatchNothing, Step: func(_ rules, _ state, p path, left int, next variant.Places) (variant.Places, error) {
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

type (
	rules = variant.Rules
	state = variant.State
	path  = variant.Path
)

func backOnTwo(_ rules, _ state, roll dice.Roll, counts variant.Counts) variant.Counts {
	if roll.Sum()%5 == 2 {
		return variant.CountsOf(variant.Back(2))
	}
	return counts
}

func rewardCapture(_ rules, _ state, _ path, l variant.Landing) variant.Landing {
	l.Bonus = l.Captures != 0
	return l
}

func refuseIf(bad func(rules, state, path) bool) func(rules, state, path) error {
	return func(r rules, s state, p path) error {
		if bad(r, s, p) {
			return errMadeUp
		}
		return nil
	}
}

// touches reports whether a path passes or lands on a place that passes a test.
func touches(p path, test func(board.Place) bool) bool {
	for i := range p.Len() {
		for place, last := p.Leg(i).Touched(); place <= last; place++ {
			if test(place) {
				return true
			}
		}
	}
	return false
}

func barsStacks(owners func(rules, board.Seat) variant.TokenSet) func(rules, state, path) error {
	return refuseIf(func(r rules, s state, p path) bool {
		return touches(p, func(place board.Place) bool {
			kind := r.Board().Info(p.Seat(), place).Kind
			return r.Stacked(r.Meets(s, p, place)&owners(r, p.Seat())) != 0 && (kind == board.Ring || kind == board.Column)
		})
	})
}

func anyone(rules, board.Seat) variant.TokenSet { return ^variant.TokenSet(0) }

func landsOn(r rules, s state, p path) variant.TokenSet {
	if r.Board().Home(p.To()) {
		return 0
	}
	return r.Meets(s, p, p.To())
}

// watchfulRules has a rule that needs each Watch for tokens.
var watchfulRules = []variant.Rule{
	{Watch: variant.WatchOwn, Allow: refuseIf(func(r rules, s state, p path) bool { return landsOn(r, s, p)&r.TokensOf(p.Seat()) != 0 })},
	{Watch: variant.WatchSafe, Steer: func(r rules, s state, p path) path {
		if r.Board().Info(p.Seat(), p.To()).Safe && landsOn(r, s, p)&r.RivalsOf(p.Seat()) != 0 {
			return p.Then(variant.Slip, p.To()+1)
		}
		return p
	}},
	{Watch: variant.WatchCompany, Duty: refuseIf(func(r rules, s state, p path) bool { return r.Meets(s, p, p.From())&r.TokensOf(p.Seat()) == 0 })},
	{Watch: variant.WatchStacks, Duty: barsStacks(anyone)},
	{Watch: variant.WatchBarriers, Allow: barsStacks(anyone)},
	{Watch: variant.WatchRivalBarriers, Allow: barsStacks(rules.RivalsOf)},
	{Watch: variant.WatchNeighbours, Allow: refuseIf(func(r rules, s state, p path) bool {
		own := r.TokensOf(p.Seat())
		return touches(p, func(place board.Place) bool {
			places := s.Places(p.Seat())
			return place > 0 && place < r.Board().Last() && r.Meets(s, p, place)&own != 0 && slices.Contains(places[:], place) && slices.Contains(places[:], place-1)
		})
	})},
	{Watch: variant.WatchParted, Remember: variant.RememberStacks, Allow: refuseIf(func(r rules, s state, p path) bool {
		for token := range r.Tokens() {
			if origin := s.StackedAt(token); origin != board.Yard && origin != p.To() && landsOn(r, s, p)&r.TokenOf(p.Seat(), token) != 0 && s.Place(p.Seat(), token) == p.To() {
				return true
			}
		}
		return false
	})},
}

package madeup

import (
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// A random hook does something if a random test holds.

var (
	marked = variant.Fact{Key: "marked"}
	tally  = variant.Fact{Key: "tally", Max: 3}
)

type test func(rules, state, path) bool

// test returns one that looks at one kind of thing, or at two.
func (g *gameMaker) test() (string, test) {
	shape, of, n := g.shape(), g.owners(), board.Place(2+g.IntN(4))
	at := func(place func(path) board.Place) test {
		return func(r rules, s state, p path) bool { return r.Finds(s, p, place(p), shape, of) != 0 }
	}
	tests := []test{
		func(_ rules, _ state, p path) bool { return p.To()%(n+2) == 1 },
		func(_ rules, _ state, p path) bool {
			return p.Move().Counts().At(0) == variant.Die(int(n)) && p.Seat()%2 == 0
		},
		at(path.To),
		at(path.From),
		at(func(p path) board.Place { return p.To() + n - 3 }),
		func(r rules, s state, p path) bool {
			return slices.ContainsFunc(slices.Collect(p.Passed()), func(place board.Place) bool { return r.Finds(s, p, place, shape, of) != 0 })
		},
		func(r rules, s state, p path) bool { return r.Meets(s, p, p.To()).Len() == int(n%2)+1 },
		func(r rules, s state, _ path) bool {
			return r.TokensAt(s, board.Yellow, n*n)&r.TokensOf(board.Red) != 0
		},
		func(_ rules, _ state, p path) bool { return p.Captures() != 0 },
		func(_ rules, s state, p path) bool { return p.To()%n == 0 && s.Waiting(p.Seat()) == (n > 3) },
		func(_ rules, s state, p path) bool { return p.To()%n == 0 && s.Facts().Has(marked, p.Seat()) },
		func(_ rules, s state, p path) bool { return p.From()%n == 0 && s.Facts().Get(tally) == 1 },
		func(_ rules, s state, p path) bool { return p.From()%n == 0 && (s.Run() == 1 || s.Roll().Sum() == 4) },
	}
	i, j := g.IntN(len(tests)), g.IntN(len(tests))
	what := fmt.Sprintf("test %d (%d %d %d)", i, shape, of, n)
	if g.IntN(3) > 0 {
		return what, tests[i]
	}
	return fmt.Sprint(what, " unlike ", j), func(r rules, s state, p path) bool { return tests[i](r, s, p) != tests[j](r, s, p) }
}

func (g *gameMaker) change() (string, func(rules, state) change) {
	changes := []func(rules, state) change{
		func(rules, state) change { return change{Then: variant.RollLater, Note: "lucky"} },
		func(rules, state) change { return change{Then: variant.RollNow} },
		func(rules, state) change { return change{Then: variant.EndTurn} },
		func(rules, state) change { return change{Then: variant.HandTurn, Turn: board.Yellow} },
		func(rules, state) change { return change{Bonus: 7} },
		func(rules, state) change { return change{Whole: true} },
		func(_ rules, s state) change { return change{Facts: s.Facts().WithSeat(marked, s.Mover())} },
		func(_ rules, s state) change { return change{Facts: s.Facts().With(tally, (s.Facts().Get(tally)+1)%3)} },
		func(r rules, _ state) change { return change{SendBack: r.TokensOf(board.Yellow)} },
		func(r rules, _ state) change { return change{}.Put(r.TokensOf(board.Red), 1) },
	}
	i := g.IntN(len(changes))
	return fmt.Sprint("change ", i), changes[i]
}

// hook returns a rule with one random hook.
func (g *gameMaker) hook(b *board.Board) (string, variant.Rule) {
	about, holds := g.test()
	does, changed := g.change()
	refuse := func(r rules, s state, p path) error {
		if holds(r, s, p) {
			return errMadeUp
		}
		return nil
	}
	face, last := 1+g.IntN(6), b.Last()
	hooks := []variant.Rule{
		{Allow: refuse},
		{Duty: refuse, Strict: g.IntN(3) == 0},
		{Joins: holds},
		{Step: func(r rules, s state, p path, left int, next variant.Places) (variant.Places, error) {
			if left == 1 {
				return next, refuse(r, s, p)
			}
			return next, nil
		}},
		{Steer: func(r rules, s state, p path) path {
			if leg := p.Last(); leg.Motion == variant.Step && leg.To-leg.From == 3 && leg.To < last && r.Board().Cell(p.Seat(), leg.From+1) != board.NoCell && holds(r, s, p) {
				return p.Cut(leg.From + 1)
			}
			return p
		}},
		{Land: func(r rules, s state, p path, l variant.Landing) variant.Landing {
			if p.Len() == 1 && p.To() != 1 && p.To() != last && holds(r, s, p) {
				l.Next, l.To = variant.Jump, 1
			}
			return l
		}},
		{Capture: func(r rules, s state, p path) (take, spare variant.TokenSet) {
			switch {
			case !holds(r, s, p):
			case face%2 == 0:
				spare = r.RivalsOf(p.Seat())
			default:
				take = r.Meets(s, p, p.To()-board.Place(face/4))
			}
			return take, spare
		}},
		{AfterMove: func(r rules, s state, p path) change {
			// A bonus earns none, so that every roll ends.
			if !p.Move().Counts().At(0).IsBonus() && holds(r, s, p) {
				return changed(r, s)
			}
			return change{}
		}},
		{AfterRoll: func(r rules, s state, roll dice.Roll, _ variant.Counts) change {
			if roll.Sum() == face+1 {
				return changed(r, s)
			}
			return change{}
		}},
	}
	i := g.IntN(len(hooks))
	return fmt.Sprintf("hook %d, %s, %s, %d", i, about, does, face), hooks[i]
}

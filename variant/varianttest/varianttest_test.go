package varianttest_test

import (
	"errors"
	"fmt"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/varianttest"
)

type (
	rules   = variant.Rules
	state   = variant.State
	path    = variant.Path
	landing = variant.Landing
)

var errNo = variant.NewReason("no", "no")

func allowIf(ok func(rules, state, path) bool) func(rules, state, path) error {
	return func(r rules, s state, p path) error {
		if !ok(r, s, p) {
			return errNo
		}
		return nil
	}
}

func TestCatchesBrokenRules(t *testing.T) {
	var calls atomic.Uint32
	for name, c := range map[string]struct {
		rule variant.Rule
		want string
	}{
		"a panic": {variant.Rule{Allow: allowIf(func(_ rules, _ state, p path) bool {
			return []bool{true}[max(0, p.To()-20)]
		})}, "panic: runtime error: index out of range"},
		"a hook that remembers": {variant.Rule{Allow: allowIf(func(_ rules, s state, _ path) bool {
			return s.Counts().Len() == 0 || calls.Add(1)%7 != 0
		})}, "not pure"},
		"a hook that hides what it reads": {variant.Rule{Allow: allowIf(func(_ rules, s state, p path) (ok bool) {
			defer func() { ok = ok || recover() != nil }()
			return s.Place(board.Blue, 0) < p.To()
		})}, "recovered from a panic"},
		"a fifth count": {variant.Rule{Counts: func(_ rules, _ state, roll dice.Roll, counts variant.Counts) variant.Counts {
			for range roll.Sum() / 4 {
				counts = counts.With(variant.Extra(1))
			}
			return counts
		}}, "more than four counts"},
		"a bonus of 64": {variant.Rule{AfterMove: func(_ rules, _ state, p path) variant.Change {
			return variant.Change{Bonus: 64 * p.Captures().Len()}
		}}, "more than 63 steps"},
		"a token put home": {variant.Rule{AfterMove: func(r rules, _ state, _ path) variant.Change {
			return variant.Change{}.Put(r.TokensOf(board.Blue), 56)
		}}, "puts a token home"},
		"a face that the game lacks": {variant.Rule{Dice: func(_ rules, _ state, set dice.Set) dice.Set {
			set.High++
			return set
		}}, "a face that Spec.Dice lacks"},
		"a score that panics": {variant.Rule{Score: func(_ rules, _ state, _ board.Seat, score int) int {
			return 100 / (score - 41)
		}}, "divide by zero"},
		"a lock": {variant.Rule{Allow: allowIf(func(_ rules, _ state, p path) bool {
			return p.From()%4 != 3
		})}, "the game locks"},
		"a token sent off its route": {variant.Rule{Steer: func(_ rules, _ state, p path) path {
			if p.To() == 10 {
				return p.Then(variant.Slip, 100)
			}
			return p
		}}, "off its route"},
		"jumps in a loop": {variant.Rule{Land: func(_ rules, _ state, p path, l landing) landing {
			if p.To() == 10 || p.To() == 11 {
				l.Next, l.To = variant.Jump, 21-p.To()
			}
			return l
		}}, "more than eight legs"},
		"bonuses without end": {variant.Rule{
			Land: func(_ rules, _ state, p path, l landing) landing {
				if p.To() == 5 {
					l.Next, l.To = variant.Return, 1
				}
				return l
			},
			AfterMove: func(rules, state, path) variant.Change { return variant.Change{Bonus: 1} },
		}, "moves, and shows no end"},
		"a favourite token": {variant.Rule{Allow: allowIf(func(_ rules, _ state, p path) bool {
			return p.Move().Token() != 0 || p.To()%2 == 0
		})}, "order of the tokens"},
		"a favourite die": {variant.Rule{Counts: func(_ rules, _ state, roll dice.Roll, _ variant.Counts) variant.Counts {
			return variant.CountsOf(variant.Die(roll.Face(0)))
		}}, "order of the faces"},
		"a note that passes for a capture": {variant.Rule{Land: func(_ rules, _ state, _ path, l landing) landing {
			l.Note = variant.Captured
			return l
		}}, "the event captured"},
		"a note that passes for a bonus": {variant.Rule{Land: func(_ rules, _ state, _ path, l landing) landing {
			l.Note = variant.Bonus
			return l
		}}, "the event bonus, which is built in"},
		"a reason that colours a terminal": {variant.Rule{Duty: func(rules, state, path) error {
			return variant.NewReason("red", "\x1b[31m")
		}}, "control character"},
		"a lap that runs backwards": {variant.Rule{Steer: func(_ rules, _ state, p path) path {
			if p.To() > 50 {
				return p.Cut(p.To() - 51)
			}
			return p
		}}, "not the way that a count of"},
		"steps past the count": {variant.Rule{Steer: func(_ rules, _ state, p path) path {
			if p.To() == 10 {
				return p.Cut(30)
			}
			return p
		}}, "not the way that a count of"},
		"an empty reason": {variant.Rule{Allow: func(_ rules, _ state, p path) error {
			if p.To() == 7 {
				return errors.New("")
			}
			return nil
		}}, "empty reason"},
		"no count that enters": {variant.Rule{Counts: func(rules, state, dice.Roll, variant.Counts) variant.Counts {
			return variant.CountsOf(variant.Die(25))
		}}, "no way home"},
		"no way home": {variant.Rule{Allow: allowIf(func(r rules, _ state, p path) bool {
			return !r.Board().Home(p.To())
		})}, "none of 10 games ended"},
	} {
		t.Run(name, func(t *testing.T) {
			r, err := ludo.New(ludo.Classic, ludo.Players(2), ludo.Dice(2), ludo.With(c.rule))
			require.NoError(t, err)
			err = varianttest.Check(r, varianttest.Seed(7), varianttest.Rolls(1000))
			assert.ErrorContains(t, err, c.want)
			assert.ErrorContains(t, err, "seed 7, at red=")
		})
	}
}

// fickle builds its game from something that its text does not hold.
var (
	fickleEntry atomic.Int32
	fickle      = variant.Register(variant.Definition{Name: "fickle", Build: func(variant.Config) (variant.Spec, error) {
		b, err := board.Cross{Arms: 2, Arm: 6, Exit: 10, Column: 2}.Board()
		return variant.Spec{Board: b, Dice: dice.Cubes(1), Enter: []int{1 + int(fickleEntry.Load())}}, err
	}})
)

func TestCatchesTextOfAnotherGame(t *testing.T) {
	r, err := fickle.New()
	require.NoError(t, err)
	require.NoError(t, varianttest.Check(r, varianttest.Rolls(200)))

	fickleEntry.Add(1)
	defer fickleEntry.Add(-1)
	assert.ErrorContains(t, varianttest.Check(r), "text reads back as another game")
}

func TestCatchesPositionThatDoesNotReadBack(t *testing.T) {
	// The rule ends the game by a fact that the final position has lost.
	r, err := ludo.New(ludo.Classic, ludo.With(variant.Rule{Finished: func(_ rules, s state, _ board.Seat) bool {
		return s.Run() == 2
	}}))
	require.NoError(t, err)
	assert.ErrorContains(t, varianttest.Check(r), "the position does not read back")
}

func TestRefusesToCheckNothing(t *testing.T) {
	assert.ErrorContains(t, varianttest.Check(variant.Rules{}), "no rules")
	r, err := ludo.New()
	require.NoError(t, err)
	assert.ErrorContains(t, varianttest.Check(r, varianttest.Rolls(0)), "would check nothing")
}

func ExampleCheck() {
	rules, err := ludo.New(ludo.Maedn, ludo.Players(2))
	if err != nil {
		panic(err)
	}
	fmt.Println(varianttest.Check(rules, varianttest.Rolls(500)))
	// Output: <nil>
}

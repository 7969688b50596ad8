package solver_test

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/ai/internal/solver"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	_ "github.com/homeward-go/homeward/examples/ur"
	_ "github.com/homeward-go/homeward/family"
	"github.com/homeward-go/homeward/internal/proptest"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

// tiny is a stranger's game on a board of six places, with dice of two faces.
var tiny = variant.Register(variant.Definition{
	Name:  "tiny",
	Title: "A tiny race",
	Settings: []variant.Setting{
		{Key: "dice", Kind: variant.Number, Min: 1, Max: 2, Default: "1", Help: "How many dice."},
		{Key: "combine", Kind: variant.Number, Min: 0, Max: 2, Default: "0", Help: "How two dice combine."},
		{Key: "full-roll", Kind: variant.Switch, Default: "off", Help: "Every die must be played."},
		{Key: "weight", Kind: variant.Number, Min: 1, Max: 1_000_000, Default: "1", Help: "How much likelier a 2 is than a 1."},
		{Key: "parking", Kind: variant.Switch, Default: "off", Help: "Three parking places take the goal's place."},
	},
	Defaults: []variant.Option{variant.Set("tokens", "2")},
	Build: func(c variant.Config) (variant.Spec, error) {
		cross := board.Cross{Arms: 2, Arm: 2, Exit: 3}
		if c.On("parking") {
			cross.Column, cross.Parking = 3, true
		}
		b, err := cross.Board()
		spec := variant.Spec{Board: b, Dice: dice.Set{N: c.Int("dice"), Low: 1, High: 2}, FullRoll: c.On("full-roll")}
		if c.Int("weight") > 1 {
			spec.Dice.Weights = dice.WeightsOf(1, c.Int("weight"))
		}
		if c.Int("dice") == 2 {
			spec.Combine = variant.Combining(c.Int("combine"))
		}
		return spec, err
	},
})

func onLanding(do func(s variant.State, p variant.Path, l *variant.Landing)) variant.Rule {
	return variant.Rule{Land: func(_ variant.Rules, s variant.State, p variant.Path, l variant.Landing) variant.Landing {
		do(s, p, &l)
		return l
	}}
}

func refusing(when func(s variant.State, p variant.Path) bool) variant.Rule {
	refused := variant.NewReason("refused", "it is refused")
	return variant.Rule{Allow: func(_ variant.Rules, s variant.State, p variant.Path) error {
		if when(s, p) {
			return refused
		}
		return nil
	}}
}

func afterMove(do func(s variant.State, p variant.Path) variant.Change) variant.Rule {
	return variant.Rule{AfterMove: func(_ variant.Rules, s variant.State, p variant.Path) variant.Change { return do(s, p) }}
}

func when(holds bool, c variant.Change) variant.Change {
	if holds {
		return c
	}
	return variant.Change{}
}

var tally = variant.Fact{Key: "tally", Max: 1<<31 - 1}

// counting returns a rule by which each move sets the tally.
func counting(next func(n int, p variant.Path) int) variant.Rule {
	rule := afterMove(func(s variant.State, p variant.Path) variant.Change {
		return variant.Change{Facts: s.Facts().With(tally, next(s.Facts().Get(tally), p))}
	})
	rule.Facts = []variant.Fact{tally}
	return rule
}

var (
	captureBonus = afterMove(func(_ variant.State, p variant.Path) variant.Change {
		return when(p.Captures() != 0, variant.Change{Bonus: 2})
	})
	// Every other landing on place 2 earns a roll, by a wide fact.
	memo = variant.Rule{Facts: []variant.Fact{tally}, AfterMove: func(_ variant.Rules, s variant.State, p variant.Path) variant.Change {
		c := when(s.Facts().Get(tally) != 0, variant.Change{Then: variant.RollLater})
		c.Facts = s.Facts().With(tally, tally.Max-s.Facts().Get(tally))
		return when(p.To() == 2, c)
	}}
	// A token on place 1 never moves again, so both seats may get stuck.
	quicksand = refusing(func(_ variant.State, p variant.Path) bool { return p.From() == 1 })
	// A token that lands on place 2 goes back to 1 with a bonus of 1, and so
	// may go round for ever within one roll.
	treadmill = variant.Rule{
		Land: func(_ variant.Rules, _ variant.State, p variant.Path, l variant.Landing) variant.Landing {
			if p.To() == 2 {
				l.Next, l.To = variant.Return, 1
			}
			return l
		},
		AfterMove: func(_ variant.Rules, _ variant.State, p variant.Path) variant.Change {
			return when(p.Last().Motion == variant.Return, variant.Change{Bonus: 1})
		},
	}
)

func problem(r variant.Rules) solver.Problem {
	return solver.Problem{Rules: r, Start: r.Start(), Memory: 1 << 28, Report: func(solver.Progress) {}}
}

func solve(t require.TestingT, r variant.Rules) *solver.Table { return solveProblem(t, problem(r)) }

func mirrored(r variant.Rules) solver.Problem {
	p := problem(r)
	p.Mirrored = true
	return p
}

func solveProblem(t require.TestingT, p solver.Problem) *solver.Table {
	table, err := solver.Solve(context.Background(), p)
	require.NoError(t, err)
	return table
}

func parse(t require.TestingT, text string) variant.Rules {
	r, err := variant.Parse(text)
	require.NoError(t, err)
	return r
}

func newTiny(t require.TestingT, opts ...variant.Option) variant.Rules {
	r, err := tiny.New(opts...)
	require.NoError(t, err)
	return r
}

// agreesWithOracle checks every reachable state, in every phase and order of tokens.
func agreesWithOracle(t require.TestingT, r variant.Rules) *solver.Table {
	table, o := solve(t, r), newOracle(r, r.Start())
	for _, seat := range r.Seats() {
		for i, want := range o.chances(seat) {
			if got := table.Chance(o.states[i], seat); !(math.Abs(got-want) <= solver.Tolerance) {
				require.Failf(t, "wrong chance", "%v has %v in %v, not %v", seat, want, o.states[i], got)
			}
		}
	}
	positions := map[variant.State]bool{}
	for _, s := range o.states {
		if s.Phase() == variant.Rolling {
			positions[r.Canonical(s)] = true
		}
	}
	require.Equal(t, len(positions), table.Positions())
	return table
}

func TestPresetsAgreeWithTheOracle(t *testing.T) {
	for _, text := range []string{
		"ur tokens=1",
		"ludo/maedn seats=yellow,green tokens=1 tries=3 third=last-moved",
		"aeroplane players=2 tokens=1",
	} {
		t.Run(text, func(t *testing.T) { agreesWithOracle(t, parse(t, text)) })
	}
}

func TestHouseRulesAgreeWithTheOracle(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		var opts []variant.Option
		draw := func(key string, values ...string) string {
			value := rapid.SampledFrom(values).Draw(t, key)
			opts = append(opts, variant.Set(key, value))
			return value
		}
		if draw("dice", "2", "1") == "2" {
			draw("tokens", "1")
			draw("again", "doubles", "doubles,capture", "never")
			draw("third", "moved", "last-moved", "furthest", "lose-turn", "off")
			draw("combine", "0", "1", "2")
			draw("full-roll", "on", "off")
		} else {
			draw("again", "capture,goal", "never")
			draw("to-win", "all", "1")
			draw("weight", "1", "3")
		}
		draw("finish", "exact", "any")
		draw("rounds", "off", "1", "4")
		draw("head-start", "off", "on")
		draw("tries", "1", "3")
		for i, rule := range []variant.Rule{captureBonus, quicksand} {
			if rapid.Bool().Draw(t, fmt.Sprint("rule ", i)) {
				opts = append(opts, variant.With(rule))
			}
		}
		agreesWithOracle(t, newTiny(t, opts...))
	})
}

func TestSeveralMovesInARoll(t *testing.T) {
	agreesWithOracle(t, newTiny(t, variant.Set("dice", "2"), variant.Set("again", "doubles"), variant.Set("third", "moved"),
		variant.Set("combine", "2"), variant.With(captureBonus)))
}

func TestMemo(t *testing.T) {
	agreesWithOracle(t, newTiny(t, variant.With(memo)))
}

func TestManyTokensAndAWideMemo(t *testing.T) {
	r := newTiny(t, variant.Set("tokens", "6"), variant.With(memo))
	start, err := variant.ParseState(r, "red=-,-,4,4,4,4 yellow=-,-,4,4,4,4 turn=red")
	require.NoError(t, err)
	p := problem(r)
	p.Start = start
	table, err := solver.Solve(context.Background(), p)
	require.NoError(t, err)

	o := newOracle(r, start)
	for i, want := range o.chances(board.Red) {
		require.InDelta(t, want, table.Chance(o.states[i], board.Red), solver.Tolerance)
	}
}

func TestGamesThatMayNeverEnd(t *testing.T) {
	for name, rule := range map[string]variant.Rule{"between rolls": quicksand, "within a roll": treadmill} {
		t.Run(name, func(t *testing.T) {
			r := newTiny(t, variant.With(rule))
			table := agreesWithOracle(t, r)
			assert.Less(t, table.Chance(r.Start(), board.Red)+table.Chance(r.Start(), board.Yellow), 0.99)
		})
	}
}

// Here each sweep gains so little that a small last step says nothing.
func TestTheErrorIsBoundedInASlowGame(t *testing.T) {
	const streak = 9
	// A seat wins with nine 1s in a row, of its own and its rival's.
	rule := counting(func(n int, p variant.Path) int { return (n + 1) * max(0, 1-int(p.Leg(0).To)) })
	rule.Land = func(variant.Rules, variant.State, variant.Path, variant.Landing) variant.Landing {
		return variant.Landing{Next: variant.Return, To: board.Yard}
	}
	rule.Finished = func(_ variant.Rules, s variant.State, _ board.Seat) bool { return s.Facts().Get(tally) == streak }
	r := newTiny(t, variant.Set("tokens", "1"), variant.With(rule))
	want := newOracle(r, r.Start()).chances(board.Red)[0]
	p, sweeps := problem(r), 0
	p.Report = func(now solver.Progress) { sweeps = now.Sweeps }
	table, err := solver.Solve(context.Background(), p)
	require.NoError(t, err)
	assert.InDelta(t, want, table.Chance(r.Start(), board.Red), solver.Tolerance)
	assert.Greater(t, sweeps, 100)
}

func TestARollWithoutBoundIsRefused(t *testing.T) {
	counter := counting(func(n int, _ variant.Path) int { return n + 1 })
	_, err := solver.Solve(context.Background(), problem(newTiny(t, variant.With(treadmill), variant.With(counter))))
	require.ErrorIs(t, err, solver.ErrTooLarge)
	assert.ErrorContains(t, err, "one roll passes through over 4096 states")
}

func TestMirroredGames(t *testing.T) {
	for _, r := range []variant.Rules{
		parse(t, "ur tokens=1"),
		parse(t, "ludo/maedn players=2 tokens=1 tries=3 third=last-moved"),
		newTiny(t, variant.Set("dice", "2"), variant.Set("again", "doubles"), variant.Set("third", "moved")),
	} {
		whole, half, o := solve(t, r), solveProblem(t, mirrored(r)), newOracle(r, r.Start())
		assert.Equal(t, whole.Positions(), 2*half.Positions(), r)
		for _, s := range o.states {
			require.InDelta(t, whole.Chance(s, board.Red), half.Chance(s, board.Red), solver.Tolerance, s)
		}
	}
}

func TestAFalsePromiseOfMirroringIsCaught(t *testing.T) {
	favour := afterMove(func(s variant.State, p variant.Path) variant.Change {
		return when(s.Turn() == board.Red && p.To() == 2, variant.Change{Then: variant.RollLater})
	})
	for _, opt := range []variant.Option{variant.With(favour), variant.Set("rounds", "3")} {
		_, err := solver.Solve(context.Background(), mirrored(newTiny(t, opt)))
		assert.ErrorContains(t, err, "do not treat the seats alike")
	}
}

func TestCoresDoNotChangeTheResult(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	r := parse(t, "ur tokens=2")
	alone := solve(t, r)
	runtime.GOMAXPROCS(5)
	solver.ShareEveryStage(t)
	shared := solve(t, r)
	for seed := range uint64(2000) {
		s, _ := r.Playout(r.Start(), seed, int(seed%40))
		require.Equal(t, alone.Chance(s, board.Red), shared.Chance(s, board.Red), "%v", s)
	}
}

func TestCancelling(t *testing.T) {
	for name, when := range map[string]func(solver.Progress) bool{
		"exploring": func(p solver.Progress) bool { return p.Positions > 100 && p.Sweeps == 0 },
		"sweeping":  func(p solver.Progress) bool { return p.Sweeps == 2 },
	} {
		t.Run(name, func(t *testing.T) {
			ctx, cancel := context.WithCancel(context.Background())
			defer cancel()
			p := problem(parse(t, "aeroplane players=2 tokens=1"))
			p.Report = func(now solver.Progress) {
				assert.NoError(t, ctx.Err(), "it went on")
				if when(now) {
					cancel()
				}
			}
			_, err := solver.Solve(ctx, p)
			assert.ErrorIs(t, err, context.Canceled)
		})
	}
}

func BenchmarkSolve(b *testing.B) {
	r := parse(b, "ur tokens=3")
	for range b.N {
		solve(b, r)
	}
}

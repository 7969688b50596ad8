package ai_test

import (
	"context"
	"io"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	_ "github.com/homeward-go/homeward/examples/ur"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func solveRules(t *testing.T, text string) variant.Rules {
	t.Helper()
	r, err := variant.Parse(text)
	require.NoError(t, err)
	return r
}

func solveState(t *testing.T, r variant.Rules, text string) variant.State {
	t.Helper()
	s, err := variant.ParseState(r, text)
	require.NoError(t, err)
	return s
}

func TestSolveAnEndingWorkedOnPaper(t *testing.T) {
	// Each seat needs a 1, so the first wins 1/6 + (5/6)²/6 + ... = 6/11.
	r := solveRules(t, "ludo/classic players=2 again=never")
	s := solveState(t, r, "red=56,55,56,56 blue=56,56,56,55 turn=red")
	var last ai.SolveProgress
	solution, err := ai.Solve(context.Background(), r, ai.SolveFrom(s), ai.SolveReporting(func(p ai.SolveProgress) { last = p }))
	require.NoError(t, err)

	assert.InDelta(t, 6.0/11, solution.Chance(s, board.Red), 1e-7)
	assert.InDelta(t, 5.0/11, solution.Chance(s, board.Blue), 1e-7)
	assert.Equal(t, 2, solution.Positions())
	assert.Equal(t, 2, last.Positions)
	assert.LessOrEqual(t, last.Gap, 1e-7)

	assert.InDelta(t, 1, solution.Chance(r.Roll(s, dice.Of(1), nil), board.Red), 0, "about to win")
	assert.InDelta(t, 1, solution.Chance(r.Resign(s, board.Red, nil), board.Blue), 0, "over")
	assert.Zero(t, solution.Chance(s, board.Green), "not in play")
	assert.True(t, math.IsNaN(solution.Chance(r.Start(), board.Red)), "not reachable")

	early := r.Roll(r.Start(), dice.Of(6), nil)
	assert.True(t, math.IsNaN(solution.Chance(early, board.Red)), "not reachable")
	_, err = solution.Choose(context.Background(), ai.Turn{Rules: r, State: early, Moves: r.AppendMoves(nil, early)})
	assert.ErrorContains(t, err, "does not reach")
}

func TestSolveFromAnyPhase(t *testing.T) {
	r := solveRules(t, "ludo/classic players=2 again=never")
	s := solveState(t, r, "red=56,54,56,56 blue=56,56,56,55 turn=red")
	for want, from := range map[float64]variant.State{
		5.0 / 11: r.Roll(s, dice.Of(1), nil),
		1:        r.Roll(s, dice.Of(2), nil),
		0:        r.Resign(s, board.Red, nil),
	} {
		solution, err := ai.Solve(context.Background(), r, ai.SolveFrom(from))
		require.NoError(t, err)
		assert.InDelta(t, want, solution.Chance(from, board.Red), 1e-7, "%v", from)
	}
}

func TestSolveRefuses(t *testing.T) {
	small := solveRules(t, "ur tokens=1")
	for want, c := range map[string]struct {
		rules  variant.Rules
		option ai.SolveOption
	}{
		"no rules":                 {},
		"has 4: add players=2":     {rules: solveRules(t, "ludo")},
		"must be above 0":          {small, ai.SolveWithin(0)},
		"too large to solve in":    {small, ai.SolveWithin(1000)},
		"does not fit the rules":   {small, ai.SolveFrom(solveRules(t, "ludo").Start())},
		"the position to solve fr": {small, ai.SolveFrom(variant.State{})},
	} {
		_, err := ai.Solve(context.Background(), c.rules, c.option)
		assert.ErrorContains(t, err, want)
	}
	_, err := ai.Solve(context.Background(), small, ai.SolveWithin(1000))
	assert.ErrorIs(t, err, ai.ErrTooLarge)
}

func TestSolutionWinsAsOftenAsItSays(t *testing.T) {
	r := solveRules(t, "ur tokens=2")
	solution, err := ai.Solve(context.Background(), r)
	require.NoError(t, err)
	// Red is so far behind that a chance of a half would not pass.
	start := solveState(t, r, "red=-,- yellow=-,7 turn=red")
	const games = 3000
	redWins := func(red, yellow ai.Bot) (share float64) {
		random := rand.New(rand.NewPCG(1, 2))
		for range games {
			s := start
			for s.Phase() != variant.Over {
				if s.Phase() == variant.Rolling {
					s = r.Roll(s, r.Dice().Roll(random.IntN(r.Dice().Ways())), nil)
					continue
				}
				m, err := []ai.Bot{red, yellow}[s.Turn()].Choose(context.Background(), ai.Turn{Rules: r, State: s, Moves: r.AppendMoves(nil, s), Rand: random})
				require.NoError(t, err)
				s = r.Move(s, m, nil)
			}
			if s.Won(board.Red) {
				share += 1.0 / games
			}
		}
		return share
	}
	chance, margin := solution.Chance(start, board.Red), 3*math.Sqrt(0.25/games)
	assert.Less(t, chance, 0.4)
	assert.InDelta(t, chance, redWins(solution, solution), margin)
	assert.Greater(t, redWins(solution, ai.Random{}), chance+margin)
	assert.Less(t, redWins(ai.Random{}, solution), chance-margin)
}

func TestSolutionPlaysOnlyItsOwnGame(t *testing.T) {
	solution, err := ai.Solve(context.Background(), solveRules(t, "ur tokens=1"))
	require.NoError(t, err)
	choose := func(text string) error {
		r := solveRules(t, text)
		s := r.Roll(r.Start(), dice.Of(1, 1, 0, 0), nil)
		_, err := solution.Choose(context.Background(), ai.Turn{Rules: r, State: s, Moves: r.AppendMoves(nil, s)})
		return err
	}
	require.NoError(t, choose("ur tokens=1"))
	assert.ErrorContains(t, choose("ur tokens=1 rosettes=off"), "cannot play")
}

func TestAnalystRefusesWhatASolutionDoesNotKnow(t *testing.T) {
	ctx, r := context.Background(), solveRules(t, "aeroplane players=2 tokens=1")
	solution, err := ai.Solve(ctx, r)
	require.NoError(t, err)
	analyst := ai.Analyst{Evaluator: solution}

	_, err = analyst.Chances(ctx, r, solveState(t, r, "red=17 blue=- turn=red"))
	assert.ErrorContains(t, err, "cannot judge red=17")

	other := solveRules(t, "aeroplane players=2 tokens=1 takeoff=even")
	_, err = analyst.Chances(ctx, other, other.Start())
	assert.ErrorContains(t, err, "knows only the game that it solved")
	_, err = analyst.Rank(ctx, other, solveState(t, other, "red=- blue=- turn=red counts=2"))
	assert.ErrorContains(t, err, "knows only the game that it solved")
}

func TestANilSolutionKnowsNothing(t *testing.T) {
	r := solveRules(t, "ur tokens=1")
	s := r.Roll(r.Start(), dice.Of(1, 1, 0, 0), nil)
	for _, solution := range []*ai.Solution{nil, {}} {
		_, err := solution.Choose(context.Background(), ai.Turn{Rules: r, State: s, Moves: r.AppendMoves(nil, s)})
		require.ErrorContains(t, err, "there is no solution")
		require.ErrorContains(t, solution.Save(io.Discard), "there is no solution")
		assert.True(t, math.IsNaN(solution.Chance(s, board.Red)))
		assert.True(t, math.IsNaN(solution.Evaluate(r, s)[board.Red]))
		assert.Zero(t, solution.Positions())
		assert.Zero(t, solution.Rules())
	}
}

package ai_test

import (
	"context"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// With one face in six to win, the seat to roll wins 6 times in 11.
func TestChancesOfALastRace(t *testing.T) {
	r := rulesOf(t, "ludo/classic players=2")
	s := stateOf(t, r, "red=56,56,56,55 blue=56,56,56,55 turn=red")
	for _, a := range []ai.Analyst{{}, {Depth: 16}, {Evaluator: ai.Rollout{Playouts: 5000}}} {
		chances, err := a.Chances(context.Background(), r, s)
		require.NoError(t, err)
		assert.InDelta(t, 6.0/11, chances[board.Red], 0.04, "%+v", a)
	}
	won, err := ai.Analyst{}.Chances(context.Background(), r, r.Roll(s, dice.Of(1), nil))
	require.NoError(t, err)
	assert.Equal(t, ai.Chances{board.Red: 1}, won)
}

func TestRankListsEveryMoveBestFirst(t *testing.T) {
	r := rulesOf(t, "ludo")
	for _, s := range choices(r, 1, 30) {
		ranked, err := ai.Analyst{}.Rank(context.Background(), r, s)
		require.NoError(t, err)
		var moves []variant.Move
		var losses []float64
		for _, m := range ranked {
			moves, losses = append(moves, m.Move), append(losses, m.Loss)
		}
		assert.ElementsMatch(t, r.AppendMoves(nil, s), moves)
		assert.IsNonDecreasing(t, losses)
		assert.Zero(t, losses[0])
	}
}

// Under exact analysis, luck and errors account for the whole result.
func TestReviewAddsUp(t *testing.T) {
	ctx := context.Background()
	g := gameOf(t, "ur tokens=2", 3)
	solution, err := ai.Solve(ctx, g.Rules())
	require.NoError(t, err)
	require.NoError(t, ai.Play(ctx, g, seeded(1), 1000, solution, ai.Random{}))
	review, err := ai.Analyst{Evaluator: solution}.Review(ctx, g)
	require.NoError(t, err)

	perfect, random := review.Seats[0], review.Seats[1]
	assert.Zero(t, perfect.Errors)
	assert.Positive(t, perfect.Choices)
	assert.Positive(t, random.Errors)
	require.Len(t, review.Steps, g.Number())
	end := review.Steps[len(review.Steps)-1].Chances
	assert.InDelta(t, end[board.Red], review.Start[board.Red]+perfect.Luck+random.Loss, 1e-4)
	assert.InDelta(t, end[board.Yellow], review.Start[board.Yellow]+random.Luck-random.Loss, 1e-4)
}

func TestReviewOfUnusualGames(t *testing.T) {
	ctx := context.Background()
	g := gameOf(t, "aeroplane play-on=on", 1)
	review, err := ai.Analyst{}.Review(ctx, g)
	require.NoError(t, err)
	assert.Empty(t, review.Steps)
	assert.InDelta(t, 0.25, review.Start[board.Red], 0.05)

	_, err = g.Resign(board.Yellow)
	require.NoError(t, err)
	require.NoError(t, ai.Play(ctx, g, seeded(1), 10_000, ai.Random{}))
	review, err = ai.Analyst{}.Review(ctx, g)
	require.NoError(t, err)
	winner, _ := g.State().Winner()
	playedOn := 0
	for _, step := range review.Steps {
		assert.Zero(t, step.Chances[board.Yellow])
		if step.Action.Before.Rank(winner) == 1 {
			playedOn++
			assert.Equal(t, 1.0, step.Chances[winner])
			assert.Zero(t, step.Luck[winner])
		}
	}
	assert.Positive(t, playedOn)
}

// Red takes second place at once with 66 by 5 and 70 by 1.
func TestPlayGoesOnForTheBestPlaceLeft(t *testing.T) {
	ctx, r := hurried{context.Background()}, rulesOf(t, "ludo/parcheesi players=3 play-on=on tokens=2")
	start := stateOf(t, r, "red=66,70 yellow=71,68 blue=71,71 turn=red")
	g, err := variant.NewGame(r, variant.WithStart(start))
	require.NoError(t, err)
	_, err = g.RollAs(dice.Of(1, 5))
	require.NoError(t, err)
	isBlunder := func(m variant.Move) bool { return m.From() == 66 && m.To() == 67 }
	for _, bot := range thinkers {
		m, err := bot.Choose(ctx, turnAt(r, g.State()))
		require.NoError(t, err)
		assert.False(t, isBlunder(m), bot)
	}
	ranked, err := ai.Analyst{}.Rank(ctx, r, g.State())
	require.NoError(t, err)
	worst := ranked[len(ranked)-1]
	require.True(t, isBlunder(worst.Move))
	assert.Greater(t, worst.Loss, 0.3)

	_, err = g.Move(worst.Move)
	require.NoError(t, err)
	review, err := ai.Analyst{}.Review(ctx, g)
	require.NoError(t, err)
	assert.Positive(t, review.Steps[0].Luck[board.Red])
	assert.Greater(t, review.Steps[1].Loss, 0.3)
	assert.Equal(t, 1, review.Seats[0].Errors)
	assert.Equal(t, ai.Chances{board.Blue: 1}, review.Steps[1].Chances)
}

func TestAnotherGamesStateIsRefused(t *testing.T) {
	ctx := context.Background()
	r := rulesOf(t, "ludo/maedn")
	e := ai.NewEncoding(r)
	for text, position := range map[string]string{
		"ludo/maedn players=2": "red=1,5,-,- blue=-,-,-,-",
		"ludo/maedn tokens=2":  "red=1,5 yellow=-,- blue=-,- green=-,-",
		"ludo/maedn rounds=9":  "red=1,5,-,- yellow=-,-,-,- blue=-,-,-,- green=-,-,-,-",
		"ludo/maedn teams=on":  "red=1,5,-,- yellow=-,-,-,- blue=-,-,-,- green=-,-,-,-",
		"aeroplane":            "red=2,50,-,- yellow=-,-,-,- blue=-,-,-,- green=-,-,-,-",
	} {
		other := rulesOf(t, text)
		s := other.Roll(stateOf(t, other, position+" turn=red"), dice.Of(2), nil)
		_, err := ai.Analyst{}.Chances(ctx, r, s)
		assert.ErrorContains(t, err, "another game", text)
		_, err = ai.Analyst{}.Rank(ctx, r, s)
		assert.ErrorContains(t, err, "another game", text)
		for _, bot := range thinkers {
			_, err = bot.Choose(ctx, ai.Turn{Rules: r, State: s, Moves: other.AppendMoves(nil, s)})
			assert.ErrorContains(t, err, "another game", "%v, %s", bot, text)
		}
		for _, evaluator := range []ai.Evaluator{ai.Heuristic{}, ai.Expert{}, ai.Rollout{}} {
			assert.True(t, math.IsNaN(evaluator.Evaluate(r, s)[board.Red]), "%T, %s", evaluator, text)
		}
		assert.NotContains(t, e.AppendMask(nil, s), true)
		assert.Zero(t, slices.Max(e.AppendObservation(nil, s, board.Red)))
	}

	// This one has the right shape, but two tokens where one may stand.
	crowded := stateOf(t, rulesOf(t, "ludo/classic"), "red=5,5,-,- yellow=-,-,-,- blue=-,-,-,- green=-,-,-,- turn=red")
	for _, s := range []variant.State{crowded, {}} {
		_, err := ai.Analyst{}.Chances(ctx, r, s)
		assert.ErrorContains(t, err, "another game")
	}
}

func TestReviewOfEveryKindOfGame(t *testing.T) {
	ctx := context.Background()
	for _, text := range []string{"yut players=2", "chowka players=2", "wahoo", "pachisi", "ludo/points", "ludo/quick", "aeroplane players=2 tokens=1 flight=optional bank=on"} {
		g := gameOf(t, text, 1)
		require.ErrorIs(t, ai.Play(ctx, g, seeded(1), 30, ai.Expert{Depth: 1}), ai.ErrLimit, text)
		_, err := g.Pass()
		require.NoError(t, err)
		_, err = g.EndOnScore(nil)
		require.NoError(t, err)
		review, err := ai.Analyst{}.Review(ctx, g)
		require.NoError(t, err, text)
		winner, _ := g.State().Winner()
		assert.Equal(t, 1.0, review.Steps[len(review.Steps)-1].Chances[winner], text)
		for _, seat := range review.Seats {
			assert.InDelta(t, 0, seat.Loss, 1e-6, "%s: the analyst is the same bot", text)
		}
	}
}

func TestAnalystErrors(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	g := gameOf(t, "ur", 1)
	_, err := ai.Analyst{}.Chances(ctx, variant.Rules{}, variant.State{})
	assert.ErrorContains(t, err, "no rules")
	_, err = ai.Analyst{Depth: -1}.Rank(ctx, g.Rules(), g.State())
	assert.ErrorContains(t, err, "depth")
	_, err = ai.Analyst{}.Review(ctx, nil)
	assert.ErrorContains(t, err, "no game")
	cancel()
	_, err = ai.Analyst{}.Review(ctx, g)
	assert.ErrorIs(t, err, context.Canceled)
}

package ai_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

func gameOf(t testing.TB, rules string, seed uint64) *variant.Game {
	t.Helper()
	g, err := variant.NewGame(rulesOf(t, rules), variant.WithDice(dice.Seeded(seed)))
	require.NoError(t, err)
	return g
}

func TestPlayStopsAndGoesOn(t *testing.T) {
	ctx, rng := context.Background(), seeded(1)
	whole, parts := gameOf(t, "aeroplane", 1), gameOf(t, "aeroplane", 1)
	require.NoError(t, ai.Play(ctx, whole, seeded(1), 10_000, ai.Easy))
	assert.Equal(t, variant.Over, whole.State().Phase())

	require.ErrorIs(t, ai.Play(ctx, parts, rng, 50, ai.Easy), ai.ErrLimit)
	assert.Equal(t, 50, parts.Rolls())
	require.NoError(t, ai.Play(ctx, parts, rng, whole.Rolls()-50, ai.Easy))
	assert.Equal(t, whole.State(), parts.State())
}

func TestPlayWaitsForAPerson(t *testing.T) {
	g := gameOf(t, "ludo players=2", 1)
	require.NoError(t, ai.Play(context.Background(), g, nil, 100, ai.Random{}, nil))
	assert.Equal(t, board.Blue, g.State().Turn())
	assert.Equal(t, variant.Rolling, g.State().Phase())
}

func TestPlayEndsAStuckGame(t *testing.T) {
	r := rulesOf(t, "ludo enter=2,4,5,6 players=2")
	stuck := stateOf(t, r, "red=0,0,-,-,- blue=0,0,-,-,- turn=red")
	for _, bot := range []ai.Bot{ai.Medium, nil} {
		g, err := variant.NewGame(r, variant.WithStart(stuck))
		require.NoError(t, err)
		require.NoError(t, ai.Play(context.Background(), g, nil, 0, bot))
		assert.True(t, g.State().Won(board.Blue), "of equal scores, the later seat")
		actions := slices.Collect(g.Actions())
		require.Len(t, actions, 1)
		assert.ErrorIs(t, *actions[0].Reason, variant.ErrStuck)

		review, err := ai.Analyst{}.Review(context.Background(), g)
		require.NoError(t, err)
		assert.Equal(t, ai.Chances{board.Blue: 1}, review.Start)
	}
	assert.Equal(t, ai.Chances{board.Blue: 1}, ai.Rollout{Playouts: 2}.Evaluate(r, stuck))
}

func TestNilBotsAndEvaluatorsAreRefused(t *testing.T) {
	ctx, g := context.Background(), gameOf(t, "ur", 1)
	failed, err := ai.Solve(ctx, variant.Rules{})
	require.Error(t, err)
	turn := turnAt(g.Rules(), choices(g.Rules(), 1, 1)[0])
	for _, bot := range []ai.Bot{ai.BotFunc(nil), failed, (*ai.Expert)(nil)} {
		assert.ErrorContains(t, ai.Play(ctx, g, nil, 100, ai.Easy, bot), "yellow's bot is a nil")
	}
	_, err = ai.BotFunc(nil).Choose(ctx, turn)
	assert.ErrorContains(t, err, "nil")
	for _, e := range []ai.Evaluator{ai.EvaluatorFunc(nil), failed} {
		_, choose := ai.Expectimax{Evaluator: e}.Choose(ctx, turn)
		_, chances := ai.Analyst{Evaluator: e}.Chances(ctx, turn.Rules, turn.State)
		_, rank := ai.Analyst{Evaluator: e}.Rank(ctx, turn.Rules, turn.State)
		_, review := ai.Analyst{Evaluator: e}.Review(ctx, g)
		for _, err := range []error{choose, chances, rank, review} {
			assert.ErrorContains(t, err, "evaluator is a nil")
		}
	}
	assert.Zero(t, g.Number())
}

func TestPlayErrors(t *testing.T) {
	play := func(ctx context.Context, bots ...ai.Bot) error {
		return ai.Play(ctx, gameOf(t, "ur", 1), nil, 100, bots...)
	}
	answer := func(err error) ai.Bot {
		return ai.BotFunc(func(context.Context, ai.Turn) (variant.Move, error) { return variant.Move{}, err })
	}
	ctx, cancel := context.WithCancel(context.Background())
	broken := errors.New("broken")
	assert.ErrorIs(t, play(ctx, answer(broken)), broken)
	assert.ErrorContains(t, play(ctx, ai.Random{}, answer(nil)), "yellow")
	assert.ErrorContains(t, play(ctx), "0 bots for 2 seats")
	assert.ErrorContains(t, ai.Play(ctx, nil, nil, 1, ai.Easy), "no game")
	assert.ErrorContains(t, ai.Play(ctx, new(variant.Game), nil, 1, ai.Easy), "no game")
	cancel()
	assert.ErrorIs(t, play(ctx, ai.Random{}), context.Canceled)
}

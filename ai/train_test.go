package ai_test

import (
	"context"
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func TestTrainingComesNearTheSolution(t *testing.T) {
	ctx, r := context.Background(), rulesOf(t, "ur tokens=1")
	solution, err := ai.Solve(ctx, r)
	require.NoError(t, err)
	distance := func(effort float64) (sum float64) {
		w, err := ai.Trainer{Effort: effort, Afresh: true}.Train(ctx, r)
		require.NoError(t, err)
		for seed := range uint64(50) {
			if s, _ := r.Playout(r.Start(), seed, 8); s.Phase() == variant.Rolling {
				sum += math.Pow(w.Evaluate(r, s)[board.Red]-solution.Chance(s, board.Red), 2)
			}
		}
		return sum
	}
	assert.Less(t, distance(0.004), distance(1e-9)/3)
}

func TestTrainedWeightsAreSavedAndUsed(t *testing.T) {
	ctx := context.Background()
	unnamed, err := ludo.New(ludo.Classic, ludo.Players(2), ludo.With(winsWith(1, 10)))
	require.NoError(t, err)
	var done []float64
	w, err := ai.Trainer{Effort: 0.002, Report: func(p ai.TrainProgress) { done = append(done, p.Done) }}.Train(ctx, unnamed)
	require.NoError(t, err)
	require.IsIncreasing(t, done)
	assert.Equal(t, 1.0, done[len(done)-1])

	ur := rulesOf(t, "ur tokens=1")
	both, err := ai.Trainer{Effort: 0.002, From: w}.Train(ctx, ur)
	require.NoError(t, err)
	file, err := both.MarshalBinary()
	require.NoError(t, err)
	loaded, err := ai.LoadWeights(file)
	require.NoError(t, err)

	own, other := ai.Expert{Weights: w}, ai.Expert{Weights: loaded}
	assert.Equal(t, own.Evaluate(unnamed, unnamed.Start()), other.Evaluate(unnamed, unnamed.Start()), "From is kept")
	assert.Equal(t, ai.Expert{}.Evaluate(ur, ur.Start()), own.Evaluate(ur, ur.Start()), "no network fits")
	assert.NotEqual(t, own.Evaluate(ur, ur.Start()), other.Evaluate(ur, ur.Start()))
	chances, err := ai.Analyst{Evaluator: loaded}.Chances(ctx, ur, ur.Start())
	require.NoError(t, err)
	assert.Equal(t, both.Evaluate(ur, ur.Start()), chances)

	assert.NotEqual(t, own.String(), other.String())
	_, err = ai.Parse(fmt.Sprint(own))
	assert.ErrorContains(t, err, "weights")
}

func TestTrainerErrors(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	r := rulesOf(t, "ur")
	fault := func(_ *ai.Weights, err error) error { return err }
	assert.ErrorContains(t, fault(ai.Trainer{}.Train(ctx, variant.Rules{})), "no rules")
	for _, effort := range []float64{-1, math.NaN(), math.Inf(1)} {
		assert.ErrorContains(t, fault(ai.Trainer{Effort: effort}.Train(ctx, r)), "effort")
	}
	assert.ErrorContains(t, fault(ai.Trainer{}.TrainGeneral(ctx)), "no game")
	cancel()
	assert.ErrorIs(t, fault(ai.Trainer{}.Train(ctx, r)), context.Canceled)
	assert.ErrorIs(t, fault(ai.Trainer{}.TrainGeneral(ctx, r)), context.Canceled)
}

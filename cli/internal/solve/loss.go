package solve

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"runtime"
	"sync"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

const (
	minGames = 30 // fewer would not support a normal interval
	maxGames = 10_000_000
	maxRolls = 10_000
)

// A trial sets a bot against perfect play.
type trial struct {
	rules    variant.Rules
	solution *ai.Solution
	bot      ai.Bot
	seed     uint64
}

// losses plays games on all cores, and returns the loss in each.
func (t trial) losses(ctx context.Context, games int) ([]float64, error) {
	losses, faults := make([]float64, games), make([]error, runtime.GOMAXPROCS(0))
	var workers sync.WaitGroup
	for w := range faults {
		workers.Go(func() {
			for game := w; game < games && faults[w] == nil; game += len(faults) {
				losses[game], faults[w] = t.loss(ctx, game)
			}
		})
	}
	workers.Wait()
	return losses, cmp.Or(faults...)
}

// loss adds up how far each of the bot's moves in one game lowers its chance.
// On average that is how much less often it wins than perfect play would, and
// it varies far less than wins do, since the luck of the dice is not in it.
func (t trial) loss(ctx context.Context, game int) (loss float64, err error) {
	players := []ai.Bot{t.solution, t.solution}
	players[game%2] = ai.BotFunc(func(ctx context.Context, turn ai.Turn) (variant.Move, error) {
		m, err := t.bot.Choose(ctx, turn)
		if err == nil {
			seat := turn.State.Turn()
			loss += max(0, t.solution.Chance(turn.State, seat)-t.solution.Chance(t.rules.Move(turn.State, m, nil), seat))
		}
		return m, err
	})
	random := rand.New(rand.NewPCG(t.seed, uint64(game)))
	g, err := variant.NewGame(t.rules, variant.WithDice(dice.Seeded(random.Uint64())))
	if err != nil {
		return 0, err
	}
	if err := ai.Play(ctx, g, random, maxRolls, players...); err != nil && !errors.Is(err, ai.ErrLimit) {
		return 0, err
	}
	return loss, nil
}

// meanWithMargin returns the mean, and half the width of its 95% interval.
func meanWithMargin(sample []float64) (mean, margin float64) {
	n := float64(len(sample))
	for _, x := range sample {
		mean += x / n
	}
	var variance float64
	for _, x := range sample {
		variance += (x - mean) * (x - mean) / (n - 1)
	}
	// Student's t, to the first order in 1/n.
	return mean, (1.96 + 2.4/(n-1)) * math.Sqrt(variance/n)
}

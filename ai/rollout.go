package ai

import (
	"context"
	"math/rand/v2"

	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/variant"
)

const (
	defaultPlayouts = 1000
	maxPlayouts     = 10_000_000
	// A playout is given up after so many stretches of so many rolls.
	stretches, stretchRolls = 10, 1000
)

// Rollout is the evaluator that plays a position out many times with random
// moves, and counts who wins. It needs only the rules, but it is slow, and its
// chances are those of random players.
type Rollout struct {
	// Playouts is how many games it plays, up to ten million. Zero means 1000.
	Playouts int
}

// Evaluate returns each seat's share of the playouts. A position always gets
// the same dice, and so the same answer.
func (e Rollout) Evaluate(r variant.Rules, s variant.State) Chances { return evaluate(e, r, s) }

func (e Rollout) playAll(ctx context.Context, r variant.Rules, s variant.State) Chances {
	n := playouts(e.Playouts)
	race, seeds := search.RaceAt(r, s), rand.NewPCG(1, 1)
	var chances Chances
	for range n {
		if search.Expired(ctx) != nil {
			break
		}
		for seat, won := range playOut(r, race, s, seeds.Uint64()) {
			chances[seat] += won
		}
	}
	for seat := range chances {
		chances[seat] /= float64(n)
	}
	return chances
}

func playouts(n int) int {
	if n <= 0 {
		return defaultPlayouts
	}
	return min(n, maxPlayouts)
}

// playOut returns who wins the race in one random game. One that is stuck ends
// on score, and all share one that only goes on and on.
func playOut(r variant.Rules, race search.Race, s variant.State, seed uint64) Chances {
	for i := range uint64(stretches) {
		if s, _ = r.Playout(s, seed+i, stretchRolls); r.Stuck(s) {
			s = r.EndOnScore(s, nil)
		}
		if result, over := race.Result(s); over {
			return result
		}
	}
	return race.Even(r)
}

// Package thumb judges positions by rules of thumb: fixed ones for a plain race,
// and for any other game ones that it learns by playing. It is the judgement of
// the bot heuristic.
//
// Every processor gets the same bits from it; see package chart.
package thumb

import (
	"context"
	"sync"

	"github.com/homeward-go/homeward/ai/internal/chart"
	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/variant"
)

// For returns the evaluator that fits a game. It may have to learn the game
// first; see [Pupil.Learn].
func For(ctx context.Context, r variant.Rules) search.Evaluator {
	if chart.EndingOf(r).IsRace() {
		return races(r)
	}
	return pupils(r).Learn(ctx)
}

var scenes = sync.Pool{New: func() any { return new(chart.Scene) }}

// The weights of a race, in units of one token's whole way home. They were tuned
// by playing slightly different sets against each other.
const (
	outWorth   = 0.15 // of being out of the yard at all
	frontWorth = 0.2  // times the square of progress, so the leading token runs
	wallWorth  = 0.06 // of standing in a wall on the ring

	// The share of its worth that a token loses for each kind of danger.
	riskFirstCost = 1.18
	riskLaterCost = 0.24
	chasedCost    = 0.19
	// On a safe cell a chaser is welcome, since it will pass and be in range.
	ambushGain = 0.09

	// pointsPerToken turns worth into a score, of which one point multiplies
	// a seat's odds by e.
	pointsPerToken = 0.7
)

var races = variant.PerRules(func(r variant.Rules) search.Evaluator {
	c := chart.Of(r)
	return func(s variant.State) search.Chances {
		sc := scenes.Get().(*chart.Scene)
		defer scenes.Put(sc)
		c.Look(sc, s)
		var scores chart.Scores
		for i := range sc.Sides {
			side := &sc.Sides[i]
			sum := float32(float32(side.Done) * (outWorth + 1 + frontWorth))
			for j := range side.Tokens {
				sum += worth(&side.Tokens[j])
			}
			scores[i] = sum * pointsPerToken
		}
		return sc.Chances(&scores)
	}
})

func worth(t *chart.Token) float32 {
	w := float32((outWorth + float32(t.Progress*(1+float32(frontWorth*t.Progress)))) * (1 - danger(t)))
	if t.InWall && t.Ring {
		w += wallWorth
	}
	return w
}

// danger returns the share of its worth that a token stands to lose.
func danger(t *chart.Token) float32 {
	chased := float32(-ambushGain)
	if t.Exposed {
		chased = chasedCost
	}
	return float32(riskFirstCost*t.RiskFirst) + float32(riskLaterCost*t.RiskLater) + float32(chased*t.Chased)
}

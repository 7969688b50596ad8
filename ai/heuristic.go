package ai

import (
	"context"
	"sync"

	"github.com/homeward-go/homeward/internal/chart"
	"github.com/homeward-go/homeward/variant"
)

// Heuristic is the bot that plays by rule of thumb. It weighs each token's
// progress against its risk of capture, for itself and for its rivals, and plays
// the whole roll to come out best.
//
// It is the yardstick for other bots, so its choices stay the same in every release.
type Heuristic struct{}

// Choose returns the move that starts the best way to play the roll.
func (h Heuristic) Choose(ctx context.Context, t Turn) (variant.Move, error) {
	return Expectimax{Depth: 1, Evaluator: h}.Choose(ctx, t)
}

// String returns "heuristic".
func (Heuristic) String() string { return "heuristic" }

var views = sync.Pool{New: func() any { return new(chart.View) }}

// The weights, in units of one token's whole way home. They were tuned by
// playing slightly different sets against each other.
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

// Evaluate returns chances that put positions in a good order, but are closer
// to even than the true ones.
func (Heuristic) Evaluate(r variant.Rules, s variant.State) Chances {
	v := views.Get().(*chart.View)
	defer views.Put(v)
	chart.Of(r).Look(v, s)
	var scores chart.Scores
	for i := range v.Sides {
		side := &v.Sides[i]
		sum := float32(float32(side.Done) * (outWorth + 1 + frontWorth))
		for j := range side.Tokens {
			sum += worth(&side.Tokens[j])
		}
		scores[i] = sum * pointsPerToken
	}
	return v.Chances(&scores)
}

// worth converts each product, for the reason that package chart gives.
func worth(t *chart.Token) float32 {
	chased := float32(-ambushGain)
	if t.Exposed {
		chased = chasedCost
	}
	danger := float32(riskFirstCost*t.RiskFirst) + float32(riskLaterCost*t.RiskLater) + float32(chased*t.Chased)
	w := float32((outWorth + float32(t.Progress*(1+float32(frontWorth*t.Progress)))) * (1 - danger))
	if t.InWall && t.Ring {
		w += wallWorth
	}
	return w
}

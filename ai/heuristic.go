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

// Evaluate returns rough chances.
func (Heuristic) Evaluate(r variant.Rules, s variant.State) Chances {
	v := views.Get().(*chart.View)
	defer views.Put(v)
	chart.Of(r).Look(v, s)
	var scores chart.Scores
	for i := range v.Sides {
		side := &v.Sides[i]
		scores[i] = float32(side.Done) * (0.1 + 1 + 0.3)
		for j := range side.Tokens {
			t := &side.Tokens[j]
			scores[i] += (0.1 + t.Progress + 0.2*t.Progress*t.Progress) * (1 - 0.9*t.RiskFirst - 0.4*t.RiskLater - 0.1*t.Chased)
		}
		scores[i] *= 1.5
	}
	return v.Chances(&scores)
}

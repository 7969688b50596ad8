package ai

import (
	"context"

	"github.com/homeward-go/homeward/variant"
)

// Heuristic is the bot that plays by rule of thumb. It weighs each token's
// progress against its risk of capture, for itself and for its rivals, and plays
// the whole roll to come out best.
//
// In a race to bring every token home it is the yardstick for other bots, so its
// choices stay the same in every release. In a game that is won in another way it
// counts only the progress, the facts and the score that winners of random games
// turn out to need.
type Heuristic struct{}

// Choose returns the move that starts the best way to play the roll.
func (h Heuristic) Choose(ctx context.Context, t Turn) (variant.Move, error) {
	return Expectimax{Depth: 1, Evaluator: h}.Choose(ctx, t)
}

// String returns "heuristic".
func (Heuristic) String() string { return "heuristic" }

// Evaluate returns chances that put positions in a good order. In a race they
// are closer to even than the true ones.
func (h Heuristic) Evaluate(r variant.Rules, s variant.State) Chances { return evaluate(h, r, s) }

package ai

import (
	"context"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/search"
	"github.com/homeward-go/homeward/variant"
)

// Chances holds each seat's chance of winning, from 0 to 1, indexed by
// [board.Seat]. Partners both have their team's chance, and a seat that is not
// in play has 0.
type Chances [board.MaxSeats]float64

// An Evaluator judges positions without looking ahead. [Heuristic], [Expert],
// [Rollout] and a [Solution] are evaluators.
type Evaluator interface {
	// Evaluate estimates the chances in a position between rolls. In a game
	// that plays on after a seat has finished, they are the chances of being
	// the next to finish.
	Evaluate(r variant.Rules, s variant.State) Chances
}

// EvaluatorFunc makes a function an [Evaluator].
type EvaluatorFunc func(r variant.Rules, s variant.State) Chances

// Evaluate calls f.
func (f EvaluatorFunc) Evaluate(r variant.Rules, s variant.State) Chances { return f(r, s) }

// openSearch starts a search from s. Close it afterwards.
func openSearch(ctx context.Context, r variant.Rules, s variant.State, e Evaluator) *search.Search {
	return search.Open(ctx, r, s, func(r variant.Rules, s variant.State) search.Chances {
		if rollout, ok := e.(Rollout); ok {
			return rollout.evaluate(ctx, r, s) // slow enough to need the deadline itself
		}
		return e.Evaluate(r, s)
	})
}

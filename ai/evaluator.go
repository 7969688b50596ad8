package ai

import (
	"context"
	"math"

	"github.com/homeward-go/homeward/ai/internal/heuristic"
	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// Chances holds each seat's chance of winning, from 0 to 1, indexed by
// [board.Seat]. Partners both have their team's chance, and a seat that is not
// in play has 0.
type Chances [board.MaxSeats]float64

// An Evaluator judges positions without looking ahead. [Heuristic], [Expert],
// [Rollout], [Weights] and a [Solution] are evaluators.
type Evaluator interface {
	// Evaluate estimates the chances in a position between rolls. In a game
	// that plays on after a seat has finished, they are the chances of being
	// the next to finish. This package's give NaN for another game's state.
	Evaluate(r variant.Rules, s variant.State) Chances
}

// EvaluatorFunc makes a function an [Evaluator].
type EvaluatorFunc func(r variant.Rules, s variant.State) Chances

// Evaluate calls f.
func (f EvaluatorFunc) Evaluate(r variant.Rules, s variant.State) Chances { return f(r, s) }

// evaluate is the method Evaluate of the evaluators that bind knows.
func evaluate(e Evaluator, r variant.Rules, s variant.State) (chances Chances) {
	if r != (variant.Rules{}) && r.Holds(s) {
		return bind(context.Background(), r, e)(s)
	}
	for seat := range chances {
		chances[seat] = math.NaN()
	}
	return chances
}

// openSearch starts a search from s. Close it afterwards.
func openSearch(ctx context.Context, r variant.Rules, s variant.State, e Evaluator) *search.Search {
	return search.Open(ctx, r, s, bind(ctx, r, e))
}

// bind applies an evaluator to one game. Ours may have to learn the game first,
// or are slow, so they need the deadline. It goes by type and not by a method,
// which a stranger's evaluator that embeds one of ours would have too.
func bind(ctx context.Context, r variant.Rules, e Evaluator) search.Evaluator {
	switch e := e.(type) {
	case Heuristic:
		return heuristic.For(r)
	case Expert:
		return e.Weights.fit(ctx, r).Evaluate
	case *Weights:
		return e.fit(ctx, r).Evaluate
	case Rollout:
		return func(s variant.State) search.Chances { return e.playAll(ctx, r, s) }
	}
	return func(s variant.State) search.Chances { return e.Evaluate(r, s) }
}

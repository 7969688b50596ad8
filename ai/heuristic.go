package ai

import (
	"context"
	"math"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// Heuristic is the bot that plays by rule of thumb.
type Heuristic struct{}

// Choose returns the move that starts the best way to play the roll.
func (h Heuristic) Choose(ctx context.Context, t Turn) (variant.Move, error) {
	return Expectimax{Depth: 1, Evaluator: h}.Choose(ctx, t)
}

// Evaluate returns rough chances.
func (Heuristic) Evaluate(r variant.Rules, s variant.State) (c Chances) {
	sum := 0.0
	for _, seat := range r.Seats() {
		lead := 0.0
		for token := range r.Tokens() {
			if p := s.Place(seat, token); p != board.Yard {
				lead += 0.3 + float64(p)/float64(r.Board().Last())
			}
		}
		c[seat] = math.Exp(lead)
		sum += c[seat]
	}
	for seat := range c {
		c[seat] /= sum
	}
	return c
}

// String returns "heuristic".
func (Heuristic) String() string { return "heuristic" }

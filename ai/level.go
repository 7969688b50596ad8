package ai

import (
	"context"
	"fmt"

	"github.com/homeward-go/homeward/variant"
)

// A Level is a bot named for how hard it is to beat.
type Level string

// The levels, weakest first.
const (
	Easy   Level = "easy"   // [Heuristic], but half of its moves are random
	Medium Level = "medium" // [Heuristic]
	Hard   Level = "hard"   // [Expert]
)

// Choose returns the move of the bot that the level stands for.
func (l Level) Choose(ctx context.Context, t Turn) (variant.Move, error) {
	switch l {
	case Easy:
		if t.random().IntN(2) == 0 {
			return Random{}.Choose(ctx, t)
		}
		return Heuristic{}.Choose(ctx, t)
	case Medium:
		return Heuristic{}.Choose(ctx, t)
	case Hard:
		return Expert{}.Choose(ctx, t)
	}
	return variant.Move{}, fmt.Errorf("ai: there is no level %q", string(l))
}

// String returns the level's name.
func (l Level) String() string { return string(l) }

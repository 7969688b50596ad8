package ai

import (
	"context"
	"math/rand/v2"

	"github.com/homeward-go/homeward/variant"
)

// A Bot chooses moves.
//
// The bots of this package are small values that are safe to share between
// goroutines, and each prints the text that [Parse] reads. When the context
// ends they return their best move so far, and no error. Given the time that
// they need, their choice depends only on the Turn.
type Bot interface {
	// Choose returns one of t.Moves.
	Choose(ctx context.Context, t Turn) (variant.Move, error)
}

// A Turn is all that a bot may know when it chooses a move.
type Turn struct {
	Rules variant.Rules
	// State is in phase Moving. The bot plays for State.Turn.
	State variant.State
	// Moves lists the legal moves.
	Moves []variant.Move
	// Rand is for the bot's own use, and is never the source of the game's
	// dice. If it is nil, this package's bots use an unseeded one.
	Rand *rand.Rand
}

// BotFunc makes a function a [Bot].
type BotFunc func(ctx context.Context, t Turn) (variant.Move, error)

// Choose calls f. It is an error if f is nil.
func (f BotFunc) Choose(ctx context.Context, t Turn) (variant.Move, error) {
	if f == nil {
		return variant.Move{}, errNilBotFunc
	}
	return f(ctx, t)
}

func (t Turn) check() error {
	switch {
	case t.Rules == variant.Rules{}:
		return errNoRules
	case len(t.Moves) == 0 || t.State.Phase() != variant.Moving:
		return errNoMoves
	case !t.Rules.Holds(t.State):
		return errOtherGame
	}
	return nil
}

func (t Turn) random() *rand.Rand {
	if t.Rand == nil {
		return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	return t.Rand
}

// Random is the bot that chooses evenly among the legal moves.
type Random struct{}

// Choose returns any of the moves.
func (Random) Choose(_ context.Context, t Turn) (variant.Move, error) {
	if len(t.Moves) == 0 {
		return variant.Move{}, errNoMoves
	}
	return t.Moves[t.random().IntN(len(t.Moves))], nil
}

// String returns "random".
func (Random) String() string { return "random" }

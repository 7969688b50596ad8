package variant

import (
	"errors"

	"github.com/homeward-go/homeward/board"
)

// An Obstacle is a shape of tokens, and what it does to a move that meets it.
// It is judged with the moving token lifted off the board. Being data, it runs
// from the engine's tables, and is much faster than a hook that says the same.
//
// This is a blockade:
//
//	Obstacle{Shape: Stack, Of: Everyone, Effect: Bars, Reason: errBlockade}
type Obstacle struct {
	Shape  Shape
	Of     Owners
	Effect Effect
	// At picks the cells where the shape counts. It is asked once for each.
	// Without it, all count but the goals, which never do.
	At func(board.Cell, board.CellInfo) bool
	// Spares, if set, is asked about a move from the yard whose leg meets the
	// obstacle, and reports whether the move goes on regardless. It may look
	// at only its arguments.
	Spares func(p Path, leg Leg) bool
	// Reason refuses the move, unless the Effect is Slips. If it comes from
	// NewReason, the refusal has the obstacle's cell.
	Reason error
}

// A Shape is how the tokens of an [Obstacle] stand.
type Shape uint8

// The shapes.
const (
	Single     Shape = iota + 1 // any token
	Stack                       // two or more tokens of one seat on one cell
	Neighbours                  // two tokens of one seat on consecutive places of its route
)

// Owners says whose tokens make an [Obstacle], as the moving token's seat sees them.
type Owners uint8

// The owners. Combine them with |.
const (
	Own Owners = 1 << iota
	Partner
	Rivals

	Everyone = Own | Partner | Rivals
)

// An Effect is what an [Obstacle] does.
type Effect uint8

// The effects.
const (
	Bars    Effect = iota + 1 // no move may pass it or land on it
	Refuses                   // no move may land on it
	Slips                     // a token about to stop on it goes on by one step
)

func (o *Obstacle) validate() error {
	switch {
	case o.Shape < Single || o.Shape > Neighbours || o.Effect < Bars || o.Effect > Slips || o.Of == 0 || o.Of > Everyone:
		return errors.New("an obstacle needs a Shape, an Of and an Effect")
	case o.Reason == nil && o.Effect != Slips:
		return errors.New("an obstacle that refuses a move needs a Reason")
	}
	return nil
}

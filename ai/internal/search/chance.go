package search

import (
	"math/rand/v2"

	"github.com/homeward-go/homeward/variant"
)

// Roll returns the position after a throw of the game's dice.
func Roll(r variant.Rules, s variant.State, rng *rand.Rand) variant.State {
	return r.Roll(s, r.Dice().Roll(rng.IntN(r.Dice().Ways())), nil)
}

// Stray plays the rest of a roll at random.
func Stray(r variant.Rules, s variant.State, rng *rand.Rand) variant.State {
	var room [variant.MaxMoves]variant.Move
	for played := 0; s.Phase() == variant.Moving && played < variant.MaxMovesInRoll; played++ {
		moves := r.AppendMoves(room[:0], s)
		s = r.Move(s, moves[rng.IntN(len(moves))], nil)
	}
	return s
}

package search

import (
	"math/rand/v2"

	"github.com/homeward-go/homeward/variant"
)

// Roll returns the position after a throw of the dice that s calls for.
func Roll(r variant.Rules, s variant.State, rng *rand.Rand) variant.State {
	set := r.DiceAt(s)
	return r.Roll(s, set.Roll(rng.IntN(set.Ways())), nil)
}

// PlayRandomly plays the rest of a roll at random.
func PlayRandomly(r variant.Rules, s variant.State, rng *rand.Rand) variant.State {
	moves := make([]variant.Move, 0, 64)
	for played := 0; s.Phase() == variant.Moving && played < variant.MaxMovesInRoll; played++ {
		moves = r.AppendMoves(moves[:0], s)
		s = r.Move(s, moves[rng.IntN(len(moves))], nil)
	}
	return s
}

package search

import (
	"math/rand/v2"

	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// A Cup throws a game's dice.
type Cup struct {
	rules variant.Rules
	set   dice.Set
	ways  int
}

// CupOf returns the cup of a game.
func CupOf(r variant.Rules) Cup { return Cup{r, r.Dice(), r.Dice().Ways()} }

// Roll returns the position after a throw.
func (c Cup) Roll(s variant.State, rng *rand.Rand) variant.State {
	return c.rules.Roll(s, c.set.Roll(rng.IntN(c.ways)), nil)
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

// Package speed holds the work that the benchmarks and the speed command time:
// random play, by each public way of playing.
package speed

import (
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/floor"
	"github.com/homeward-go/homeward/variant"
)

// A Work plays some whole games from a seed, and returns the number of rolls.
type Work func(games int, seed uint64) (rolls int)

// Floor is the baseline: one hard-wired game, with nothing generic.
func Floor() Work { return floor.Play }

// rollLimit ends a game under rules that allow one to go on for ever.
const rollLimit = 10_000

// Steps plays through Roll, AppendMoves and Move, with the floor's generator.
func Steps(r variant.Rules) Work {
	all := make([]dice.Roll, r.Dice().Ways())
	for way := range all {
		all[way] = r.Dice().Roll(way)
	}
	return func(games int, seed uint64) (rolls int) {
		var buffer [variant.MaxMoves]variant.Move
		x := seed | 1
		for range games {
			s := r.Start()
			for limit := rolls + rollLimit; s.Phase() != variant.Over && rolls < limit; rolls++ {
				x = next(x)
				s = r.Roll(s, all[x>>32*uint64(len(all))>>32], nil)
				for s.Phase() == variant.Moving {
					moves := r.AppendMoves(buffer[:0], s)
					x = next(x)
					s = r.Move(s, moves[x>>32*uint64(len(moves))>>32], nil)
				}
			}
		}
		return rolls
	}
}

func next(x uint64) uint64 {
	x ^= x << 13
	x ^= x >> 7
	return x ^ x<<17
}

// Playouts plays through Playout.
func Playouts(r variant.Rules) Work {
	return func(games int, seed uint64) (rolls int) {
		for range games {
			seed = next(seed | 1)
			_, n := r.Playout(r.Start(), seed, rollLimit)
			rolls += n
		}
		return rolls
	}
}

package main

import (
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// A work plays some whole games from a seed, and returns the number of rolls.
type work func(games int, seed uint64) (rolls int)

// rollLimit ends a game under rules that allow one to go on for ever.
const rollLimit = 10_000

// steps plays through Roll, AppendMoves and Move, with the floor's generator.
func steps(r variant.Rules) work {
	ways := int64(r.Dice().Ways())
	all := make([]dice.Roll, min(ways, 1<<16)) // heavy weights are scaled down
	for i := range all {
		all[i] = r.Dice().Roll(int(int64(i) * ways / int64(len(all))))
	}
	varies := diceVary(r)
	return func(games int, seed uint64) (rolls int) {
		var buffer [256]variant.Move
		x := seed | 1
		for range games {
			s := r.Start()
			for limit := rolls + rollLimit; s.Phase() != variant.Over && rolls < limit; rolls++ {
				x = next(x)
				roll := all[x>>32*uint64(len(all))>>32]
				if varies {
					roll = r.DiceAt(s).Throw(uint32(x >> 32))
				}
				s = r.Roll(s, roll, nil)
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

// diceVary reports whether a whole game shows other dice than the rules' own.
func diceVary(r variant.Rules) bool {
	_, length := r.Playout(r.Start(), 1, rollLimit)
	for rolls := range length {
		if s, _ := r.Playout(r.Start(), 1, rolls); r.DiceAt(s) != r.Dice() {
			return true
		}
	}
	return false
}

func next(x uint64) uint64 {
	x ^= x << 13
	x ^= x >> 7
	return x ^ x<<17
}

// playouts plays through Playout.
func playouts(r variant.Rules) work {
	return func(games int, seed uint64) (rolls int) {
		for range games {
			seed = next(seed | 1)
			_, n := r.Playout(r.Start(), seed, rollLimit)
			rolls += n
		}
		return rolls
	}
}

package variant

import "math/bits"

// maxMovesInRoll stops a playout under a rule that earns bonuses without end.
const maxMovesInRoll = 1 << 10

// Playout plays on from s with fair dice, choosing evenly among the legal
// moves, until the game is over or limit rolls have been played out. It returns
// the last state and the number of rolls. The same seed gives the same playout.
//
// It does what a loop over Roll, AppendMoves and Move would, but in place,
// which is faster. It allocates nothing.
func (r Rules) Playout(s State, seed uint64, limit int) (end State, rolls int) {
	t := r.t
	for {
		for moves := 0; s.phase == Moving; moves++ {
			if moves > maxMovesInRoll || s.legal == 0 {
				return s, rolls
			}
			move := nthBit(s.legal, below(&seed, bits.OnesCount32(s.legal)))
			t.move(&s, t.mover(&s), move&7, Count(s.counts.bytes>>(move&24)), nil)
		}
		if s.phase != Rolling || rolls >= limit {
			return s, rolls
		}
		rolls++
		way := below(&seed, len(t.throws))
		if t.counters != nil {
			t.roll(&s, t.Dice.Roll(int(way)), nil)
		} else {
			t.begin(&s, t.throws[way], nil)
		}
	}
}

// below steps Wang Yi's wyrand generator, and returns a number below n. The
// bias, under n in 2⁶⁴, is too small to matter to a playout.
func below(seed *uint64, n int) uint {
	*seed += 0xa0761d6478bd642f
	high, low := bits.Mul64(*seed, *seed^0xe7037ed1a0b428db)
	pick, _ := bits.Mul64(high^low, uint64(n))
	return uint(pick)
}

// nthBit returns the position of a set's bit n, counted from the lowest.
func nthBit(set uint32, n uint) uint {
	if set <= 0xff {
		return uint(bitsOfByte[set][n&7])
	}
	for range n {
		set &= set - 1
	}
	return lowestBit(set)
}

var bitsOfByte = func() (table [256][8]uint8) {
	for b := range table {
		for n, set := 0, uint32(b); set != 0; n, set = n+1, set&(set-1) {
			table[b][n] = uint8(lowestBit(set))
		}
	}
	return table
}()

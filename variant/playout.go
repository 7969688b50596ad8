package variant

import "math/bits"

// Playout plays on from s with fair dice, choosing evenly among the legal
// moves, until the game is over or limit rolls have been played out. It returns
// the last state and the number of rolls. The same seed gives the same playout.
//
// It does what a loop over Roll, AppendMoves and Move would, but in place,
// which is faster. It allocates nothing.
func (r Rules) Playout(s State, seed uint64, limit int) (end State, rolls int) {
	t := r.t
	random := next(&seed)
	for {
		for moves := 0; s.legal != 0; moves++ {
			if moves > 0 {
				if moves > MaxMovesInRoll {
					return s, rolls
				}
				random = next(&seed)
			}
			token, c := s.counts.split(pick(s.legal, uint32(random)))
			t.moveQuickly(&s, Move{uint64(token)<<8 | uint64(c)<<32}, nil)
		}
		if s.over() || rolls >= limit {
			return s, rolls
		}
		rolls++
		// One number throws the dice and picks the first move.
		random = next(&seed)
		if way := below(uint32(random>>32), uint(len(t.throws))); t.glances {
			t.rollQuickly(&s, way)
		} else {
			t.roll(&s, way, nil)
		}
	}
}

// next steps Wang Yi's wyrand generator.
func next(seed *uint64) uint64 {
	*seed += 0xa0761d6478bd642f
	high, low := bits.Mul64(*seed, *seed^0xe7037ed1a0b428db)
	return high ^ low
}

// below scales a random number to below n. The bias, under n in 2³², is too
// small to matter to a playout.
func below(random uint32, n uint) uint { return uint(uint64(random) * uint64(n) >> 32) }

// pick returns the position of a random bit of a set.
func pick(set, random uint32) uint {
	if set <= 0xff {
		b := &bitsOfByte[set]
		return uint(b.at[below(random, uint(b.n))&7])
	}
	n, shift := below(random, uint(bits.OnesCount32(set))), uint(0)
	for ; n >= uint(bitsOfByte[uint8(set)].n); set, shift = set>>8, shift+8 {
		n -= uint(bitsOfByte[uint8(set)].n)
	}
	return shift + uint(bitsOfByte[uint8(set)].at[n&7])
}

var bitsOfByte = func() (table [256]struct {
	n  uint8
	at [8]uint8
}) {
	for set := range table {
		for b, rest := &table[set], uint32(set); rest != 0; b.n, rest = b.n+1, rest&(rest-1) {
			b.at[b.n] = uint8(lowestBit(rest))
		}
	}
	return table
}()

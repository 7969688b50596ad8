package variant

import (
	"math"
	"math/bits"

	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// Playout plays on from s with the game's dice, choosing evenly among the legal
// moves, until the game is over or limit rolls have been played out. It returns
// the last state and the number of rolls. The same seed gives the same playout.
//
// It does what a loop over Roll, AppendMoves and Move would, but in place,
// which is faster. It allocates nothing.
func (r Rules) Playout(s State, seed uint64, limit int) (end State, rolls int) {
	s.probe.refuse()
	e := r.engine()
	random := nextRandom(&seed)
	for {
		for moves := 0; s.flags&moving != 0; moves++ {
			if moves > 0 {
				if moves > MaxMovesInRoll {
					return s, rolls
				}
				random = nextRandom(&seed)
			}
			if s.relist || !e.tabled {
				e.moveQuickly(&s, e.pickRelisted(&s, random), nil)
			} else {
				e.moveQuickly(&s, e.table(&s).tabledMove(&s, pick(s.legal, uint32(random))), nil)
			}
		}
		if s.over() || rolls >= limit {
			return s, rolls
		}
		if e.quickPlayouts && s.flags < resumes {
			var left int
			random, left = e.playQuickRolls(&s, &seed, limit-rolls)
			rolls = limit - left
			continue
		}
		rolls++
		// One number throws the dice and picks the first move.
		switch random = nextRandom(&seed); {
		case e.dicers != nil:
			e.rollDice(&s, e.askDicers(&s).Throw(uint32(random>>32)), nil)
		case e.fair:
			e.rollByIndex(&s, below(uint32(random>>32), uint(e.ways)))
		default:
			way, _ := bits.Mul64(random&^math.MaxUint32, e.ways)
			e.rollByIndex(&s, e.rollIndex(e.Dice.Roll(int(way))))
		}
	}
}

// pickRelisted needs no list: the nth move replaces the pick once in n times.
func (e *engine) pickRelisted(s *State, seed uint64) (picked Move) {
	n := uint(0)
	e.eachMove(s, func(m Move) bool {
		n++
		picked.bytes ^= lanes.Unless(below(uint32(nextRandom(&seed)), n) != 0, picked.bytes^m.bytes)
		return true
	})
	return picked
}

// nextRandom steps Wang Yi's wyrand generator.
func nextRandom(seed *uint64) uint64 {
	*seed += 0xa0761d6478bd642f
	high, low := bits.Mul64(*seed, *seed^0xe7037ed1a0b428db)
	return high ^ low
}

// below scales a random number to below n. The bias, under n in 2³², is too
// small to matter to a playout.
func below(random uint32, n uint) uint { return uint(uint64(random) * uint64(n) >> 32) }

// pick returns a random move of a set.
func pick(set moveSet, random uint32) moveIndex {
	if set <= 0xff {
		b := &lanes.MembersOf[set]
		return uint(b.At[below(random, uint(b.N))&7])
	}
	n, shift := below(random, uint(bits.OnesCount32(uint32(set)))), uint(0)
	for ; n >= uint(lanes.MembersOf[uint8(set)].N); set, shift = set>>8, shift+8 {
		n -= uint(lanes.MembersOf[uint8(set)].N)
	}
	return shift + uint(lanes.MembersOf[uint8(set)].At[n&7])
}

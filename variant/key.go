package variant

import (
	"math/bits"

	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// Canonical returns s with each seat's tokens in order of place, so that two
// states that differ only in which token is which become equal.
func (r Rules) Canonical(s State) State {
	e := r.engine()
	s.probe.refuse()
	mover := e.mover(&s)
	for seats := e.seats; seats != 0; seats &= seats - 1 {
		sd := e.side(seats.first())
		// A token's sort key is its lane, then its marks.
		var keys [MaxTokens]uint32
		for token := range uint(e.tokens) {
			key := uint32(s.lane(sd.base+token)) << 16
			if sd == mover {
				key |= uint32(s.lanes[maxSlots+token])<<8 | uint32(s.moved>>token&1)<<1 | uint32(s.advanced>>token&1)
			}
			i := token & 7
			for ; i > 0 && keys[i-1] > key; i-- {
				keys[i] = keys[i-1]
			}
			keys[i] = key
		}
		if sd == mover {
			s.moved, s.advanced = 0, 0
		}
		for token, key := range keys[:e.tokens] {
			s.setLane(sd.base+uint(token), uint8(key>>16))
			if sd == mover {
				s.lanes[maxSlots+token] = uint8(key >> 8)
			}
			s.moved |= uint8(key>>1&1) << token
			s.advanced |= uint8(key&1) << token
		}
	}
	if s.flags&moving != 0 {
		e.findMoves(&s)
	}
	return s
}

// Key returns 64 bits that stand for the canonical form of s. If exact, no
// other position of these rules has that key; this holds between rolls in
// games small enough to pack, such as two seats with three tokens each.
// Otherwise the key is a hash. Keys may differ between releases.
func (r Rules) Key(s State) (key uint64, exact bool) {
	s = r.Canonical(s)
	if key, ok := r.e.pack(&s); ok {
		return key, true
	}
	small := uint64(s.turn) | uint64(lanes.Bit(s.bothDice)|lanes.Bit(s.wholeRoll)<<1)<<8 | uint64(s.flags)<<16 |
		uint64(s.moved)<<24 | uint64(s.advanced)<<32 | uint64(s.earlierCameLast)<<40
	for _, word := range [...]uint64{
		s.word(0), s.word(8), s.word(16), s.word(24), s.stacked(), small,
		uint64(s.standing)<<32 | uint64(s.counts.bytes), s.facts,
	} {
		high, low := bits.Mul64(key^word^0xa0761d6478bd642f, 0xe7037ed1a0b428db)
		key = high ^ low
	}
	return key | 1<<63, false
}

// pack writes a canonical state as one number below 2⁶³, if it fits.
func (e *engine) pack(s *State) (key uint64, ok bool) {
	if s.counts.bytes != 0 || s.flags&(moving|earnedRoll) != 0 || s.standing != e.start.standing {
		return 0, false
	}
	var overflow uint64
	key = s.facts // first, so that they cost nothing when they are 0
	put := func(digit, base uint8) {
		high, low := bits.Mul64(key, uint64(base))
		key, overflow = low+uint64(digit), overflow|high|low>>63
	}
	for slot := range uint(e.seats.len()) * uint(e.tokens) {
		put(s.lane(slot), uint8(e.Board.Places())+1)
	}
	put(uint8(s.turn), uint8(e.Board.Seats()))
	if e.countsRuns {
		put(uint8(s.Run()), 3+lanes.Bit(e.third == ThirdOff))
	}
	if e.third.marksTokens() {
		put(s.moved&15, 1<<min(e.tokens, 4))
		put(s.moved>>4, 1<<(max(e.tokens, 4)-4))
	}
	if e.tries > 1 {
		put(uint8(s.Tries()), 4)
	}
	if e.remember&RememberArrivals != 0 && e.seats.len() > 2 {
		put(uint8(s.earlierCameLast), uint8(allSeats)+1)
	}
	return key, overflow|key>>63 == 0
}

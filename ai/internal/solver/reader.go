package solver

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

const recentBits = 13

// A reader is one goroutine's quick way to the catalogue. It remembers the
// lineups that it met lately as they stood, which spares sorting them.
type reader struct {
	*catalogue
	recentLineups [1 << recentBits]struct {
		places uint64
		listing
	}
	recentFacts [board.MaxSeats]struct { // by turn
		facts  variant.State
		number uint32
	}
}

func (r *reader) locate(s *variant.State) (address, bool) {
	facts, recent := r.rules.Cleared(*s), &r.recentFacts[s.Turn()]
	if recent.facts != facts {
		number, known := r.facts[facts]
		if !known {
			return address{}, false
		}
		recent.facts, recent.number = facts, number
	}
	return r.join(recent.number, s.Turn(), r.listing(s, r.seats[0]), r.listing(s, r.seats[1]))
}

func (r *reader) listing(s *variant.State, seat board.Seat) listing {
	l := s.Places(seat)
	places := uint64(uint8(l[0])) | uint64(uint8(l[1]))<<8 | uint64(uint8(l[2]))<<16 | uint64(uint8(l[3]))<<24 |
		uint64(uint8(l[4]))<<32 | uint64(uint8(l[5]))<<40 | uint64(uint8(l[6]))<<48 | uint64(uint8(l[7]))<<56
	recent := &r.recentLineups[scramble(places)>>(32-recentBits)]
	if recent.places != places || recent.number == 0 {
		recent.places, recent.listing = places, r.lineups[sorted(l)]
	}
	return recent.listing
}

func scramble(x uint64) uint32 { return uint32((x ^ x>>29) * 0x9e3779b97f4a7c15 >> 32) }

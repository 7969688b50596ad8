package variant

import (
	"math/bits"

	"github.com/homeward-go/homeward/board"
)

// A Memory names facts that a state keeps only if a [Rule] asks for them.
type Memory uint8

// The facts that a state can keep. Combine them with |.
const (
	RememberStacks   Memory = 1 << iota // for State.StackedAt
	RememberArrivals                    // for Rules.LastRival
)

// StackedAt returns the ring or column place where one of the mover's tokens
// stood with another of its seat when the dice were rolled, or the yard if it
// did not. It needs RememberStacks.
func (s State) StackedAt(token int) board.Place { return placeOf(laneOf(s.stacked(), uint(token))) }

func (t *tables) rememberStacks(s *State, sd *side) {
	tokens := sd.word(s)
	var stacked uint64
	for rest := ^firstLanes(tokens, t.tokens) & uint8(sd.own>>(sd.base&31)); rest != 0; rest &= rest - 1 {
		if lane := laneOf(tokens, lowestBit(uint32(rest))); lane != 0 && !t.home(lane) && t.kinds[lane] != board.Pad {
			stacked |= zeroLanes(tokens^uint64(lane)*everyLane) >> 7 * uint64(lane)
		}
	}
	s.setStacked(stacked)
}

// LastRival returns the rival token that came last onto a seat's start, or the
// empty set. It needs RememberArrivals, which can tell two rivals apart;
// otherwise it is the last in seat order.
func (r Rules) LastRival(s State, seat board.Seat) TokenSet {
	rivals := r.t.rivalsOnStart(&s, seat)
	if rivals == 0 || s.late.has(seat) {
		return rivals & -rivals
	}
	return 1 << (bits.Len32(uint32(rivals)) - 1)
}

func (t *tables) rivalsOnStart(s *State, seat board.Seat) TokenSet {
	sd := &t.sides[seat&7]
	return sd.at(s, laneFor(0)) & sd.rivals
}

// contested reports whether the order of arrival on a seat's start matters.
func (t *tables) contested(s *State, seat board.Seat) bool {
	rivals := t.rivalsOnStart(s, seat)
	return rivals.Len() == 2 && Rules{t}.Stacked(rivals) == 0
}

func (t *tables) rememberArrival(s *State, sd *side, token uint) {
	t.forgetArrivals(s)
	slot := (sd.base + token) & 31
	for seats := t.seats; seats != 0; seats &= seats - 1 {
		seat := seats.first()
		if start := &t.sides[seat].cells[laneFor(0)]; laneOf(start[slot/8], slot) != s.lane(slot) || !t.contested(s, seat) {
			continue
		}
		switch rivals := t.rivalsOnStart(s, seat); {
		case rivals&-rivals == 1<<slot:
			s.late |= setOf(seat)
		case rivals>>slot&1 != 0:
			s.late &^= setOf(seat)
		}
	}
}

func (t *tables) forgetArrivals(s *State) {
	for seats := s.late; seats != 0; seats &= seats - 1 {
		if !t.contested(s, seats.first()) {
			s.late &^= seats & -seats
		}
	}
}

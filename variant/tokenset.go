package variant

import (
	"encoding/binary"
	"math/bits"

	"github.com/homeward-go/homeward/board"
)

// A TokenSet is a set of tokens of any seats, one bit for each, so that | is
// union, & is intersection and &^ is difference. It is what a [Rule] uses to
// ask who stands where.
type TokenSet uint32

// Len returns the number of tokens in the set.
func (set TokenSet) Len() int { return bits.OnesCount32(uint32(set)) }

// TokensOf returns all the tokens of a seat.
func (r Rules) TokensOf(seat board.Seat) TokenSet { return r.t.sides[seat&7].own }

// RivalsOf returns the tokens that a seat may capture: all but its own and its
// partner's.
func (r Rules) RivalsOf(seat board.Seat) TokenSet { return r.t.sides[seat&7].rivals }

// TokenOf returns the set of one token.
func (r Rules) TokenOf(seat board.Seat, token int) TokenSet {
	side := &r.t.sides[seat&7]
	return 1 << (side.base + uint(token)) & side.own
}

// TokensAt returns the tokens, of any seat, on the cell at a place of seat's
// route. The yard is no cell, and has none.
func (r Rules) TokensAt(s State, seat board.Seat, p board.Place) TokenSet {
	return r.t.sides[seat&7].at(&s, laneFor(p))
}

// Meets returns the tokens that the token of a path finds at a place of its
// route: TokensAt, with that token lifted off the board.
func (r Rules) Meets(s State, path Path, p board.Place) TokenSet {
	side := &r.t.sides[path.Seat()&7]
	return side.at(&s, laneFor(p)) &^ (1 << ((side.base + uint(path.move.Token())) & 31))
}

// Stacked returns the tokens of set that are not their seat's only one in it.
func (r Rules) Stacked(set TokenSet) TokenSet {
	var stacked TokenSet
	for set&(set-1) != 0 {
		same := set & r.t.sides[r.t.owner[lowestBit(uint32(set))&31]&7].own
		if same&(same-1) != 0 {
			stacked |= same
		}
		set &^= same | set&-set
	}
	return stacked
}

// A cellMap gives, for one cell, the lane that each token has when it stands there.
type cellMap [maxSlots / 8]uint64

func (sd *side) at(s *State, lane uint8) TokenSet {
	m := &sd.cells[lane]
	if sd.occupied(s, lane) == 0 {
		return 0
	}
	set := TokenSet(gather(zeroLanes(s.word(0)^m[0]))) | TokenSet(gather(zeroLanes(s.word(8)^m[1])))<<8
	return set | TokenSet(gather(zeroLanes(s.word(16)^m[2])))<<16 | TokenSet(gather(zeroLanes(s.word(24)^m[3])))<<24
}

// occupied is zero if no token stands at a place. It is written to be inlined.
func (sd *side) occupied(s *State, lane uint8) uint64 {
	m, le := &sd.cells[lane], binary.LittleEndian
	return ^((le.Uint64(s.lanes[0:]) ^ m[0] + laneLows) & (le.Uint64(s.lanes[8:]) ^ m[1] + laneLows) &
		(le.Uint64(s.lanes[16:]) ^ m[2] + laneLows) & (le.Uint64(s.lanes[24:]) ^ m[3] + laneLows)) & laneTops
}

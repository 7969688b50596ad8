package variant

import (
	"math/bits"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A TokenSet is a set of tokens of any seats, one bit for each, so that | is
// union, & is intersection and &^ is difference. It is what a [Rule] uses to
// ask who stands where.
type TokenSet uint32

// Len returns the number of tokens in the set.
func (set TokenSet) Len() int { return bits.OnesCount32(uint32(set)) }

// TokensOf returns all the tokens of a seat.
func (r Rules) TokensOf(seat board.Seat) TokenSet { return r.engine().side(seat).own }

// RivalsOf returns the tokens that a seat may capture: all but its own and its
// partner's.
func (r Rules) RivalsOf(seat board.Seat) TokenSet { return r.engine().side(seat).rivals }

// TokenOf returns the set of one token.
func (r Rules) TokenOf(seat board.Seat, token int) TokenSet {
	sd := r.engine().side(seat)
	return 1 << (sd.base + uint(token)) & sd.own
}

// TokensAt returns the tokens, of any seat, on the cell at a place of seat's
// route. The yard is no cell, and has none.
func (r Rules) TokensAt(s State, seat board.Seat, p board.Place) TokenSet {
	return r.engine().side(seat).at(&s, laneFor(p))
}

// Meets returns the tokens that the token of a path finds at a place of its
// route: TokensAt, with that token and those that it carries lifted off the board.
func (r Rules) Meets(s State, path Path, p board.Place) TokenSet {
	sd := r.engine().side(path.Seat())
	return sd.at(&s, laneFor(p)) &^ sd.lifted(path)
}

// Stacked returns the tokens of set that are not their seat's only one in it.
func (r Rules) Stacked(set TokenSet) TokenSet { return r.engine().inStacks(set) }

func (d *definition) inStacks(set TokenSet) (stacked TokenSet) {
	for set&(set-1) != 0 {
		same := set & d.ownerOf(lanes.Lowest(set)).own
		if same&(same-1) != 0 {
			stacked |= same
		}
		set &^= same | set&-set
	}
	return stacked
}

package variant

import (
	"math/bits"
	"slices"

	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A row says what one count does from each lane, on an empty board.
type row = [256]entry

type entry struct {
	way      uint64  // the places that the move passes or lands on
	land     uint64  // those where it lands, or might have before it was steered
	tiers    [2]tier // by whether a token waits
	ifBarred tier    // its tier with a barrier on its way
	page     uint8   // of way and land
	to       uint8   // the lane where it ends
	via      uint8   // the lane of its first landing, or one of the marks below
	// slips is how many further places the move may slip over and still do
	// nothing but land. It is -1 if the masks cannot tell what stops the move.
	slips int8
}

// Marks for entry.via.
const (
	homecoming = 0x80 + iota // the move lands once, and brings the token home
	mustTrace                // it does more than land once or twice
	noWay                    // there is no such move on any board
)

// A tier ranks a move by the duties that it meets. It is the position of a byte
// in a tierSet.
type tier uint8

const (
	illegalTier tier = 0
	lowestTier  tier = 8
	askTier     tier = 56 // the masks or the hooks must be asked
)

// A tierSet has a byte for each tier, and in it a bit for each token.
type tierSet uint64

const (
	askBits   tierSet = 1 << askTier
	legalBits         = askBits - 1<<lowestTier
)

// top returns the highest tier that has tokens, and those tokens.
func (set tierSet) top() (tier, uint8) {
	t := tier(bits.Len64(uint64(set)|1)-1) & 56
	return t, uint8(set >> t)
}

// legal returns the tokens that the tables show to have a legal move.
func (set tierSet) legal() uint8 {
	set &= legalBits
	set |= set >> 32
	set |= set >> 16
	return uint8(set | set>>8)
}

// sift returns the tiers of some tokens' moves, with others standing as in v.
//
//go:noinline
func sift(r *row, tokens []uint8, waiting uint8, v *[2]hazards) (set tierSet) {
	for i, lane := range tokens {
		en := &r[lane]
		page, t, ifBarred := &v[en.page&1], en.tiers[waiting&1], en.ifBarred
		if en.land&page.odd != 0 {
			t = askTier
		}
		if en.way&page.barred != 0 {
			t = ifBarred
		}
		set |= 1 << ((uint(t) + uint(i)) & 63)
	}
	return set
}

// fixedRows holds the entries of askRow and idleRow.
var fixedRows = func() (rows [2]row) {
	for lane := range rows[askRow] {
		rows[askRow][lane] = entry{tiers: [2]tier{askTier, askTier}, ifBarred: askTier, via: mustTrace, slips: -1}
		rows[idleRow][lane].via = noWay
	}
	return rows
}()

// A shelf stores arrays that are indexed by lane. Each is as long as a byte
// goes, which spares bounds checks, but only the lanes of the board are its
// own: the rest overlaps the next array. Equal arrays are stored once.
type shelf[T comparable] struct {
	lists [][]T
	users [][]**[256]T
}

// put arranges that fill will point user at the list.
func (sh *shelf[T]) put(user **[256]T, list []T) {
	i := slices.IndexFunc(sh.lists, func(other []T) bool { return slices.Equal(other, list) })
	if i < 0 {
		i, sh.lists, sh.users = len(sh.lists), append(sh.lists, list), append(sh.users, nil)
	}
	sh.users[i] = append(sh.users[i], user)
}

func (sh *shelf[T]) fill() {
	rest := slices.Concat(append(sh.lists, make([]T, 2*lanes.None+2))...)
	for i, list := range sh.lists {
		for _, user := range sh.users[i] {
			*user = (*[256]T)(rest)
		}
		rest = rest[len(list):]
	}
}

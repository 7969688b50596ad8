package variant

import (
	"math/bits"
	"slices"
)

// A row says what one count does from each lane, on an empty board.
type row = [256]entry

type entry struct {
	// bars has the places where a barrier refuses the move. odd has those where
	// a barrier or anything else makes it unsure: where it lands, or all its
	// way if a barrier alone does not settle the matter.
	bars, odd uint64
	tier      tierSet // as the first token's
	ends      uint32  // from and to, laid out as in a Move
	to        uint8   // the lane where it ends
	via       uint8   // the lane of its first landing, or one of the marks below
	// slips is how many further places the move may slip over and still do
	// nothing but land. It is -1 if the masks cannot tell what stops the move.
	slips int8
}

// Marks for entry.via.
const (
	homecoming = 0x80 + iota // the move lands once, and brings the token home
	mustTrace                // it does more than land once or twice
	forking                  // it has several ways
	noWay                    // there is no such move on any board
)

// A tierSet ranks moves by the duties that they meet. It has a byte for each
// tier, and in it a bit for each token. A higher tier meets more duties, an
// illegal move is in none, and the top one is for moves that are unsure.
type tierSet uint64

const (
	askTier         = 7
	askBits tierSet = 1 << (8 * askTier)
)

// top returns the highest tier that has tokens, and those tokens.
func (set tierSet) top() (tier uint, tokens uint8) {
	shift := uint(bits.Len64(uint64(set)|1)-1) & 56
	return shift / 8, uint8(set >> shift)
}

// legal returns the tokens that the tables show to have a legal move.
func (set tierSet) legal() uint8 {
	set &= askBits - 1
	set |= set >> 32
	set |= set >> 16
	return uint8(set | set>>8)
}

// under returns the entry's tier with some hazards on the board.
func (en *entry) under(h hazards) tierSet {
	tier := en.tier
	if en.odd&h.odd != 0 {
		tier = askBits
	}
	if en.bars&h.barred != 0 {
		tier = 0
	}
	return tier
}

// sift returns the tiers of some tokens' moves by one count.
//
//go:noinline
func sift(r *row, tokens []uint8, farBias uint8, v *[2]hazards) (set tierSet) {
	_, _ = r[0], v[0] // keeps the checks for nil out of the loop
	for i := len(tokens) - 1; i >= 0; i-- {
		set = set*2 + r[tokens[i]].under(v[(tokens[i]+farBias)>>7])
	}
	return set
}

// siftTwo is sift for two counts at once.
//
//go:noinline
func siftTwo(ra, rb *row, tokens []uint8, farBias uint8, v *[2]hazards) (a, b tierSet) {
	_, _, _ = ra[0], rb[0], v[0]
	for i := len(tokens) - 1; i >= 0; i-- {
		h := v[(tokens[i]+farBias)>>7]
		a = a*2 + ra[tokens[i]].under(h)
		b = b*2 + rb[tokens[i]].under(h)
	}
	return a, b
}

// askEntry returns an entry that knows nothing.
func askEntry(lane uint8) entry {
	return entry{tier: askBits, ends: uint32(lane) << fromShift, via: mustTrace, slips: -1}
}

// askRow serves counts that were not foreseen, and idleRow no count at all.
var askRow, idleRow = func() (ask, idle row) {
	for lane := range ask {
		ask[lane], idle[lane].via = askEntry(uint8(lane)), noWay
	}
	return ask, idle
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
	if sh.lists == nil {
		return
	}
	rest := slices.Concat(append(sh.lists, make([]T, 256-len(sh.lists[0])))...)
	for i, list := range sh.lists {
		for _, user := range sh.users[i] {
			*user = (*[256]T)(rest)
		}
		rest = rest[len(list):]
	}
}

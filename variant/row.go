package variant

import "math/bits"

// A row says what one count does from each place, on an empty board. Its
// arrays are by lane, and as long as a byte goes, which spares bounds checks.
type row struct {
	entries [256]entry
	// watch is what would make an entry wrong. Its barriers refuse the move;
	// for the rest the hooks must be asked.
	watch  *[256]view
	strict bool // some move may meet a strict duty
}

type entry struct {
	// tier is 0 for an illegal move. Otherwise it has the low bit of one byte:
	// a higher byte for a move that meets more duties, or the top byte if only
	// the hooks can tell. Shifted by a token's index, the tiers of all tokens
	// add up to a word with a set of tokens in each byte.
	tier uint64
	// guard has the place where a token of the seat's own refuses the move.
	guard uint64
	// lands has the place where the move ends, or every place if it does more
	// than land once, or comes home.
	lands   uint64
	ends    uint32 // from and to, laid out as in a Move
	to, via uint8  // the lanes of its last landing, and of its first or mustTrace
	home    bool   // the token comes home
}

const (
	askTier = 7
	askBits = 1 << (8 * askTier)

	// mustTrace marks a move that does more than land once or twice.
	mustTrace = 0xff
)

// topTier returns the highest tier that has tokens, and those tokens.
func topTier(tiers uint64) (tier uint, tokens uint8) {
	shift := uint(bits.Len64(tiers|1)-1) & 56
	return shift / 8, uint8(tiers >> shift)
}

// settled returns the tokens that the tables show to have a legal move.
func settled(tiers uint64) uint8 {
	tiers &= askBits - 1
	tiers |= tiers >> 32
	tiers |= tiers >> 16
	return uint8(tiers | tiers>>8)
}

// sort returns the tiers of some tokens, with others standing as in v.
//
//go:noinline
func (r *row) sort(tokens []uint8, v view) (tiers uint64) {
	watch := r.watch[:]
	for i := len(tokens) - 1; i >= 0; i-- {
		tier, w := r.entries[tokens[i]].tier, &watch[tokens[i]]
		if w.own&v.own|w.others&v.others|w.stacks&v.stacks != 0 {
			tier = askBits
		}
		tiers = tiers*2 + zeroIf(w.barriers&v.barriers != 0, tier)
	}
	return tiers
}

// glance is sort for four lanes, when nothing is watched. It leaves out a token
// on the same place as an earlier one.
func (r *row) glance(tokens uint64, guarded *[256]uint64) uint64 {
	a, b, c, d := uint8(tokens), uint8(tokens>>8), uint8(tokens>>16), uint8(tokens>>24)
	ea, eb, ec, ed := &r.entries[a], &r.entries[b], &r.entries[c], &r.entries[d]
	ta := ea.tier
	tb := zeroIf(b == a, eb.tier)
	tc := zeroIf(c == a, zeroIf(c == b, ec.tier))
	td := zeroIf(d == a, zeroIf(d == b, zeroIf(d == c, ed.tier)))
	if guarded != nil {
		own := guarded[a] | guarded[b] | guarded[c] | guarded[d]
		ta, tb, tc, td = zeroIf(ea.guard&own != 0, ta), zeroIf(eb.guard&own != 0, tb), zeroIf(ec.guard&own != 0, tc), zeroIf(ed.guard&own != 0, td)
	}
	return ta + tb*2 + (tc+td*2)*4
}

// landClear returns the tokens whose moves land once, on none of the places.
func (r *row) landClear(tokens []uint8, places uint64) (set uint8) {
	for i := len(tokens) - 1; i >= 0; i-- {
		set = set*2 + bitIf(r.entries[tokens[i]].lands&places == 0)
	}
	return set
}

func zeroIf(condition bool, n uint64) uint64 {
	if condition {
		n = 0
	}
	return n
}

func waitingIndex(tokens uint64) uint8 { return bitIf(zeroLanes(tokens) != 0) & 1 }

var nothingWatched [256]view

// newRow returns a row in which every move has the given tier, and must be traced.
func newRow(tier uint64) row {
	r := row{watch: &nothingWatched}
	for lane := range r.entries {
		r.entries[lane] = entry{tier: zeroIf(lane >= noLane, tier), lands: ^uint64(0), ends: uint32(lane) << 16, via: mustTrace}
	}
	return r
}

// askRow serves counts that were not foreseen, and idleRow no count at all.
var askRow, idleRow = func() (ask, idle row) {
	ask = newRow(askBits)
	ask.strict = true
	return ask, newRow(0)
}()

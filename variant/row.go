package variant

import "math/bits"

// A row says what one count does from each place, on an empty board. Its
// arrays are by lane.
type row struct {
	entries [noLane + 1]entry
	to      [noLane + 1]uint8 // the lane where the move ends
	via     [noLane + 1]uint8 // the lane of its first landing, or mustTrace
	watch   *[noLane + 1]view // what would make an entry wrong
	strict  bool              // some move may meet a strict duty
}

type entry struct {
	// tier is 0 for an illegal move. Otherwise it has the low bit of one byte:
	// a higher byte for a move that meets more duties, or the top byte if only
	// the hooks can tell. Shifted by a token's index, the tiers of all tokens
	// add up to a word with a set of tokens in each byte.
	tier uint64
	// guard has the place where a token of the seat's own refuses the move.
	guard uint64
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

// sort returns the tiers of n tokens, with others standing as in v.
func (r *row) sort(tokens uint64, n uint8, v *view) (tiers uint64) {
	watch := r.watch
	for tokens = bits.RotateLeft64(tokens, -8*int(n)); n > 0; n-- {
		tokens = bits.RotateLeft64(tokens, 8)
		e, w := &r.entries[tokens&noLane], &watch[tokens&noLane]
		tier := e.tier
		if e.guard&v.own != 0 {
			tier = 0
		}
		if w.own&v.own|w.others&v.others|w.stacks&v.stacks != 0 {
			tier = askBits
		}
		if w.barriers&v.barriers != 0 {
			tier = 0
		}
		tiers = tiers*2 + tier
	}
	return tiers
}

// glance is sort for up to four tokens, when nothing is watched. It leaves out
// a token on the same place as an earlier one.
func (t *tables) glance(sd *side, r *row, tokens uint64) uint64 {
	a, b, c, d := tokens&noLane, tokens>>8&noLane, tokens>>16&noLane, tokens>>24&noLane
	ta, tb, tc, td := r.entries[a].tier, r.entries[b].tier, r.entries[c].tier, r.entries[d].tier
	if t.guards {
		near := &sd.self.near
		own := near[a] | near[b] | near[c] | near[d]
		ta, tb = zeroIf(r.entries[a].guard&own != 0, ta), zeroIf(r.entries[b].guard&own != 0, tb)
		tc, td = zeroIf(r.entries[c].guard&own != 0, tc), zeroIf(r.entries[d].guard&own != 0, td)
	}
	tb = zeroIf(b == a, tb)
	tc = zeroIf(c == a, zeroIf(c == b, tc))
	td = zeroIf(d == a, zeroIf(d == b, zeroIf(d == c, td)))
	return ta + tb*2 + tc*4 + td*8
}

func zeroIf(condition bool, n uint64) uint64 {
	if condition {
		n = 0
	}
	return n
}

func waitingIndex(tokens uint64) uint8 { return bitIf(zeroLanes(tokens) != 0) & 1 }

// askRow serves counts that were not foreseen, and idleRow no count at all.
var askRow, idleRow = func() (ask, idle *row) {
	idle = &row{watch: new([noLane + 1]view)}
	for lane := range idle.via {
		idle.via[lane] = mustTrace
	}
	asking := *idle
	asking.strict = true
	for lane := range noLane {
		asking.entries[lane].tier = askBits
	}
	return &asking, idle
}()

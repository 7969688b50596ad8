package variant

import (
	"math/bits"
	"slices"

	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// listFromTables appends the moves of a state's moveSet.
func (e *engine) listFromTables(dst []Move, s *State) []Move {
	t, first := e.table(s), len(dst)
	if s.legal < 16 && s.ends == 0 && cap(dst)-first >= 4 {
		return dst[:first+listFew((*[4]Move)(dst[first:first+4]), e.row(t, uint8(s.counts.bytes)), s, t)]
	}
	if cap(dst)-first < MaxMoves {
		dst = slices.Grow(dst, bits.OnesCount32(uint32(s.legal)))
	}
	n, room, slots := first, dst[:cap(dst)], s.slotBytes()
	for slot, legal := 0, s.legal; legal != 0; slot, legal, slots = slot+1, legal>>8, slots>>8 {
		spent := uint64(uint8(slots))
		if slot == 2 && s.bothDice {
			spent = uint64(s.counts.bytes)
		}
		move := Move{uint64(uint8(t.seat)) | spent<<countsShift | uint64(uint8(slots))<<stepsShift}
		n = list(room, n, e.row(t, uint8(slots)), s.lanesAt(t.base), uint8(legal), move)
	}
	for ends := s.ends; ends != 0; ends >>= endBits {
		if i, to := ends.latest(); s.legal>>i&1 != 0 {
			m := &room[first+bits.OnesCount32(uint32(s.legal)&(1<<i-1))]
			*m = m.endingAt(to)
		}
	}
	return room[:n]
}

// listFew writes the one to four moves of the first count by the first four
// tokens, and returns how many. It writes the last again and again, since
// stopping would take a branch that cannot be predicted.
func listFew(moves *[4]Move, r *row, s *State, t *seatTable) int {
	c, tokens, set := uint64(uint8(s.counts.bytes)), s.lanesAt(t.base), &lanes.MembersOf[uint8(s.legal)]
	move := uint64(uint8(t.seat)) | c<<countsShift | c<<stepsShift
	write := func(i uint8) {
		token := set.At[i&3] & 7
		moves[i&3] = Move{move | uint64(token)<<tokenShift | uint64(tokens[token])<<fromShift | uint64(r[tokens[token]].to)<<toShift}
	}
	last := set.N - 1
	write(0)
	write(lanes.Bit(last > 0))
	write(last - lanes.Bit(last > 2))
	write(last)
	return int(set.N)
}

// list writes the moves of a set of tokens from index n on, and returns the
// next index. On its own the loop fits in registers.
//
//go:noinline
func list(moves []Move, n int, r *row, tokens *[MaxTokens]uint8, set uint8, move Move) int {
	for ; set != 0; set, n = set&(set-1), n+1 {
		token := lanes.Lowest(set) & 7
		moves[n] = Move{move.bytes | uint64(token)<<tokenShift | uint64(tokens[token])<<fromShift | uint64(r[tokens[token]].to)<<toShift}
	}
	return n
}

// tabledMove returns one move of a state whose ends correct the tables.
func (e *engine) tabledMove(s *State, t *seatTable, i moveIndex) Move {
	m := s.moveAt(t.side, i, 0)
	return m.endingAt(s.ends.of(i, e.row(t, m.asOne())[s.lane(t.base+i%8)].to))
}

// of returns where the list says that a move ends, or else the usual lane.
func (l endList) of(move moveIndex, usual uint8) uint8 {
	for ; l != 0; l >>= endBits {
		if i, to := l.latest(); i == move {
			return to
		}
	}
	return usual
}

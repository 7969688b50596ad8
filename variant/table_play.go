package variant

import (
	"math/bits"
	"slices"

	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// listFromTables appends the moves of a state's moveSet.
func (e *engine) listFromTables(dst []Move, s *State) []Move {
	t, first := e.table(s), len(dst)
	if cap(dst)-first < maxCounts*MaxTokens {
		dst = slices.Grow(dst, bits.OnesCount32(uint32(s.legal)))
	}
	room, counts, seat := dst[:cap(dst)], uint64(s.counts.bytes), uint64(uint8(t.seat))
	alone := func(c uint8) slotMoves {
		return slotMoves{t.rows[0][c], seat | uint64(c)<<countsShift | uint64(c)<<stepsShift}
	}
	bySlot := [maxCounts]slotMoves{alone(uint8(counts)), alone(uint8(counts >> 8))}
	if s.bothDice {
		bySlot[2] = slotMoves{t.rows[0][s.counts.asOne()], seat | uint64(uint16(counts))<<countsShift | uint64(s.counts.asOne())<<stepsShift}
	} else if s.legal > 0xffff {
		bySlot[2], bySlot[3] = alone(uint8(counts>>16)), alone(uint8(counts>>24))
	}
	n := list(room, first, &bySlot, s.lanesAt(t.base), s.legal)
	for ends := s.ends; ends != 0; ends >>= endBits {
		if i, to := ends.latest(); s.legal>>i&1 != 0 {
			m := &room[first+bits.OnesCount32(uint32(s.legal)&(1<<i-1))]
			*m = m.endingAt(to)
		}
	}
	return room[:n]
}

// hasFew reports whether listFew can list a state's moves.
func (e *engine) hasFew(dst []Move, s *State) bool {
	return s.legal-1 < 15 && s.ends == 0 && !s.relist && cap(dst)-len(dst) >= 4 && e.tabled
}

// listFew appends the one to four moves of the first count by the first four
// tokens. It writes the last again and again, since stopping would take a
// branch that cannot be predicted.
func (e *engine) listFew(dst []Move, s *State) []Move {
	t, moves := e.table(s), (*[4]Move)(dst[len(dst):len(dst)+4])
	c, tokens, set := uint64(uint8(s.counts.bytes)), s.lanesAt(t.base), &lanes.MembersOf[uint8(s.legal)]
	r := t.rows[0][c]
	move := uint64(uint8(t.seat)) | c<<countsShift | c<<stepsShift
	write := func(i uint64) {
		token := uint64(set.At[i&3] & 7)
		moves[i&3] = Move{move | token<<tokenShift | uint64(r[tokens[token]].ends)}
	}
	last := uint64(set.N) - 1
	write(0)
	write(uint64(lanes.Bit(last > 0)))
	write(last - uint64(lanes.Bit(last > 2)))
	write(last)
	return dst[:len(dst)+int(set.N)]
}

// slotMoves has what the moves of one slot share.
type slotMoves struct {
	row  *row
	move uint64
}

// list writes a set of moves from index n on, and returns the next index. On
// its own the loop fits in registers.
//
//go:noinline
func list(moves []Move, n int, bySlot *[maxCounts]slotMoves, tokens *[MaxTokens]uint8, set moveSet) int {
	_, _ = bySlot[0], tokens[0]
	for ; set != 0; set, n = set&(set-1), n+1 {
		i := lanes.Lowest(set)
		slot := &bySlot[i/8&3]
		moves[n] = Move{slot.move | uint64(i%8)<<tokenShift | uint64(slot.row[tokens[i%8]].ends)}
	}
	return n
}

// tabledMove returns the move of one of State.legal.
func (t *seatTable) tabledMove(s *State, i moveIndex) Move {
	spent := uint64(uint8(s.counts.bytes >> (i & 24)))
	// A branch here is unpredictable.
	isSum := uint64(lanes.Bit(s.bothDice)) & uint64(i>>4)
	asOne := spent | uint64(uint8(s.counts.bytes)+uint8(s.counts.bytes>>8)|uint8(backKind))&-isSum
	spent |= uint64(s.counts.bytes) & -isSum
	en := &t.rows[0][uint8(asOne)][s.lane(t.base+i%8)]
	m := Move{uint64(uint8(t.seat)) | uint64(i%8)<<tokenShift | uint64(en.ends) | spent<<countsShift | asOne<<stepsShift}
	if s.ends != 0 {
		return m.endingAt(s.ends.of(i, en.to))
	}
	return m
}

// rollFromTables is roll, sparing the hooks about a roll where it can.
func (e *engine) rollFromTables(s *State, index uint) {
	t := e.table(s)
	if th := t.byRoll[index][waitingIndex(t.word(s))].throw; th.unknown {
		e.roll(s, e.rolls[index], nil)
	} else {
		e.playThrow(s, th, nil, nil)
	}
}

// playFromTables is play for a move that only lands, and perhaps captures. It
// reports false, and changes nothing, if the hooks may make more of it.
func (e *engine) playFromTables(s *State, m Move, next *pending) bool {
	t := e.table(s)
	slot, to := t.base+m.token(), m.end()
	en := &t.rows[0][m.asOne()][s.lane(slot)]
	if en.via > eventful {
		return false
	}
	met := t.at(s, to)
	if en.via != en.to && en.via != eventful && met|t.at(s, en.via) != 0 {
		return false
	}
	if met != 0 {
		victims := t.victims(met, to)
		if en.effects&contact != 0 || victims != 0 && e.afterMove != nil {
			return false
		}
		e.capture(s, victims, next)
	}
	s.setLane(slot, to)
	if s.spend(m); s.flags&e.marksWhen != 0 {
		e.mark(s, t.side, m, 1<<m.token())
	}
	if en.via == eventful || e.finishers != nil {
		s.flags |= earnedRoll * turnFlags(lanes.Bit(en.effects&earnsRoll != 0))
		e.noteFinish(s, t.side, en.effects&comesHome != 0, next)
	}
	return true
}

package variant

import (
	"math/bits"
	"slices"

	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// This file finds the legal moves from the tables. It serves every game. Each
// token's entry is held against the masks of the board, and is legal, illegal or
// unsure. An unsure move is settled by the masks if it only meets an obstacle,
// and otherwise by the hooks.

// A moveSearch is the work of finding a state's legal moves.
type moveSearch struct {
	boardMasks
	occupied questions // filled in only if a row has questions
	t        *seatTable
	tiers    [maxCounts]tierSet // by slot, with every twin
	slots    uint32             // the Counts.asOne of each slot
	asked    moveSet            // the moves for which a hook's question has another answer
	unsure   moveSet            // those, and the others that their entries do not settle
	judged   moveSet            // those of them that the hooks found legal
	waiting  uint8
}

// findFromTables is generate.
func (e *engine) findFromTables(s *State, v *moveSearch) (forfeit bool) {
	t := e.table(s)
	e.maskBoard(s, t, &v.boardMasks)
	word, tokens := s.word(t.base)|t.padding, s.lanesAt(t.base)[:min(e.tokens, MaxTokens)]
	waiting, distinct := waitingIndex(word), lanes.First(word, e.tokens)
	rows, slots := &t.rows[waiting], s.counts.bytes
	if slots > 0xff {
		slots = s.slotBytes()
	}
	if e.questioned && (!t.onlyTwins || e.twinsOut(word, distinct) != 0) {
		v.asked = t.askedMoves(s, slots, e.tokens, &v.occupied)
	}
	unusual := uint64(v.asked) | uint64(s.moved|s.advanced) | s.stacked()
	s.clearMoves()
	if v.slots = slots; s.counts.bytes <= 0xff {
		set := rankMoves(rows[uint8(slots)], tokens, e.farBias, &v.hazards)
		if _, legal := set.top(); uint64(set>>(8*askTier))|unusual == 0 {
			s.legal = moveSet(legal & distinct)
			return false
		}
		v.tiers[0] = set
	} else {
		v.tiers[0], v.tiers[1] = rankTwo(rows[uint8(slots)], rows[uint8(slots>>8)], tokens, e.farBias, &v.hazards)
		if slots>>16 != 0 {
			v.tiers[2] = rankMoves(rows[uint8(slots>>16)], tokens, e.farBias, &v.hazards)
		}
		if slots>>24 != 0 {
			v.tiers[3] = rankMoves(rows[uint8(slots>>24)], tokens, e.farBias, &v.hazards)
		}
	}
	if v.t, v.waiting = t, waiting; unusual != 0 {
		distinct = e.amend(s, v)
	}
	all, each := v.tiers[0]|v.tiers[1]|v.tiers[2]|v.tiers[3], moveSet(distinct)*(lanes.Every>>32)
	if all >= askBits {
		return e.resolve(s, v, each)
	}
	top, _ := all.top()
	s.legal = v.inTier(top) & each
	return false
}

// slotBytes returns the Counts.asOne of each slot of spends.
func (s *State) slotBytes() uint32 {
	counts := uint64(s.counts.bytes)
	changes := counts ^ counts<<8
	repeats := lanes.Zero(changes&lanes.Lows) &^ changes >> 7 * 0xff
	sum := uint64(uint8(counts) + uint8(counts>>8) | uint8(backKind))
	return uint32(counts&^repeats | lanes.Unless(!s.bothDice, sum<<16))
}

// inTier returns the moves that are in a tier.
func (v *moveSearch) inTier(tier uint) moveSet {
	shift := tier * 8 & 63
	return moveSet(uint8(v.tiers[0]>>shift)) | moveSet(uint8(v.tiers[1]>>shift))<<8 | moveSet(uint8(v.tiers[2]>>shift))<<16 | moveSet(v.tiers[3]>>shift)<<24
}

func (e *engine) entryAt(s *State, v *moveSearch, i moveIndex) *entry {
	return &v.t.rows[v.waiting&1][uint8(v.slots>>(i&24))][s.lane(v.t.base+i%8)]
}

// amend brings in what rankMoves leaves out, and returns the tokens that are distinct.
func (e *engine) amend(s *State, v *moveSearch) (distinct uint8) {
	for slot, slots := uint(0), v.slots; slots != 0 && v.asked|moveSet(s.advanced) != 0; slot, slots = slot+1, slots>>8 {
		set := v.tiers[slot&3].doubting(uint8(v.asked >> (8 * slot & 31)))
		if !Count(slots).IsBonus() {
			set &^= tierSet(s.advanced) * lanes.Every
		}
		v.tiers[slot&3] = set
	}
	return e.distinct(s, v.t.word(s))
}

// resolve finds the legal moves when some are unsure.
func (e *engine) resolve(s *State, v *moveSearch, distinct moveSet) (forfeit bool) {
	var duties dutyTally
	v.unsure = v.inTier(askTier)
	ask := v.unsure & distinct & v.asked
	for rest := v.unsure & distinct &^ ask; rest != 0; rest &= rest - 1 {
		if !e.resolveByMasks(s, v, lanes.Lowest(rest), &duties) {
			ask |= rest & -rest
		}
	}
	all := (v.tiers[0] | v.tiers[1] | v.tiers[2] | v.tiers[3]) & (askBits - 1)
	top, _ := all.top()
	s.legal = v.inTier(top) & distinct
	if ask == 0 && duties.refused == 0 {
		return false
	}
	for ; all != 0; all &^= 0xff << (8 * top & 63) {
		top, _ = all.top()
		duties.add(e.tierDuties[top&7])
	}
	for ; ask != 0; ask &= ask - 1 {
		e.resolveByHooks(s, v, lanes.Lowest(ask), &duties)
	}
	return e.conclude(s, &duties)
}

// resolveByMasks slips or refuses a move that meets an obstacle, and reports
// whether that was all there was to it.
func (e *engine) resolveByMasks(s *State, v *moveSearch, i moveIndex, duties *dutyTally) bool {
	en, lane := e.entryAt(s, v, i), s.lane(v.t.base+i%8)
	page := e.page(lane)
	if en.slips < 0 {
		return false
	}
	at := placeBit(placeOf(en.to)) & en.doubts
	l := e.landings(s, v.t, &v.boardMasks, page, en.doubts|bits.RotateLeft64(at, 1)|bits.RotateLeft64(at, maxSlips))
	stops, slips := at, int8(0)
	for ; at&l.slips != 0 && slips < en.slips; slips++ {
		at = bits.RotateLeft64(at, 1)
		stops |= at
	}
	switch passed := en.bars | en.doubts | stops; {
	case at&l.slips|stops&l.asks != 0, lane == 0 && passed&l.spared != 0, slips > 0 && s.ends.full():
		return false
	case passed&v.hazards[page&1].barred|at&l.refuses != 0:
		if tier, legalAlone := en.tier.top(); legalAlone != 0 {
			duties.refused |= e.tierDuties[tier&7] & e.strict
		}
		return true
	case slips > 0:
		s.ends = s.ends.with(i, en.to+uint8(slips))
	}
	v.tiers[i/8&3] |= en.tier << (i % 8)
	return true
}

// resolveByHooks judges a pair as generate does.
func (e *engine) resolveByHooks(s *State, v *moveSearch, i moveIndex, duties *dutyTally) {
	en, bit := e.entryAt(s, v, i), moveSet(1)<<(i&31)
	if en.via == forking && e.duties == nil && s.legal|s.several != 0 && !e.mustSpendAll(s) {
		s.several |= bit // its moves have to be listed anyway, and no other depends on them
		return
	}
	n, p := e.judgePair(s, v.t.side, i, ^v.t.neverOffers[uint8(v.slots>>(i&24))], duties)
	switch to := p.move.end(); {
	case n == 0:
	case n > 1 || p.move.offerID() != 0 || to != en.to && s.ends.full():
		s.several |= bit
	default:
		if s.legal, v.judged = s.legal|bit, v.judged|bit; to != en.to {
			s.ends = s.ends.with(i, to)
		}
		if to != en.to || en.effects&direct == 0 || p.Len() > 1 || p.carried() != 0 {
			s.traced |= 1 << (i % 8)
		}
	}
}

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
	switch th := &t.byRoll[index][waitingIndex(s.word(t.base)|t.padding)].throw; {
	case th.unknown:
		e.roll(s, e.rolls[index], nil)
	case e.bank != bankOff || s.flags >= resumes || s.mayPunish(th.repeats):
		e.playThrow(s, *th, nil, nil)
	default: // what is left of playThrow when no count is kept, and no roll punished
		if e.countsRuns {
			s.extendRun(th.repeats)
		}
		s.counts, s.bothDice = th.counts, th.bothDice
		e.beginMoves(s, th)
		if forfeit := e.findMoves(s); !s.hasMoves() {
			e.loseCounts(s, forfeit, false, nil)
		}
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

package variant

import (
	"math/bits"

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
	if v.slots = slots; slots <= 0xff && s.counts.bytes <= 0xff {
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

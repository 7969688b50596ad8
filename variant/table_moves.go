package variant

import (
	"math/bits"

	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A survey is the work of finding a state's legal moves from the tables.
type survey struct {
	sight
	t       *seatTable
	slots   uint32             // the Counts.asOne of each slot
	tiers   [maxCounts]tierSet // by slot, with every twin
	unsure  moveSet            // the moves that sift did not settle
	judged  moveSet            // those of them that the hooks found legal
	waiting uint8
	forfeit bool // a strict duty costs the turn
}

// survey is findDutifulMoves from the tables. It reports false if it gives up,
// as it does at a fork.
func (e *engine) survey(s *State, v *survey) (known bool) {
	t := e.table(s)
	e.look(s, t, &v.sight)
	word, tokens := s.word(t.base)|t.padding, s.lanesAt(t.base)[:min(e.tokens, MaxTokens)]
	waiting, distinct := waitingIndex(word), lanes.First(word, e.tokens)
	rows := &t.rows[waiting]
	unusual := v.company | v.onWay[0] | v.onWay[1] | uint64(s.moved|s.advanced) | s.stacked()
	s.ends, s.traced = 0, 0
	if v.slots = s.counts.bytes; v.slots <= 0xff {
		set := sift(rows[uint8(v.slots)], tokens, e.farBias, &v.hazards)
		if _, legal := set.top(); uint64(set>>(8*askTier))|unusual == 0 {
			s.legal = moveSet(legal & distinct)
			return true
		}
		v.tiers[0] = set
	} else {
		slots := s.slotBytes()
		v.slots = slots
		v.tiers[0], v.tiers[1] = siftTwo(rows[uint8(slots)], rows[uint8(slots>>8)], tokens, e.farBias, &v.hazards)
		if slots>>16 != 0 {
			v.tiers[2] = sift(rows[uint8(slots>>16)], tokens, e.farBias, &v.hazards)
		}
		if slots>>24 != 0 {
			v.tiers[3] = sift(rows[uint8(slots>>24)], tokens, e.farBias, &v.hazards)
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
	return true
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
func (v *survey) inTier(tier uint) moveSet {
	shift := tier * 8 & 63
	return moveSet(uint8(v.tiers[0]>>shift)) | moveSet(uint8(v.tiers[1]>>shift))<<8 | moveSet(uint8(v.tiers[2]>>shift))<<16 | moveSet(v.tiers[3]>>shift)<<24
}

func (e *engine) entryAt(s *State, v *survey, i moveIndex) *entry {
	return &v.t.rows[v.waiting&1][uint8(v.slots>>(i&24))][s.lane(v.t.base+i%8)]
}

// amend brings in what sift leaves out, and returns the tokens that are distinct.
func (e *engine) amend(s *State, v *survey) (distinct uint8) {
	tokens, watches := s.lanesAt(v.t.base)[:min(e.tokens, MaxTokens)], v.company|v.onWay[0]|v.onWay[1]
	for slot, slots := uint(0), v.slots; slots != 0 && watches|uint64(s.advanced) != 0; slot, slots = slot+1, slots>>8 {
		set := v.tiers[slot&3]
		if r := v.t.rows[v.waiting&1][uint8(slots)]; watches != 0 {
			for token, lane := range tokens {
				if en := &r[lane]; en.bars&v.onWay[e.page(lane)&1] != 0 || v.inCompany(lane) && en.via != noWay {
					set = set&^(lanes.Every<<(token&7)) | askBits<<(token&7)
				}
			}
		}
		if !Count(slots).IsBonus() {
			set &^= tierSet(s.advanced) * lanes.Every
		}
		v.tiers[slot&3] = set
	}
	return e.distinct(s, v.t.word(s))
}

func (v *sight) inCompany(lane uint8) bool {
	return placeBit(placeOf(lane))&v.company != 0 && lane != 0
}

// resolve finds the legal moves when some are unsure: by the masks where they
// can tell, and otherwise by the hooks.
func (e *engine) resolve(s *State, v *survey, distinct moveSet) (known bool) {
	var ask moveSet
	var duties dutyTally
	v.unsure = v.inTier(askTier)
	for rest := v.unsure & distinct; rest != 0; rest &= rest - 1 {
		if e.forks && e.entryAt(s, v, lanes.Lowest(rest)).via == forking {
			return false
		}
		if !e.resolveByMasks(s, v, lanes.Lowest(rest), &duties) {
			ask |= rest & -rest
		}
	}
	all := (v.tiers[0] | v.tiers[1] | v.tiers[2] | v.tiers[3]) & (askBits - 1)
	top, _ := all.top()
	s.legal = v.inTier(top) & distinct
	if ask == 0 && duties.refused == 0 {
		return s.ends != tooManyEnds
	}
	for ; all != 0; all &^= 0xff << (8 * top & 63) {
		top, _ = all.top()
		duties.add(e.tierDuties[top&7])
	}
	for ; ask != 0; ask &= ask - 1 {
		if !e.resolveByHooks(s, v, lanes.Lowest(ask), &duties) {
			return false
		}
	}
	if v.forfeit = duties.forfeits(e.strict); v.forfeit {
		s.legal = 0
	}
	s.traced = tierSet(v.judged & s.legal).legal()
	return s.ends != tooManyEnds
}

// resolveByMasks slips or refuses a move that meets an obstacle, and reports
// whether that was all there was to it.
func (e *engine) resolveByMasks(s *State, v *survey, i moveIndex, duties *dutyTally) bool {
	en, lane := e.entryAt(s, v, i), s.lane(v.t.base+i%8)
	page := e.page(lane)
	if en.slips < 0 || v.inCompany(lane) {
		return false
	}
	at := placeBit(placeOf(en.to)) & en.odd
	l := e.landings(s, v.t, &v.sight, page, en.odd|bits.RotateLeft64(at, 1)|bits.RotateLeft64(at, maxSlips))
	stops, slips := at, int8(0)
	for ; at&l.slips != 0 && slips < en.slips; slips++ {
		at = bits.RotateLeft64(at, 1)
		stops |= at
	}
	switch passed := en.bars | en.odd | stops; {
	case at&l.slips|stops&l.asks != 0, lane == 0 && passed&l.spared != 0:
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

// resolveByHooks judges a move as generate does, and reports false if it forks.
func (e *engine) resolveByHooks(s *State, v *survey, i moveIndex, duties *dutyTally) bool {
	var w way
	res, err := e.judge(s, v.t.side, i%8, s.spends(i/8), &w)
	switch p := res.path; {
	case w.open != 0:
		return false
	case err != nil:
		e.tallyRefusal(duties, s, p)
	case leads(p):
		best, beatsAll := duties.add(e.dutiesMet(s, p))
		if beatsAll {
			s.legal = 0
		}
		if !best {
			break
		}
		s.legal, v.judged = s.legal|1<<(i&31), v.judged|1<<(i&31)
		if to := p.move.end(); to != e.entryAt(s, v, i).to {
			s.ends = s.ends.with(i, to)
		}
	}
	return true
}

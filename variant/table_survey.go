package variant

import (
	"math/bits"

	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A survey is the work of finding a state's legal moves from the tables.
type survey struct {
	sight
	t       *seatTable
	waiting uint8
	slots   uint32             // the Counts.asOne of each slot
	tiers   [maxCounts]tierSet // by slot, with every twin
	forced  uint8              // the tokens whose moves the hooks must judge
	unsure  moveSet            // the moves that sift did not settle
	judged  moveSet            // those of them that the hooks found legal
	forfeit bool               // a strict duty costs the turn
}

// survey is findDutifulMoves from the tables. It reports false if it gives up,
// as it does at a fork.
func (e *engine) survey(s *State, v *survey) (known bool) {
	t := e.table(s)
	word, tokens := s.word(t.base)|t.padding, s.lanesAt(t.base)[:min(e.tokens, MaxTokens)]
	v.t, v.waiting, v.slots = t, waitingIndex(word), s.slotBytes()
	e.look(s, t, &v.sight)
	all := sift(e.row(t, uint8(v.slots)), tokens, v.waiting, &v.hazards)
	v.tiers[0] = all
	for slot, rest := 1, v.slots; rest > 0xff; slot, rest = slot+1, rest>>8 {
		if c := uint8(rest >> 8); c != uint8(rest) {
			v.tiers[slot&3] = sift(e.row(t, c), tokens, v.waiting, &v.hazards)
			all |= v.tiers[slot&3]
		}
	}
	if v.onWay[0]|v.onWay[1]|uint64(s.advanced) != 0 || e.company && v.ownStacks != 0 {
		all = e.amend(s, v)
	}
	distinct := moveSet(e.distinct(s, word)) * (lanes.Every >> 32)
	s.ends, s.traced = 0, 0
	if all >= askBits {
		return e.resolve(s, v, distinct)
	}
	top, _ := (all | 1<<lowestTier).top()
	s.legal = v.inTier(top) & distinct
	return true
}

// slotBytes returns the counts, followed by the two dice as one if they combine.
func (s *State) slotBytes() uint32 {
	return s.counts.bytes | uint32(lanes.Unless(!s.bothDice, uint64(uint8(s.counts.bytes)+uint8(s.counts.bytes>>8)|uint8(backKind))<<16))
}

// inTier returns the moves that are in a tier.
func (v *survey) inTier(t tier) moveSet {
	t &= 63
	return moveSet(uint8(v.tiers[0]>>t)) | moveSet(uint8(v.tiers[1]>>t))<<8 | moveSet(uint8(v.tiers[2]>>t))<<16 | moveSet(v.tiers[3]>>t)<<24
}

func (e *engine) entryAt(s *State, v *survey, i moveIndex) *entry {
	return &e.row(v.t, uint8(v.slots>>(i&24)))[s.lane(v.t.base+i%8)]
}

// amend brings in what sift leaves out, and returns all the tiers as one.
func (e *engine) amend(s *State, v *survey) (all tierSet) {
	watches := v.onWay[0]|v.onWay[1] != 0
	if e.company && v.ownStacks != 0 {
		for token, lane := range s.lanesAt(v.t.base)[:min(e.tokens, MaxTokens)] {
			v.forced |= lanes.Bit(lane != 0 && placeBit(placeOf(lane))&v.ownStacks != 0) << token
		}
	}
	for slot := range uint(maxCounts) {
		set := v.tiers[slot]
		if set == 0 {
			continue
		}
		for token := uint(0); token < uint(e.tokens) && (watches || v.forced>>token != 0); token++ {
			if en := e.entryAt(s, v, 8*slot+token); en.via != noWay && (v.forced>>token&1 != 0 || en.way&v.onWay[en.page&1] != 0) {
				set = set&^(lanes.Every<<token) | askBits<<token
			}
		}
		if !Count(v.slots >> (8 * slot)).IsBonus() {
			set &^= tierSet(s.advanced) * lanes.Every
		}
		v.tiers[slot] = set
		all |= set
	}
	return all
}

// resolve finds the legal moves when some are unsure: by the masks where they
// can tell, and otherwise by the hooks.
func (e *engine) resolve(s *State, v *survey, distinct moveSet) (known bool) {
	var ask moveSet
	v.unsure = v.inTier(askTier)
	for rest := v.unsure & distinct; rest != 0; rest &= rest - 1 {
		if !e.resolveByMasks(s, v, lanes.Lowest(rest)) {
			ask |= rest & -rest
		}
	}
	all := (v.tiers[0] | v.tiers[1] | v.tiers[2] | v.tiers[3]) & legalBits
	top, _ := (all | 1<<lowestTier).top()
	s.legal = v.inTier(top) & distinct
	if ask == 0 {
		return s.ends != tooManyEnds
	}
	var duties dutyTally
	for ; all != 0; all &^= 0xff << (top & 63) {
		top, _ = all.top()
		duties.add(e.tierDuties[top/8])
	}
	for ; ask != 0; ask &= ask - 1 {
		if !e.resolveByHooks(s, v, lanes.Lowest(ask), &duties) {
			return false
		}
	}
	if v.forfeit = duties.forfeits(e.strict); v.forfeit {
		s.legal = 0
	}
	s.traced = tierSet(uint64(v.judged&s.legal) << lowestTier).legal()
	return s.ends != tooManyEnds
}

// resolveByMasks slips or refuses a move that meets an obstacle where it lands,
// and reports whether that was all there was to it.
func (e *engine) resolveByMasks(s *State, v *survey, i moveIndex) bool {
	en := e.entryAt(s, v, i)
	if en.slips < 0 || v.forced>>(i%8)&1 != 0 {
		return false
	}
	l := v.landings(v.t, en.page)
	if s.lane(v.t.base+i%8) == 0 {
		l.asks |= l.spared
	}
	at, stops, slips := en.land, en.land, int8(0)
	for ; at&l.slips != 0 && slips < en.slips; slips++ {
		at = bits.RotateLeft64(at, 1)
		stops |= at
	}
	if at&l.slips|stops&l.asks|(en.way|stops)&(v.hazards[en.page&1].barred|v.onWay[en.page&1]) != 0 {
		return false
	}
	if at&l.refuses != 0 {
		return en.ifBarred == illegalTier
	}
	v.tiers[i/8&3] |= 1 << ((uint(en.tiers[v.waiting&1]) + i%8) & 63)
	if slips > 0 {
		s.ends = s.ends.with(i, en.to+uint8(slips))
	}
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

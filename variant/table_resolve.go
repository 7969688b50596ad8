package variant

import (
	"math/bits"

	"github.com/homeward-go/homeward/variant/internal/lanes"
)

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

package variant

import (
	"math/bits"

	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// narrowToFullRolls is keepFullRolls for a survey. With two dice left, the
// tables nearly always spare the search.
func (e *engine) narrowToFullRolls(s *State, v *survey) {
	var full moveSet
	open := s.legal
	if s.counts.bytes <= 0xffff && !Count(s.counts.bytes>>8).IsBonus() && !Count(s.counts.bytes).IsBonus() {
		full, open = open&0xff0000, open&0xffff
		for slot := uint(0); slot < 2 && !e.careful; slot++ {
			yes, no := e.leaveMoves(s, v, slot)
			full, open = full|moveSet(yes)<<(8*slot), open&^(moveSet(yes|no)<<(8*slot))
		}
	}
	for ; open != 0; open &= open - 1 {
		if budget := lookAhead; e.spendsAll(s, e.tabledMove(s, v.t, lanes.Lowest(open)), &budget) {
			full |= open & -open
		}
	}
	if full != 0 || s.wholeRoll {
		s.legal = full
	}
}

// leaveMoves returns the tokens whose move by one die surely leaves a move for
// the other, and those whose move surely does not. It rests on duties narrowing
// the moves to none only if they are strict.
func (e *engine) leaveMoves(s *State, v *survey, slot uint) (yes, no uint8) {
	t, tokens := v.t, s.lanesAt(v.t.base)
	other := slot ^ uint(lanes.Bit(uint8(v.slots) != uint8(v.slots>>8)))
	first, last := e.row(t, uint8(v.slots>>(slot*8&8))), e.rowOf[uint8(v.slots>>(other*8&8))]%maxRows
	if strict := t.strict[last]; strict[0] || strict[v.waiting&1] {
		return 0, 0
	}
	second := t.rows[last]
	free := v.tiers[other&1].legal() &^ uint8(v.unsure>>(other*8&8))
	meets := lanes.Unless(!e.earns, v.others) | lanes.Unless(!e.earns && e.watch&WatchPlayed == 0, v.own)
	hinders := v.own | lanes.Unless(!e.ownMatters, ^uint64(0))
	for rest := uint8((s.legal &^ v.judged) >> (slot * 8 & 8)); rest != 0; rest &= rest - 1 {
		token, bit := lanes.Lowest(rest)&7, rest&-rest
		en := &first[tokens[token]]
		to, at := en.to, en.land
		if v.unsure>>((8*slot+token)&31)&1 != 0 {
			to = s.ends.of(8*slot+token, to)
			at = placeBit(placeOf(to))
		}
		if en.via != en.to && en.via != homecoming || at&meets != 0 {
			continue
		}
		if others := free &^ bit; others != 0 && (at&hinders == 0 || anyClear(second, tokens, others, at)) {
			yes |= bit
			continue
		}
		// The same token may go on.
		on, mayGoOn := &second[to], e.Combine != CombineOnly || tokens[token] == 0
		switch {
		case mayGoOn && at&v.own == 0 && v.clear(on):
			yes |= bit
		case (!mayGoOn || on.via == noWay) && en.via != homecoming && e.finishers == nil && withWay(second, tokens, e.allTokens&^bit) == 0:
			no |= bit
		}
	}
	return yes, no
}

// anyClear reports whether a move of one of some tokens keeps well away from a place.
func anyClear(r *row, tokens *[MaxTokens]uint8, set uint8, at uint64) bool {
	near := at | bits.RotateLeft64(at, 1) | bits.RotateLeft64(at, -1)
	for ; set != 0; set &= set - 1 {
		lane := tokens[lanes.Lowest(set)&7]
		if r[lane].way&near|placeBit(placeOf(lane))&at == 0 {
			return true
		}
	}
	return false
}

// withWay returns the tokens of a set that some board would let move.
func withWay(r *row, tokens *[MaxTokens]uint8, set uint8) uint8 {
	for rest := set; rest != 0; rest &= rest - 1 {
		if r[tokens[lanes.Lowest(rest)&7]].via == noWay {
			set &^= rest & -rest
		}
	}
	return set
}

// clear reports whether a move is legal, with nothing in its way.
func (v *sight) clear(en *entry) bool {
	h := &v.hazards[en.page&1]
	return en.way&(h.barred|v.onWay[en.page&1])|en.land&h.odd == 0 && en.tiers[0]-lowestTier < askTier-lowestTier
}

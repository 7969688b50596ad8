package variant

import (
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A survey is the work of finding a state's legal moves from the tables.
type survey struct {
	sight
	t       *seatTable
	waiting uint8
	slots   uint32             // the Counts.asOne of each slot
	tiers   [maxCounts]tierSet // by slot, with every twin
	unsure  moveSet            // the moves that sift did not settle
	judged  moveSet            // those of them that the hooks found legal
	forfeit bool               // a strict duty costs the turn
}

// survey is findDutifulMoves from the tables. It reports false if it gives up,
// as it does at a fork.
func (e *engine) survey(s *State, v *survey) (known bool) {
	t := e.table(s)
	word, tokens := s.word(t.base)|t.padding, s.lanesAt(t.base)[:min(e.tokens, MaxTokens)]
	waiting, slots := waitingIndex(word), s.slotBytes()
	v.t, v.waiting, v.slots = t, waiting, slots
	e.look(s, t, word, &v.sight)
	first := t.rows[waiting&1][uint8(slots)]
	if slots <= 0xff {
		v.tiers[0] = sift(first, tokens, e.farBias, &v.hazards)
	} else {
		second, third := t.rows[waiting&1][uint8(slots>>8)], t.rows[waiting&1][uint8(slots>>16)]
		v.tiers[0], v.tiers[1], v.tiers[2] = siftThree(first, second, third, tokens, e.farBias, &v.hazards)
		if slots>>24 != 0 {
			v.tiers[3] = sift(t.rows[waiting&1][uint8(slots>>24)], tokens, e.farBias, &v.hazards)
		}
	}
	if v.onWay[0]|v.onWay[1]|v.company|uint64(s.advanced) != 0 {
		e.amend(s, v)
	}
	distinct := moveSet(e.distinct(s, word)) * (lanes.Every >> 32)
	s.ends, s.traced = 0, 0
	all := v.tiers[0] | v.tiers[1] | v.tiers[2] | v.tiers[3]
	if all >= askBits {
		return e.resolve(s, v, distinct)
	}
	top, _ := all.top()
	s.legal = v.inTier(top) & distinct
	return true
}

// slotBytes returns the Counts.asOne of each slot of spends.
func (s *State) slotBytes() uint32 {
	counts := uint64(s.counts.bytes)
	if counts <= 0xff {
		return uint32(counts)
	}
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

// amend brings in what sift leaves out.
func (e *engine) amend(s *State, v *survey) {
	for slot, slots := uint(0), v.slots; slots != 0; slot, slots = slot+1, slots>>8 {
		set := v.tiers[slot&3]
		if v.onWay[0]|v.onWay[1]|v.company != 0 && uint8(slots) != 0 {
			r := v.t.rows[v.waiting&1][uint8(slots)]
			for token, lane := range s.lanesAt(v.t.base)[:min(e.tokens, MaxTokens)] {
				if en := &r[lane]; v.watched(en, lane, e.page(lane)) && en.via != noWay {
					set = set&^(lanes.Every<<(token&7)) | askBits<<(token&7)
				}
			}
		}
		if !Count(slots).IsBonus() {
			set &^= tierSet(s.advanced) * lanes.Every
		}
		v.tiers[slot&3] = set
	}
}

// watched reports whether a move leaves or passes something that a hook watches.
func (v *sight) watched(en *entry, lane, page uint8) bool {
	return (en.bars|en.odd)&v.onWay[page&1]|lanes.Unless(lane == 0, placeBit(placeOf(lane)))&v.company != 0
}

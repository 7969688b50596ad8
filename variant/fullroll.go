package variant

// lookAhead bounds the search for a full roll. The built-in games need a few
// hundred moves at worst; a rule that earns bonuses without end needs the bound.
const lookAhead = 1 << 14

// fullRolls narrows the moves to those after which every die can still be
// spent, if there are any.
func (t *tables) fullRolls(s *State, sd *side, found *survey) uint32 {
	full := t.plainlyFull(s, sd, found)
	for rest := found.legal &^ full; rest != 0; rest &= rest - 1 {
		budget := lookAhead
		if t.spendsAll(s, sd, found, lowestBit(rest), &budget) {
			full |= rest & -rest
		}
	}
	if full == 0 {
		return found.legal
	}
	return full
}

// spendsAll reports whether every die can be spent, starting with one move.
func (t *tables) spendsAll(s *State, sd *side, found *survey, move uint, budget *int) bool {
	token, c := s.counts.split(move)
	left := s.counts.spend(c)
	if !left.hasDice() {
		return true
	}
	judged := uint8(found.judged >> (move & 31) & 1)
	if judged == 0 && left.bytes <= 0xff {
		if full, known := t.leavesMove(s, sd, found, token, c, Count(left.bytes)); known {
			return full
		}
	}
	if *budget--; *budget < 0 {
		return false
	}
	next := *s
	next.judged = judged << token
	if t.play(&next, sd, token, c, nil) {
		return true // finishing counts as spending all
	}
	var after survey
	t.survey(&next, sd, &after)
	for rest := after.legal; rest != 0; rest &= rest - 1 {
		if t.spendsAll(&next, sd, &after, lowestBit(rest), budget) {
			return true
		}
	}
	return false
}

// The rest of this file only spares the search. It rests on duties narrowing
// the moves to none only if they are strict.

// earning returns the places where a landing might earn a bonus by capturing.
func (t *tables) earning(found *survey) uint64 {
	if t.bonuses && !t.watchesOthers {
		return ^uint64(0)
	}
	return zeroIf(!t.bonuses, found.around.others)
}

// plainlyFull returns the moves of a whole roll of two dice that spend both, or
// that cannot hinder another token's move by the other die.
func (t *tables) plainlyFull(s *State, sd *side, found *survey) uint32 {
	if !s.counts.hasSum() {
		return 0
	}
	full := found.legal & 0xff0000
	if sd.guarded != nil || t.watch&(WatchOwn|WatchNeighbours) != 0 {
		return full
	}
	waiting, tokens := waitingIndex(sd.word(s)), s.tokensAt(sd.base, t.tokens)
	low, high := sd.rows[s.counts.At(0)][waiting], sd.rows[s.counts.At(1)][waiting]
	byLow, byHigh := settled(found.tiers[0]), settled(found.tiers[1])
	if s.counts.At(0) == s.counts.At(1) {
		byHigh = byLow
	}
	// The 1 keeps the places from being none, which every move would land clear of.
	avoid := found.own | t.earning(found) | 1
	safe := uint32(low.landClear(tokens, avoid)&allBut(byHigh, high.strict)) | uint32(high.landClear(tokens, avoid)&allBut(byLow, low.strict))<<8
	return full | found.legal&^found.judged&safe
}

// allBut returns the tokens beside which the set has another.
func allBut(set uint8, unsure bool) uint8 {
	return uint8(zeroIf(unsure, zeroIf(set == 0, ^zeroIf(set&(set-1) != 0, uint64(set)))))
}

// leavesMove reports whether the last die has a move after this one, if the
// tables can tell.
func (t *tables) leavesMove(s *State, sd *side, found *survey, token uint, c, last Count) (full, known bool) {
	from := s.lane(sd.base + token)
	e := &sd.rows[c][0].entries[from]
	if e.via != e.to || e.home || e.lands&t.earning(found) != 0 {
		return false, false
	}
	s.setLane(sd.base+token, e.to)
	r := sd.rows[last][waitingIndex(sd.word(s))]
	tiers := r.sort(s.tokensAt(sd.base, t.tokens), sd.lookHome(s, &found.around))
	s.setLane(sd.base+token, from)
	if t.Combine == CombineOnly && !c.IsBonus() && from != 0 {
		tiers &^= everyLane << token
	}
	tiers &^= uint64(s.advanced) * everyLane
	if tiers >= askBits && r.strict {
		return false, false
	}
	// A capture might have removed a barrier.
	return settled(tiers) != 0, settled(tiers) != 0 || tiers == 0 && e.lands&found.around.others == 0
}

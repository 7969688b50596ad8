package variant

// lookAhead bounds the search for a full roll. The built-in games need a few
// hundred moves at worst; a rule that earns bonuses without end needs the bound.
const lookAhead = 1 << 14

// fullRolls narrows the moves to those after which every die can still be
// spent, if there are any.
func (t *tables) fullRolls(s *State, sd *side, v view, found survey) uint32 {
	var full uint32
	for rest := found.legal; rest != 0; rest &= rest - 1 {
		budget := lookAhead
		if t.spendsAll(s, sd, v, found, lowestBit(rest), &budget) {
			full |= rest & -rest
		}
	}
	if full == 0 {
		return found.legal
	}
	return full
}

// spendsAll reports whether every die can be spent, starting with one move.
func (t *tables) spendsAll(s *State, sd *side, v view, found survey, move uint, budget *int) bool {
	token, c := move&7, Count(s.counts.bytes>>(move&24))
	left := s.counts.spend(c)
	isJudged := found.judged>>(move&31)&1 != 0
	if !left.hasDice() || !isJudged && left.bytes <= 0xff && t.leavesMove(s, sd, v, token, c, Count(left.bytes)) {
		return true
	}
	if *budget--; *budget < 0 {
		return false
	}
	next := *s
	next.flags = next.flags&^judged | judged*turnFlags(bitIf(isJudged))
	if t.play(&next, sd, token, c, nil) {
		return true // finishing counts as spending all
	}
	v = t.look(&next, sd)
	found = t.survey(&next, sd, v)
	for rest := found.legal; rest != 0; rest &= rest - 1 {
		if t.spendsAll(&next, sd, v, found, lowestBit(rest), budget) {
			return true
		}
	}
	return false
}

// leavesMove spares most moves the search. It reports true only if the tables
// show that the move just takes a token to an empty cell, and that the last
// die then has a move. Duties narrow the moves, but only a strict one to none.
func (t *tables) leavesMove(s *State, sd *side, v view, token uint, c, last Count) bool {
	tokens := sd.word(s)
	e := sd.rows[0][c].entries[laneOf(tokens, token)]
	if e.via != e.to || !sd.empty(s, e.to) {
		return false
	}
	shift := token * 8 & 63
	tokens = tokens&^(0xff<<shift) | uint64(e.to)<<shift
	v.own |= t.viewBit(placeOf(e.to))
	r := sd.rows[waitingIndex(tokens)&1][last]
	tiers, disturbed := t.tiers(r, tokens, t.free(tokens)), r.disturbed(tokens, t.tokens, v)
	unknown := uint8(tiers>>(askTier*8)) | disturbed
	if unknown != 0 && t.strict != 0 {
		return false
	}
	if t.Combine == CombineOnly {
		unknown |= s.advanced | 1<<(token&7)
	}
	return tiers&(uint64(^unknown)*(everyLane-1)) != 0
}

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
	token, c := move&7, Count(s.counts.bytes>>(move&24))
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
	next.judged, next.flags = judged<<token, next.flags|moving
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

// onlyMoves reports whether a move that the tables settled does nothing but
// take its token to one place, or capture there, and returns that place's bit.
func (t *tables) onlyMoves(r *row, from uint8, found *survey) (bit uint64, ok bool) {
	to := r.to[from&noLane]
	bit = t.viewBit(placeOf(to))
	return bit, r.via[from&noLane] == to && (!t.bonuses || t.watching && bit&found.around.others == 0)
}

// plainlyFull returns the moves of a whole roll of two dice that spend both, or
// that cannot hinder another token's move by the other die.
func (t *tables) plainlyFull(s *State, sd *side, found *survey) uint32 {
	if !s.counts.hasSum() {
		return 0
	}
	full := found.legal & 0xff0000
	if t.guards || t.watch&(WatchOwn|WatchNeighbours) != 0 {
		return full
	}
	tokens, doubles := sd.word(s), s.counts.At(0) == s.counts.At(1)
	for shift := uint(0); shift <= 8; shift += 8 {
		r, other := sd.rows[Count(s.counts.bytes>>shift)][0], uint8(found.settled>>(8-shift))
		if doubles {
			other = uint8(found.settled)
		}
		if sd.rows[Count(s.counts.bytes>>(8-shift))][waitingIndex(tokens)].strict {
			continue
		}
		for rest := uint32(uint8(found.legal &^ found.judged >> shift)); rest != 0; rest &= rest - 1 {
			token := lowestBit(rest)
			bit, ok := t.onlyMoves(r, laneOf(tokens, token), found)
			if ok && bit&found.own == 0 && other&^(1<<(token&7)) != 0 {
				full |= 1 << ((shift + token) & 31)
			}
		}
	}
	return full
}

// leavesMove reports whether the last die has a move after this one, if the
// tables can tell.
func (t *tables) leavesMove(s *State, sd *side, found *survey, token uint, c, last Count) (full, known bool) {
	tokens, r := sd.word(s), sd.rows[c][0]
	from := laneOf(tokens, token)
	bit, ok := t.onlyMoves(r, from, found)
	if !ok {
		return false, false
	}
	tokens ^= uint64(from^r.to[from]) << (token * 8 & 63)
	v := found.around
	v.own = t.see(&v, &sd.self, tokens)
	r = sd.rows[last][waitingIndex(tokens)]
	tiers := r.sort(tokens, t.tokens, &v)
	if t.Combine == CombineOnly && !c.IsBonus() && from != 0 {
		tiers &^= everyLane << token
	}
	tiers &^= uint64(s.advanced) * everyLane
	if tiers >= askBits && r.strict {
		return false, false
	}
	// A capture might have removed a barrier.
	return settled(tiers) != 0, settled(tiers) != 0 || tiers == 0 && bit&v.others == 0
}

package variant

// This file finds the legal moves: from the tables where they hold, and from
// the plain engine where something that a rule watches is in the way.

// A survey is the legal moves of a state, and what was learnt on the way. Its
// sets of moves are laid out as State.legal is.
type survey struct {
	around view              // of the other seats
	own    uint64            // the places that the mover holds
	tiers  [maxCounts]uint64 // by count, with every twin
	legal  uint32
	// The moves that the hooks found legal, and those of them that end
	// somewhere other than the tables say.
	judged, steered uint32
	// Scores: the highest so far, and the duties that judged moves meet, legal
	// ones and illegal ones.
	best, met, refused uint8
}

// survey finds the moves that are legal and meet the duties, the full roll
// aside. It reports whether a strict duty costs the turn.
func (t *tables) survey(s *State, sd *side, found *survey) (forfeit bool) {
	found.around = t.lookAround(s, sd)
	v := t.lookHome(s, sd, &found.around)
	found.own = v.own
	word := sd.word(s)
	waiting, tokens := waitingIndex(word), s.tokensAt(sd.base, t.tokens)
	for i, counts := 0, s.counts.bytes; counts != 0; i, counts = i+1, counts>>8 {
		// Equal counts give the same moves, so only the first has any.
		if uint8(counts) != uint8(s.counts.bytes<<8>>(8*uint(i)&31)) {
			found.tiers[i&3] = sd.rows[uint8(counts)][waiting].sort(tokens, v)
		}
		if s.advanced != 0 {
			found.tiers[i&3] &^= uint64(s.spentBy(Count(counts))) * everyLane
		}
	}
	distinct := uint32(t.distinct(s, word)) * (everyLane >> 32)
	all := found.tiers[0] | found.tiers[1] | found.tiers[2] | found.tiers[3]
	tier, some := topTier(all & (askBits - 1))
	found.legal, found.best = found.inTier(tier)&distinct, uint8(zeroIf(some == 0, uint64(t.tierScores[tier&7])))
	if all < askBits {
		return false
	}
	for ask := found.inTier(askTier) & distinct; ask != 0; ask &= ask - 1 {
		t.ask(s, sd, found, lowestBit(ask))
	}
	if found.refused == 0 {
		return false
	}
	for tier, score := range t.tierScores[:askTier] {
		if uint8(all>>(8*tier)) != 0 {
			found.met |= score
		}
	}
	if found.refused&^found.met&t.strict != 0 {
		found.legal = 0
		return true
	}
	return false
}

// inTier returns the moves that the tables put in a tier.
func (found *survey) inTier(tier uint) uint32 {
	shift, tiers := tier*8&63, &found.tiers
	return uint32(uint8(tiers[0]>>shift)) | uint32(uint8(tiers[1]>>shift))<<8 | uint32(uint8(tiers[2]>>shift))<<16 | uint32(tiers[3]>>shift)<<24
}

func (t *tables) ask(s *State, sd *side, found *survey, move uint) {
	token, c := s.counts.split(move)
	tr, err := t.judge(s, sd, token, c)
	r := sd.rows[c][waitingIndex(sd.word(s))]
	if err != nil {
		if r.strict && tr.path.Len() > 0 {
			found.refused |= t.score(s, tr.path)
		}
		return
	}
	score := t.score(s, tr.path)
	if found.met |= score; score > found.best {
		found.best, found.legal = score, 0
	}
	if score == found.best {
		found.legal |= 1 << (move & 31)
	}
	found.judged |= 1 << (move & 31)
	if laneFor(tr.path.To()) != r.entries[s.lane(sd.base+token)].to {
		found.steered |= 1 << (move & 31)
	}
}

// split returns the token and the count that a bit of State.legal stands for.
func (l Counts) split(move uint) (token uint, c Count) {
	return move & 7, Count(l.bytes >> (move & 24))
}

// distinct returns the first of each group of tokens that nothing tells apart.
func (t *tables) distinct(s *State, tokens uint64) uint8 {
	all := uint8(1<<(t.tokens&15) - 1)
	first := firstLanes(tokens, t.tokens) & all
	if uint64(s.moved|s.advanced)|s.stacked() == 0 {
		return first
	}
	for rest := all &^ first; rest != 0; rest &= rest - 1 {
		if token := lowestBit(uint32(rest)); t.twin(s, tokens, token) == token {
			first |= 1 << (token & 7)
		}
	}
	return first
}

// twin returns the first token that nothing tells from the given one.
func (t *tables) twin(s *State, tokens uint64, token uint) uint {
	moved := s.moved
	if t.third != ThirdMoved {
		moved = 0 // the next move replaces the mark
	}
	for other := range token {
		differ := (moved>>other ^ moved>>token) | (s.advanced>>other ^ s.advanced>>token)
		if laneOf(tokens, other) == laneOf(tokens, token) && differ&1 == 0 && laneOf(s.stacked(), other) == laneOf(s.stacked(), token) {
			return other
		}
	}
	return token
}

// findMoves records the legal moves in the state.
func (t *tables) findMoves(s *State, sd *side) (forfeit bool) {
	var found survey
	s.legal, s.judged, s.sizes = 0, 0, s.tokens()
	s.flags |= moving
	forfeit = t.survey(s, sd, &found)
	legal := found.legal
	if t.FullRoll && legal&(legal-1) != 0 && s.counts.bytes > 0xff {
		legal = t.fullRolls(s, sd, &found)
	}
	if s.legal = legal; found.judged&legal != 0 {
		s.judged = settled(uint64(found.judged & legal))
		for rest := found.steered & legal; rest != 0; rest &= rest - 1 {
			s.sizes |= 16 << (lowestBit(rest) / 8)
		}
	}
	return forfeit
}

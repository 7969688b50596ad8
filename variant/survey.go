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
	if t.watchesOthers {
		found.around.others, found.around.stacks, found.around.barriers = tally(s, sd.others)
		if t.watch&WatchNeighbours != 0 {
			found.around.stacks |= sd.neighboursAround(s)
		}
	}
	held, stacks, barriers := tally(s, sd.self[:])
	found.own = held
	sd.sortAll(s, t.tokens, sd.join(&found.around, held, stacks, barriers), &found.tiers)
	if s.advanced != 0 {
		for i := range found.tiers {
			found.tiers[i] &^= uint64(s.spentBy(s.counts.At(i))) * everyLane
		}
	}
	// With no stack and no marks, only tokens in the yard can be twins.
	yard := gather(zeroLanes(sd.word(s)))
	distinct := ^uint32(yard&(yard-1)) & 0xff
	if stacks|uint64(s.advanced) != 0 {
		distinct = uint32(t.distinct(s, sd.word(s)))
	}
	distinct *= everyLane >> 32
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

// sortAll sorts the mover's tokens for each count. Equal counts give the same
// moves, so only the first has any.
func (sd *side) sortAll(s *State, n uint8, v view, tiers *[maxCounts]uint64) {
	waiting, tokens := waitingIndex(sd.word(s)), s.tokensAt(sd.base, n)
	tiers[0] = sd.rows[uint8(s.counts.bytes)][waiting].sort(tokens, v)
	for i, counts := 1, s.counts.bytes; counts > 0xff; i, counts = i+1, counts>>8 {
		if c := uint8(counts >> 8); c != uint8(counts) {
			tiers[i&3] = sd.rows[c][waiting].sort(tokens, v)
		}
	}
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
			s.sizes |= 1 << (steeredShift + lowestBit(rest)/8)
		}
	}
	return forfeit
}

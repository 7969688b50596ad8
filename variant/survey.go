package variant

// This file finds the legal moves: from the tables where they hold, and from
// the plain engine where something that a rule watches is in the way.

// A survey is the legal moves of a state, and what was learnt on the way. Its
// sets of moves are laid out as State.legal is.
type survey struct {
	around  view   // of the other seats
	own     uint64 // the places that the mover holds
	legal   uint32
	settled uint32 // legal by the tables, duties aside, with every twin
	// The moves that the hooks found legal, and those of them that end
	// somewhere other than the tables say.
	judged, steered uint32
	// Scores: the highest so far, and the duties that judged moves meet,
	// legal ones and illegal ones.
	best, met, refused uint8
}

func (found *survey) keep(score uint8, moves uint32) {
	found.met |= score
	found.legal = uint32(zeroIf(score > found.best, uint64(found.legal)) | zeroIf(score < found.best, uint64(moves)))
	found.best = max(found.best, score)
}

// survey finds the moves that are legal and meet the duties, the full roll
// aside. It reports whether a strict duty costs the turn.
func (t *tables) survey(s *State, sd *side, found *survey) (forfeit bool) {
	tokens := sd.word(s)
	found.around = t.lookAround(s, sd)
	v := found.around
	v.own = t.see(&v, &sd.self, tokens)
	found.own = v.own
	waiting, distinct := waitingIndex(tokens), t.distinct(s, tokens)
	for shift, counts, previous := uint(0), s.counts.bytes, Count(0); counts != 0; shift, counts = shift+8, counts>>8 {
		c := Count(counts)
		if c == previous {
			continue
		}
		previous = c
		tiers := sd.rows[c][waiting].sort(tokens, t.tokens, &v)
		found.settled |= uint32(settled(tiers)) << (shift & 31)
		tiers &= uint64(distinct&^s.spentBy(c)) * everyLane
		tier, set := topTier(tiers & (askBits - 1))
		found.keep(uint8(zeroIf(set == 0, uint64(t.tierScores[tier&7]))), uint32(set)<<(shift&31))
		for ask := uint32(tiers / askBits); ask != 0; ask &= ask - 1 {
			t.ask(s, sd, found, lowestBit(ask), c, shift)
		}
	}
	if found.refused&^found.met&t.strict != 0 {
		found.legal = 0
		return true
	}
	return false
}

func (t *tables) ask(s *State, sd *side, found *survey, token uint, c Count, shift uint) {
	tr, err := t.judge(s, sd, token, c)
	r := sd.rows[c][waitingIndex(sd.word(s))]
	if err != nil {
		if r.strict && tr.path.Len() > 0 {
			found.refused |= t.score(s, tr.path)
		}
		return
	}
	move := uint32(1) << ((shift + token) & 31)
	found.keep(t.score(s, tr.path), move)
	found.judged |= move
	if laneFor(tr.path.To()) != r.to[s.lane(sd.base+token)] {
		found.steered |= move
	}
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
	s.legal, s.judged = 0, 0
	s.flags &^= steered | moving
	forfeit = t.survey(s, sd, &found)
	legal := found.legal
	if t.FullRoll && legal&(legal-1) != 0 && s.counts.bytes > 0xff {
		legal = t.fullRolls(s, sd, &found)
	}
	s.legal, s.judged = legal, settled(uint64(found.judged&legal))
	s.flags |= steered*turnFlags(bitIf(found.steered&legal != 0)) | moving*turnFlags(bitIf(legal != 0))
	return forfeit
}

package variant

// play moves a token and spends its count. It reports whether the seat finished.
func (t *tables) play(s *State, sd *side, token uint, c Count, log *Log) (finished bool) {
	from := s.lane(sd.base + token)
	e := &sd.rows[c][0].entries[from]
	to, via := e.to, e.via
	var met TokenSet
	if log != nil || s.judged>>(token&7)&1 != 0 {
		via = mustTrace
	} else if met = sd.at(s, to); via != to {
		met |= sd.at(s, via)
	}
	if via == mustTrace || met != 0 && (t.asksPlayed || via != to) {
		finished = t.playTraced(s, sd, token, c, log)
	} else {
		if met != 0 {
			t.capture(s, sd.victims(met, to))
		}
		s.setLane(sd.base+token, to)
		s.counts = s.counts.spend(c)
		finished = e.home && t.welcome(s, sd)
	}
	if s.flags&t.marksWhen != 0 {
		t.mark(s, sd, token, from, c)
	}
	return finished
}

func (t *tables) playTraced(s *State, sd *side, token uint, c Count, log *Log) (finished bool) {
	tr, err := t.trace(s, sd, token, c, log)
	s.counts = s.counts.spend(c)
	if err != nil {
		return false
	}
	p := tr.path
	t.capture(s, p.captures)
	s.setLane(sd.base+token, laneFor(p.To()))
	s.memo = tr.memo
	cameHome := t.comesHome(p)
	if cameHome && log != nil {
		log.add(Event{Kind: CameHome, Seat: sd.seat, Token: int(token), From: p.To(), To: p.To()})
	}
	if tr.again {
		s.flags |= earnedRoll
	}
	if cameHome && t.welcome(s, sd) || t.finishers != nil && t.finishesEarly(s, sd.seat) {
		return true
	}
	for i := range tr.bonuses.Len() {
		if more := s.counts.With(tr.bonuses.At(i)); more != s.counts {
			s.counts = more
			log.note(Bonus, s.turn, CountsOf(tr.bonuses.At(i)), nil)
		}
	}
	return false
}

// welcome follows a token's coming home, and reports whether it was the last.
func (t *tables) welcome(s *State, sd *side) bool {
	if t.again.goal {
		s.flags |= earnedRoll
	}
	return t.allHome(s, sd)
}

func (t *tables) capture(s *State, set TokenSet) {
	if t.again.capture && set != 0 {
		s.flags |= earnedRoll
	}
	for ; set != 0; set &= set - 1 {
		s.setLane(lowestBit(uint32(set)), 0)
	}
}

// mark leaves in the state what later rules will ask about a move.
func (t *tables) mark(s *State, sd *side, token uint, from uint8, c Count) {
	if t.tries > 1 {
		s.flags |= triesBits
	}
	if s.flags&runBits != 0 {
		t.markMoved(s, sd, token)
	}
	if t.Combine == CombineOnly {
		s.markAdvance(token, from, c)
	}
	if t.remember&RememberArrivals != 0 {
		t.rememberArrival(s, sd, token)
	}
}

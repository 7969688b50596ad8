package variant

import "github.com/homeward-go/homeward/dice"

// This file is the course of a turn: a roll, its moves, and what follows.

func (t *tables) roll(s *State, roll dice.Roll, log *Log) {
	th := t.throwOf(roll)
	if t.counters != nil {
		th.counts = t.countsOf(s, roll)
	}
	if log != nil {
		log.add(Event{Kind: Rolled, Seat: s.turn, Roll: roll, Counts: th.counts.withoutSum()})
	}
	t.begin(s, th, log)
}

// begin starts to play a roll.
func (t *tables) begin(s *State, th throw, log *Log) {
	sd := t.mover(s)
	if t.countsRuns && s.extendRun(th.repeats) {
		t.punish(s, sd, log)
		return
	}
	s.counts, s.phase = th.counts, Moving
	s.flags |= th.repeats
	if t.remember&RememberStacks != 0 {
		t.rememberStacks(s, sd)
	}
	t.settle(s, sd, false, log)
}

func (t *tables) move(s *State, sd *side, token uint, c Count, log *Log) {
	switch {
	case t.play(s, sd, token, c, log):
		t.finishSeat(s, sd, log)
	case s.counts.bytes == 0:
		t.endRoll(s, sd, log)
	default:
		t.settle(s, sd, true, log)
	}
}

// settle finds the legal moves, and ends the roll if there are none.
func (t *tables) settle(s *State, sd *side, played bool, log *Log) {
	forfeit := t.findMoves(s, sd)
	if s.legal != 0 {
		return
	}
	if log != nil {
		after := *s
		t.endRoll(&after, sd, nil)
		kind := CountsLost
		if forfeit || !played && after.turn != s.turn {
			kind = TurnLost
		}
		log.note(kind, s.turn, s.counts, t.whyStuck(s, sd, forfeit))
	}
	if forfeit {
		s.endTurn(log)
		return
	}
	t.endRoll(s, sd, log)
}

// play moves a token and spends its count. It reports whether the seat finished.
func (t *tables) play(s *State, sd *side, token uint, c Count, log *Log) (finished bool) {
	from := s.lane(sd.base + token)
	e := sd.rows[0][c].entries[from]
	if log != nil || s.flags&judged != 0 || e.via == mustTrace || !sd.empty(s, e.to) || e.via != e.to && !sd.empty(s, e.via) {
		finished = t.playTraced(s, sd, token, c, log)
	} else {
		s.setLane(sd.base+token, e.to)
		s.counts = s.counts.spend(c)
	}
	if t.marks {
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
	for rest := p.captures; rest != 0; rest &= rest - 1 {
		s.setLane(lowestBit(uint32(rest)), 0)
	}
	s.setLane(sd.base+token, laneFor(p.To()))
	s.memo = tr.memo
	cameHome := t.home(laneFor(p.To())) && !t.home(laneFor(p.From()))
	if cameHome && log != nil {
		log.add(Event{Kind: CameHome, Seat: sd.seat, Token: int(token), From: p.To(), To: p.To()})
	}
	if tr.again || t.again.capture && p.captures != 0 || t.again.goal && cameHome {
		s.flags |= earnedRoll
	}
	if cameHome && t.allHome(s, sd) || t.finishers != nil && t.finishesEarly(s, sd.seat) {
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

// endRoll gives the seat another roll, or passes the turn.
func (t *tables) endRoll(s *State, sd *side, log *Log) {
	switch {
	case s.flags&earnedRoll != 0 && (!t.FullRoll || !s.counts.hasDice()):
		log.note(RollAgain, s.turn, Counts{}, reasonEarned)
	case t.tries > 1 && t.useTry(s, sd):
		log.note(RollAgain, s.turn, Counts{}, reasonTry)
	default:
		s.endTurn(log)
		return
	}
	s.clearRoll()
}

func (s *State) clearRoll() {
	s.phase, s.counts, s.legal, s.stacked, s.advanced = Rolling, Counts{}, 0, 0, 0
	s.flags &= runBits | triesBits
}

func (s *State) endTurn(log *Log) {
	s.clearRoll()
	s.flags, s.moved, s.turn = 0, 0, s.playing().after(s.turn)
	if log != nil {
		log.note(TurnBegan, s.turn, Counts{}, nil)
	}
}

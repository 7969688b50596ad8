package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
)

// This file is the course of a turn: a roll, its moves, and what follows.

// rollDice starts to play a roll, if the state is waiting for one.
func (t *tables) rollDice(s *State, roll dice.Roll, log *Log) {
	switch {
	case s.flags >= moving:
	case t.Dice.N > 2:
		t.roll(s, t.way(roll), log)
	case log == nil && t.glances:
		t.rollQuickly(s, uint(t.wayOf[faceIndex(roll)]))
	default:
		t.roll(s, uint(t.wayOf[faceIndex(roll)]), log)
	}
}

// roll starts to play a roll, given as the number of the way that the dice fell.
func (t *tables) roll(s *State, way uint, log *Log) {
	sd := t.mover(s)
	th := t.throws[way][waitingIndex(sd.word(s))]
	if t.asksCounts {
		th.counts = t.countsOf(s, t.rolls[way])
	}
	if log != nil {
		log.add(Event{Kind: Rolled, Seat: s.turn, Roll: t.rolls[way], Counts: th.counts.withoutSum()})
	}
	if t.countsRuns && s.extendRun(th.repeats) {
		t.punish(s, sd, log)
		return
	}
	s.counts = th.counts
	s.flags |= th.repeats
	if t.remember&RememberStacks != 0 {
		t.rememberStacks(s, sd)
	}
	t.settle(s, sd, false, log)
}

func (t *tables) move(s *State, m Move, log *Log) {
	switch sd := t.mover(s); {
	case s.legal == 0:
	case t.play(s, sd, uint(m.Token()), m.count(), log):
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
	cameHome := t.home(laneFor(p.To())) && !t.home(laneFor(p.From()))
	if cameHome && log != nil {
		log.add(Event{Kind: CameHome, Seat: sd.seat, Token: int(token), From: p.To(), To: p.To()})
	}
	if tr.again || t.again.goal && cameHome {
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

// endRoll gives the seat another roll, or passes the turn.
func (t *tables) endRoll(s *State, sd *side, log *Log) {
	again, why := uint8(s.flags&earnedRoll), error(nil)
	if t.FullRoll && s.counts.hasDice() {
		again = 0
	}
	if t.tries > 1 && again == 0 && t.useTry(s, sd) {
		again, why = 1, reasonTry
	}
	s.nextRoll(again)
	switch {
	case log == nil:
	case again != 0:
		log.note(RollAgain, s.turn, Counts{}, why)
	default:
		log.note(TurnBegan, s.turn, Counts{}, nil)
	}
}

func (s *State) endTurn(log *Log) {
	s.nextRoll(0)
	log.note(TurnBegan, s.turn, Counts{}, nil)
}

// nextRoll clears what the roll left in the state, and unless again is 1, what
// the turn left too. It masks, since a branch here is unpredictable.
func (s *State) nextRoll(again uint8) {
	keep, next := -again, nextSeat[s.playing()&allSeats][s.turn&7]
	s.turn = next ^ (next^s.turn)&board.Seat(keep)
	s.flags &= (runBits | triesBits) & turnFlags(keep)
	s.moved &= keep
	s.counts, s.legal, s.advanced, s.judged = Counts{}, 0, 0, 0
	s.sizes &= 15
	s.setStacked(0)
}

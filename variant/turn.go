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
	s.sizes &= tokenBits
	s.setStacked(0)
}

package variant

import (
	"cmp"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// This file is the course of a turn: a roll, its moves, and what follows.

// A throw is what a roll gives the seat.
type throw struct {
	counts          Counts
	repeats         turnFlags // earnedRoll, or 0
	bothDice, whole bool
	unknown         bool // in a table: the hooks must be asked
}

// roll starts to play a roll that the dice can show.
func (e *engine) roll(s *State, roll dice.Roll, log *Log) {
	if e.inRollOff(s) {
		e.rollOff(s, roll, log)
		return
	}
	counts := e.countsOf(s, roll)
	if counts == tooManyCounts {
		log.rolled(s.turn, roll, Counts{}, nil)
		e.loseExcess(s, log)
		counts = Counts{}
	} else {
		log.rolled(s.turn, roll, counts, nil)
	}
	var next pending
	e.afterRollChanges(s, roll, counts, &next, log)
	if e.remember&RememberRoll != 0 {
		s.rememberRoll(roll)
	}
	e.playThrow(s, e.throwOf(roll, counts, &next), &next, log)
}

func (d *definition) countsOf(s *State, roll dice.Roll) (counts Counts) {
	for i := range roll.Len() {
		if counts.Len() < maxCounts || d.counters == nil { // a hook makes its own counts of more dice
			counts = counts.With(Die(roll.Face(i)))
		}
	}
	for _, rule := range d.counters {
		counts = rule.Counts(d.rules, *s, roll, counts)
	}
	return counts
}

func (d *definition) afterRollChanges(s *State, roll dice.Roll, counts Counts, next *pending, log *Log) {
	before := *s
	for _, rule := range d.afterRoll {
		c := rule.AfterRoll(d.rules, before, roll, counts)
		d.change(s, before.facts, &c, noPath(s.turn), next, log)
	}
}

func (d *definition) throwOf(roll dice.Roll, counts Counts, next *pending) throw {
	repeats := d.again.repeats(roll) || next.later || next.then == RollNow
	return throw{counts, turnFlags(lanes.Bit(repeats)), d.combines(counts), next.whole, false}
}

// playThrow gives the seat the counts of a roll. Next may be nil.
func (e *engine) playThrow(s *State, th throw, next *pending, log *Log) {
	if e.bank != bankOff && s.counts.Len()+th.counts.Len() >= maxCounts {
		th.repeats = 0 // there would be no room for more
	}
	if e.countsRuns && s.extendRun(th.repeats) && e.third != thirdOff {
		e.punish(s, e.mover(s), log)
		return
	}
	if s.flags &^= resumes; s.counts.bytes == 0 {
		s.counts, s.bothDice = th.counts, th.bothDice
	} else {
		e.give(s, th.counts, "", log)
	}
	if next != nil {
		e.give(s, next.bonuses, Bonus, log)
	}
	switch {
	case next != nil && next.then > RollNow:
		s.flags |= th.repeats
		e.carryOut(s, next, log)
	case th.repeats != 0 && (e.bank != bankOff || next != nil && next.then == RollNow):
		e.rollNow(s, reasonKept, log)
	default:
		e.beginMoves(s, &th)
		e.awaitMove(s, false, log)
	}
}

func (d *definition) beginMoves(s *State, th *throw) {
	if s.wholeRoll, s.flags = th.whole, s.flags|th.repeats; d.mates {
		d.rememberStacks(s)
	}
}

func (e *engine) move(s *State, m Move, log *Log) {
	if s.flags&moving != 0 {
		var next pending
		e.play(s, m, &next, log)
		e.goOnAfter(s, &next, log)
	}
}

// goOnAfter follows a move with what it has left to be done.
func (e *engine) goOnAfter(s *State, next *pending, log *Log) {
	if next.finished {
		e.finishSeat(s, next, log)
		return
	}
	if next.bonuses.bytes != 0 && next.then <= RollNow {
		e.give(s, next.bonuses, Bonus, log)
	}
	if next.then <= RollLater {
		e.goOn(s, log)
	} else {
		e.carryOut(s, next, log)
	}
}

var reasonRuleEnds = NewReason("roll-ended", "a rule ends the roll")

// carryOut does what a sequel from RollNow up says.
func (d *definition) carryOut(s *State, next *pending, log *Log) {
	if next.then >= EndRoll && next.then < EndGame && s.counts.bytes != 0 && !next.chosen && !next.finished {
		log.note(CountsLost, s.turn, s.counts, cmp.Or(next.why, reasonRuleEnds))
	}
	switch next.then {
	case RollNow:
		d.rollNow(s, next.why, log)
	case RollInstead:
		d.nextRoll(s, 1)
		log.note(RollAgain, s.turn, Counts{}, next.why)
	case EndRoll:
		d.endRoll(s, log)
	case EndTurn:
		d.endTurn(s, log)
	case HandTurn:
		d.handTurn(s, next.turn, next.why, log)
	default:
		d.endGameEarly(s, next, log)
	}
}

var reasonKept = NewReason("kept", "the count is kept for later")

// rollNow has the seat roll again before it spends its counts.
func (d *definition) rollNow(s *State, why error, log *Log) {
	kept, earned := s.counts, s.flags&earnedRoll
	d.nextRoll(s, 1)
	if s.counts, s.flags = kept, s.flags|earned; kept.bytes != 0 || earned != 0 {
		s.flags |= resumes
	}
	if kept.bytes != 0 && why == nil {
		why = reasonKept
	}
	log.note(RollAgain, s.turn, kept, why)
}

// goOn follows a move with the next, or with the end of the roll.
func (e *engine) goOn(s *State, log *Log) {
	if s.counts.bytes == 0 {
		e.endRoll(s, log)
	} else if forfeit := e.findMoves(s); !s.hasMoves() { // awaitMove, less a call
		e.loseCounts(s, forfeit, true, log)
	}
}

// awaitMove finds the legal moves, and ends the roll if there is none.
func (e *engine) awaitMove(s *State, played bool, log *Log) {
	if forfeit := e.findMoves(s); !s.hasMoves() {
		e.loseCounts(s, forfeit, played, log)
	}
}

func (e *engine) loseCounts(s *State, forfeit, played bool, log *Log) {
	if log != nil {
		kind := CountsLost
		if again, _ := e.rollsAgain(s); forfeit || !played && again == 0 {
			kind = TurnLost
		}
		log.note(kind, s.turn, s.counts, e.whyNoMove(s, forfeit))
	}
	if forfeit {
		e.endTurn(s, log)
	} else {
		e.endRoll(s, log)
	}
}

// rollsAgain returns 1 if the seat keeps the turn when this roll ends, and
// whether it does so by using a try.
func (d *definition) rollsAgain(s *State) (again uint8, try bool) {
	again = uint8(s.flags & earnedRoll)
	if d.FullRoll && s.counts.hasDice() {
		again = 0
	}
	if d.tries > 1 && again == 0 && d.hasTry(s) {
		return 1, true
	}
	return again, false
}

// endRoll gives the seat another roll, or passes the turn.
func (d *definition) endRoll(s *State, log *Log) {
	again, try := d.rollsAgain(s)
	switch {
	case try:
		s.flags += oneTry
		d.nextRoll(s, 1)
		log.note(RollAgain, s.turn, Counts{}, reasonTry)
	case log == nil && d.afterTurn == nil:
		d.nextRoll(s, again)
	case again != 0:
		d.nextRoll(s, 1)
		log.note(RollAgain, s.turn, Counts{}, nil)
	default:
		d.endTurn(s, log)
	}
}

func (d *definition) endTurn(s *State, log *Log) { d.handTurn(s, board.NoSeat, nil, log) }

// handTurn gives the turn to a seat, or to the next if that one is not in the game.
func (d *definition) handTurn(s *State, to board.Seat, why error, log *Log) {
	seat := s.turn
	if d.nextRoll(s, 0); s.playing().has(to) {
		s.turn = to
	}
	if d.afterTurn != nil {
		var next pending
		before := *s
		for _, rule := range d.afterTurn {
			c := rule.AfterTurn(d.rules, before, seat)
			d.change(s, before.facts, &c, noPath(seat), &next, log)
		}
		switch {
		case next.then >= EndGame:
			d.endGameEarly(s, &next, log)
			return
		case next.then == HandTurn && s.playing().has(next.turn):
			s.turn, why = next.turn, next.why
		}
	}
	if log != nil {
		log.note(TurnBegan, s.turn, Counts{}, why)
	}
}

func (d *definition) endGameEarly(s *State, next *pending, log *Log) {
	if next.ranks == (Ranks{}) {
		d.endOnScore(s, next.why, log)
	} else {
		s.stop(s.wellRanked(next.ranks), log)
	}
}

// nextRoll clears what the roll left in the state, and passes the turn unless again is 1.
func (d *definition) nextRoll(s *State, again uint8) {
	s.facts &^= d.rollBits
	s.passUnless(again)
	s.clearRoll()
}

func (s *State) clearRoll() {
	s.setStacked(0)
	s.ends, s.legal, s.several, s.counts = 0, 0, 0, Counts{}
	s.traced, s.duties, s.fullOnly, s.relist = 0, 0, false, false
	s.advanced, s.bothDice, s.wholeRoll, s.probe = 0, false, false, 0
}

// passUnless masks, since a branch here is unpredictable.
func (s *State) passUnless(again uint8) {
	keep, next := -again, nextSeat[s.playing()&allSeats][s.turn&7]
	s.turn = next ^ (next^s.turn)&board.Seat(keep)
	s.flags &= (runBits | triesBits) & turnFlags(keep)
	s.moved &= keep
}

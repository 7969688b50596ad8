package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// This file is the course of a turn: a roll, its moves, and what follows.

var reasonKept = NewReason("kept", "the count is kept for later")

// roll starts to play a roll, given by its index in falls.
func (e *engine) roll(s *State, fall uint, log *Log) {
	var th throw
	var keep bool
	sd := e.mover(s)
	if fall < uint(len(e.throws)) {
		th = e.throws[fall][waitingIndex(sd.word(s))]
	} else {
		th = e.throwOf(s, e.falls[fall])
	}
	if e.throwers != nil {
		th, keep = e.askThrowers(s, e.falls[fall], th)
	}
	if log != nil {
		log.rolled(s.turn, e.falls[fall], th.counts)
	}
	if e.countsRuns && s.extendRun(th.repeats) {
		e.punish(s, sd, log)
		return
	}
	if s.counts.bytes != 0 {
		th.counts = s.counts.plus(th.counts)
	}
	if s.counts = th.counts; keep {
		log.note(RollAgain, s.turn, s.counts, reasonKept)
		return
	}
	s.bothDice, s.wholeRoll = th.bothDice, th.whole
	s.flags |= th.repeats
	if e.remember&RememberStacks != 0 {
		e.rememberStacks(s, sd)
	}
	if forfeit := e.findMoves(s); s.legal == 0 {
		e.loseCounts(s, forfeit, false, log)
	}
}

func (e *engine) move(s *State, m Move, log *Log) {
	switch {
	case s.legal == 0:
	case e.play(s, m, log):
		e.finishSeat(s, log)
	default:
		e.goOn(s, log)
	}
}

// goOn follows a move with the next, or with the end of the roll.
func (e *engine) goOn(s *State, log *Log) {
	if s.counts.bytes == 0 {
		e.endRoll(s, log)
	} else if forfeit := e.findMoves(s); s.legal == 0 {
		e.loseCounts(s, forfeit, true, log)
	}
}

// loseCounts ends a roll that no move can go on with.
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
		return
	}
	e.endRoll(s, log)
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
		s.nextRoll(1)
		log.note(RollAgain, s.turn, Counts{}, reasonTry)
	case log == nil && d.turnEnders == nil:
		s.nextRoll(again)
	case again != 0:
		s.nextRoll(1)
		log.note(RollAgain, s.turn, Counts{}, nil)
	default:
		d.endTurn(s, log)
	}
}

func (d *definition) endTurn(s *State, log *Log) {
	seat := s.turn
	if s.nextRoll(0); d.turnEnders != nil {
		d.askTurnEnders(s, seat, log)
	}
	if log != nil && !s.over() {
		log.note(TurnBegan, s.turn, Counts{}, nil)
	}
}

func (d *definition) askTurnEnders(s *State, seat board.Seat, log *Log) {
	end := TurnEnd{Seat: seat, Facts: s.Facts()}
	for _, rule := range d.turnEnders {
		if end = rule.EndTurn(d.rules, *s, end); end.Facts.layout == s.layout {
			s.facts = end.Facts.bits
		}
	}
	if end.SendBack != 0 {
		d.sendBack(s, d.capturable(s, end.SendBack), false, end.Why, log)
	}
	switch {
	case !end.Over:
	case end.Ranks == Ranks{}:
		d.endOnScore(s, end.Why, log)
	default:
		s.stop(s.wellRanked(end.Ranks), log)
	}
}

// nextRoll clears what the roll left in the state, and passes the turn unless again is 1.
func (s *State) nextRoll(again uint8) {
	s.passUnless(again)
	s.clearRoll()
}

func (s *State) clearRoll() {
	s.setStacked(0)
	s.ends, s.legal, s.counts = 0, 0, Counts{}
	s.traced, s.advanced, s.bothDice, s.wholeRoll = 0, 0, false, false
}

// passUnless masks, since a branch here is unpredictable.
func (s *State) passUnless(again uint8) {
	keep, next := -again, nextSeat[s.playing()&allSeats][s.turn&7]
	s.turn = next ^ (next^s.turn)&board.Seat(keep)
	s.flags &= (runBits | triesBits) & turnFlags(keep)
	s.moved &= keep
}

// A throw is what a roll means.
type throw struct {
	counts          Counts
	repeats         turnFlags // earnedRoll, or 0
	bothDice, whole bool
}

// fall returns the index of a roll in falls. An impossible roll gives some
// possible one, so that no hook has to cope with it.
func (d *definition) fall(roll dice.Roll) uint {
	if d.Dice.N == 1 {
		return d.fallOfOne(roll)
	}
	sides := d.Dice.High - d.Dice.Low + 1
	fall := roll.Face(0) + roll.Face(1)*sides - d.lowestFall
	for i, weight := 2, sides; i < d.Dice.N; i++ {
		weight *= sides
		fall += weight * roll.Face(i)
	}
	return min(uint(fall), uint(len(d.falls)-1))
}

func (d *definition) fallOfOne(roll dice.Roll) uint {
	return min(uint(roll.Face(0)-d.lowestFall), uint(len(d.falls)-1))
}

func (d *definition) throwOf(s *State, roll dice.Roll) throw {
	var counts Counts
	for i := range roll.Len() {
		counts = counts.With(Die(roll.Face(i)))
	}
	for _, rule := range d.counters {
		counts = rule.Counts(d.rules, *s, roll, counts)
	}
	repeats := d.again.repeats(roll) || d.Repeats != nil && d.Repeats(roll)
	return throw{counts, turnFlags(lanes.Bit(repeats)), d.combines(counts), false}
}

// askThrowers returns what the Throw hooks make of a roll.
func (d *definition) askThrowers(s *State, roll dice.Roll, th throw) (_ throw, keep bool) {
	t := Throw{Roll: roll, Counts: th.counts, Repeats: th.repeats != 0}
	for _, rule := range d.throwers {
		t = rule.Throw(d.rules, *s, t)
	}
	return throw{t.Counts, turnFlags(lanes.Bit(t.Repeats)), s.counts.bytes == 0 && d.combines(t.Counts), t.Whole}, t.Keep
}

// beforeRolls returns two states that wait for a roll: with no token waiting,
// and with all.
func (d *definition) beforeRolls() [2]State {
	sd := d.side(d.start.turn)
	s := d.alone(Facts{}, sd, board.Yard, Counts{})
	s.flags = 0
	return [2]State{d.noneWaiting(s, sd, 0), s}
}

// noneWaiting returns a state with a seat's tokens, from one on, at the route's end.
func (d *definition) noneWaiting(s State, sd *side, first uint) State {
	for token := first; token < uint(d.tokens); token++ {
		s.setLane(sd.base+token, laneFor(d.last))
	}
	return s
}

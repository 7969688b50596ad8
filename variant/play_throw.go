package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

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

package variant

import (
	"math/bits"

	"github.com/homeward-go/homeward/dice"
)

// DiceAt returns the dice that the seat whose turn it is would throw in a state.
// They show no face that [Rules.Dice] lacks.
func (r Rules) DiceAt(s State) dice.Set {
	e := r.engine()
	s.probe.refuse()
	set := e.Dice
	e.askDicers(&s, &set)
	return set
}

// askDicers changes the game's dice to those of a state, and reports whether they
// differ. A Set is too large to return.
func (d *definition) askDicers(s *State, set *dice.Set) (differ bool) {
	for _, rule := range d.dicers {
		*set = rule.Dice(d.rules, *s, *set)
	}
	if d.dicers == nil || *set == d.Dice {
		return false
	}
	if set.Low < d.Dice.Low || set.High > d.Dice.High || set.Validate() != nil {
		d.fault("a Dice hook gives dice that cannot be thrown, or a face that Spec.Dice lacks")
		*set = d.Dice
	}
	return true
}

// ownRoll throws the dice of a state for a playout, if they are not the game's.
func (d *definition) ownRoll(s *State, random uint32) (dice.Roll, bool) {
	if set := d.Dice; d.askDicers(s, &set) {
		return set.Throw(random), true
	}
	return dice.Roll{}, false
}

// outcomesAt returns the rolls that a state may see, using buffer if it has dice of its own.
func (d *definition) outcomesAt(s *State, buffer []dice.Outcome) []dice.Outcome {
	if set := d.Dice; d.askDicers(s, &set) {
		return set.AppendOutcomes(buffer)
	}
	return d.outcomes
}

func (d *definition) readDice() {
	fair := d.Dice.Fair()
	d.outcomes, d.ways, d.fair = d.Dice.Outcomes(), uint64(d.Dice.Ways()), d.Dice.Weights == fair.Weights
	d.lowestRoll = d.Dice.Low * (fair.Ways() - 1) / (d.Dice.High - d.Dice.Low)
	for way := range fair.Ways() {
		roll := fair.Roll(way)
		if !d.Dice.Has(roll) {
			roll = d.outcomes[0].Roll // hooks never see a face of no weight
		}
		d.rolls = append(d.rolls, roll)
	}
	d.errCannotEnter = cannotEnter(d.Enter)
	for _, face := range d.Enter {
		d.enter |= 1 << face
	}
}

// rollIndex returns the index of a roll in rolls. An impossible roll gives some
// possible one, so that no hook has to cope with it.
func (d *definition) rollIndex(roll dice.Roll) uint {
	if d.Dice.N == 1 {
		return d.indexOfOne(roll)
	}
	sides := d.Dice.High - d.Dice.Low + 1
	index := roll.Face(0) + roll.Face(1)*sides - d.lowestRoll
	for i, weight := 2, sides; i < d.Dice.N; i++ {
		weight *= sides
		index += weight * roll.Face(i)
	}
	return min(uint(index), uint(len(d.rolls)-1))
}

func (d *definition) indexOfOne(roll dice.Roll) uint {
	return min(uint(roll.Face(0)-d.lowestRoll), uint(len(d.rolls)-1))
}

// isOtherRoll reports whether a roll is one of another number of dice, which a
// Dice hook may give.
func (d *definition) isOtherRoll(roll dice.Roll) bool {
	if d.dicers == nil || roll.Len() == d.Dice.N || roll.Len() == 0 {
		return false
	}
	set := d.Dice
	set.N = roll.Len()
	return set.Has(roll)
}

// The state keeps a roll among its facts, with the same number of bits for each
// die: its face plus one, the highest first. The fact's Max is the most for one.
const rollKey = "roll"

// Roll returns the roll that is being played, with its highest face first. It
// is the zero Roll except in phase Moving, and needs RememberRoll.
func (s State) Roll() dice.Roll {
	s.probe.refuse()
	var faces [dice.MaxDice]int
	field, n := s.layout.find(Fact{Key: rollKey}), 0
	for digits, width := field.get(s.facts), bits.Len(uint(field.Max)); digits != 0 && n < len(faces); n, digits = n+1, digits>>width {
		faces[n] = int(digits&(1<<width-1)) - 1
	}
	return dice.Of(faces[:n]...)
}

func (s *State) rememberRoll(roll dice.Roll) {
	var digits uint64
	field := s.layout.find(Fact{Key: rollKey})
	for face := range field.Max {
		for i := range roll.Len() {
			if roll.Face(i) == face {
				digits = digits<<bits.Len(uint(field.Max)) | uint64(face+1)
			}
		}
	}
	s.facts = field.set(s.facts, digits)
}

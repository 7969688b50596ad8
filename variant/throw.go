package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
)

// A throw is what a roll means.
type throw struct {
	counts  Counts
	repeats turnFlags // earnedRoll, or 0
}

func (t *tables) makeThrows() {
	for way := range t.Dice.Ways() {
		roll := t.Dice.Roll(way)
		repeats := t.again.repeats(roll) || t.Repeats != nil && t.Repeats(roll)
		var throws [2]throw
		for waiting, s := range t.byYard(t.alone(&t.sides[t.start.turn], board.Yard, Counts{})) {
			throws[waiting] = throw{t.countsOf(&s, roll), turnFlags(bitIf(repeats))}
		}
		t.rolls, t.throws = append(t.rolls, roll), append(t.throws, throws)
		t.wayOf[faceIndex(roll)] = uint16(way)
	}
}

func faceIndex(roll dice.Roll) int { return roll.Face(0)&31 | roll.Face(1)&31<<5 }

// way undoes dice.Set.Roll for more than two dice. An impossible roll gives
// some possible way.
func (t *tables) way(roll dice.Roll) uint {
	way := 0
	for i := t.Dice.N - 1; i >= 0; i-- {
		way = way*(t.Dice.High-t.Dice.Low+1) + roll.Face(i) - t.Dice.Low
	}
	return min(uint(way), uint(len(t.throws)-1))
}

// countsOf returns the counts that the rules make of a roll.
func (t *tables) countsOf(s *State, roll dice.Roll) Counts {
	var counts Counts
	for i := range roll.Len() {
		counts = counts.With(Die(roll.Face(i)))
	}
	for _, rule := range t.counters {
		counts = rule.Counts(Rules{t}, *s, roll, counts)
	}
	return t.withSum(counts)
}

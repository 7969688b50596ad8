package variant

import "github.com/homeward-go/homeward/dice"

// A throw is what a roll means before any rule has spoken.
type throw struct {
	counts  Counts
	repeats turnFlags // earnedRoll, or 0
}

func (t *tables) makeThrows() {
	for way := range t.Dice.Ways() {
		roll := t.Dice.Roll(way)
		t.throws = append(t.throws, t.newThrow(roll))
		t.byFace[faceIndex(roll)] = t.throws[way]
	}
}

func faceIndex(roll dice.Roll) int { return roll.Face(0)&31 | roll.Face(1)&31<<5 }

func (t *tables) newThrow(roll dice.Roll) throw {
	var counts Counts
	for i := range roll.Len() {
		counts = counts.With(Die(roll.Face(i)))
	}
	return throw{t.withSum(counts), turnFlags(bitIf(t.again.repeats(roll)))}
}

func (t *tables) throwOf(roll dice.Roll) throw {
	if t.Dice.N > 2 {
		return t.newThrow(roll)
	}
	return t.byFace[faceIndex(roll)]
}

// countsOf returns the counts that the rules make of a roll.
func (t *tables) countsOf(s *State, roll dice.Roll) Counts {
	counts := t.throwOf(roll).counts.withoutSum()
	for _, rule := range t.counters {
		counts = rule.Counts(Rules{t}, *s, roll, counts)
	}
	return t.withSum(counts)
}

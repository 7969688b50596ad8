package solver

import (
	"fmt"
	"math"

	"github.com/homeward-go/homeward/variant"
)

// check plays the rules against the table, in a few hundred positions of random
// games from the first that it holds. Each position's chances must be the mean of
// those after each roll. That finds a table of another game, unless the two
// differ only in rare positions.
func (t *Table) check() error {
	if len(t.examples) == 0 {
		return nil
	}
	const games, positionsInGame = 16, 32
	for game := range uint64(games) {
		s := t.examples[0]
		for i := uint64(0); i < positionsInGame && s.Phase() != variant.Over; i++ {
			if s.Phase() == variant.Rolling {
				var own, other float64
				for _, o := range t.rules.DiceAt(s).Outcomes() {
					a, b := t.Bounds(t.rules.Roll(s, o.Roll, nil), s.Turn())
					own, other = own+o.Chance*a, other+o.Chance*b
				}
				if a, b := t.Bounds(s, s.Turn()); !(math.Abs(a-own)+math.Abs(b-other) <= 4*Tolerance) {
					return fmt.Errorf("the chances in %v do not follow from its rolls", s)
				}
			}
			s, _ = t.rules.Playout(s, game*positionsInGame+i, 1+int(game))
		}
	}
	return nil
}

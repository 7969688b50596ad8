package variant

import "github.com/homeward-go/homeward/dice"

// A Cause is something that may earn a seat another roll.
type Cause string

// The values of the option again.
const (
	AgainSix     Cause = "six"     // a die shows 6
	AgainDoubles Cause = "doubles" // two dice match
	AgainCapture Cause = "capture" // a move captures
	AgainGoal    Cause = "goal"    // a token comes home
)

// againOn holds the option again.
type againOn struct {
	six, doubles, capture, goal bool
}

// repeats reports whether the faces alone earn another roll.
func (on againOn) repeats(roll dice.Roll) bool {
	for i := range roll.Len() {
		if on.six && roll.Face(i) == 6 {
			return true
		}
	}
	return on.doubles && roll.Doubles()
}

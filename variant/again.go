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

var reasonTry = NewReason("try", "there is another try to bring a token out")

// hasTry reports whether a seat whose roll earned no other may try again: it
// has a try left, and every token is in the yard, at the goal, or parked with
// no free place ahead.
func (d *definition) hasTry(s *State) bool {
	if s.Tries()+1 >= int(d.tries) {
		return false
	}
	sd := d.mover(s)
	for token := range uint(d.tokens) {
		lane := s.lane(sd.base + token)
		if lane == 0 {
			continue
		}
		if !d.home(lane) {
			return false
		}
		for ahead := lane + 1; ahead <= laneFor(d.last); ahead++ {
			if ahead == d.goalLane || sd.at(s, ahead) == 0 {
				return false
			}
		}
	}
	return true
}

// A banking is the option bank. With it the count of a repeating roll is kept,
// and the roll that gives a fourth count never repeats, since a state holds no more.
type banking uint8

const (
	bankOff banking = iota
	bankOn
	bankAll // a move that earns a roll is followed by it at once
)

var bankSetting = Setting{
	Key: "bank", Title: "Keep counts", Group: GroupDice, Kind: Choice, Values: []string{"off", "on", "all"}, Default: "off",
	Spellings: map[string]string{"0": "off", "1": "on"},
	Help:      "Whether the seat rolls again before it moves: after a repeating roll, or also after a move that earns a roll.",
	ValueHelp: map[string]string{
		"off": "",
		"on":  "After a repeating roll the seat rolls again first, and then spends all its counts in any order.",
		"all": "Every roll that is earned is made at once, and the seat spends all its counts in any order.",
	},
}

// earnRoll gives the roll that a move earns by the option again.
func (d *definition) earnRoll(s *State, next *pending) {
	if d.bank == bankAll {
		next.then = max(next.then, RollNow)
	} else {
		s.flags |= earnedRoll
	}
}

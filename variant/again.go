package variant

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A cause is something that may earn a seat another roll.
type cause string

// The values of the option again.
const (
	againSix     cause = "six"     // a die shows 6
	againDoubles cause = "doubles" // two dice match
	againCapture cause = "capture" // a move captures
	againGoal    cause = "goal"    // a token comes home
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

// A penalty is what the third roll of a run costs. With any but thirdOff that
// roll is not played and the turn ends. No token that is home is sent back.
type penalty string

// The values of the option third.
const (
	thirdOff        penalty = "off"          // it is played like any other
	thirdLoseTurn   penalty = "lose-turn"    // nothing is sent back
	thirdLastMoved  penalty = "last-moved"   // the token moved last in the run
	thirdLastOnRing penalty = "last-on-ring" // the same, if it stands on the ring
	thirdMoved      penalty = "moved"        // every token moved in the run
	thirdFurthest   penalty = "furthest"     // the furthest token
	thirdAll        penalty = "all"          // every token
)

func (p penalty) marksTokens() bool {
	return p == thirdLastMoved || p == thirdLastOnRing || p == thirdMoved
}

// extendRun counts a repeating roll, and reports whether it is the third. Any
// other roll ends the run. It multiplies, since a branch here is unpredictable.
func (s *State) extendRun(repeats turnFlags) bool {
	run := min(s.flags&runBits+oneRun, runBits) * repeats
	s.flags, s.moved = s.flags&^runBits|run, s.moved*uint8(repeats)
	return run >= 3*oneRun
}

// markMoved keeps track of the tokens that a third roll would send back, once
// some have moved to a lane.
func (d *definition) markMoved(s *State, tokens, lane uint8) {
	if s.moved &^= tokens; d.third != thirdMoved {
		s.moved = 0
	}
	if lane != 0 && !d.home(lane) && (d.third != thirdLastOnRing || d.kinds[lane] == board.Ring) {
		s.moved |= tokens
	}
}

func (d *definition) punish(s *State, sd *side, log *Log) {
	log.note(TurnLost, s.turn, s.counts, ErrThirdRoll)
	back := d.capturable(s, sd.own)
	switch d.third {
	case thirdAll:
	case thirdFurthest:
		back = d.furthest(s, sd, back)
	default:
		back &= sd.set(s.moved)
	}
	d.sendBack(s, back, false, ErrThirdRoll, log)
	d.endTurn(s, log)
}

// furthest returns the token of a set that would score most alone. Of equal
// ones it is that on the highest place, where those aside come before place 0.
func (d *definition) furthest(s *State, sd *side, set TokenSet) (furthest TokenSet) {
	var best [2]int
	for ; set != 0; set &= set - 1 {
		place := placeOf(s.lane(lanes.Lowest(set)))
		merit := [2]int{d.rules.Score(d.alone(s.Facts(), sd, place, Counts{}), sd.seat), int(place)}
		if place > d.last {
			merit[1] -= laneCount
		}
		if furthest == 0 || slices.Compare(merit[:], best[:]) > 0 {
			furthest, best = set&-set, merit
		}
	}
	return furthest
}

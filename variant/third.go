package variant

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A Penalty is what the third roll of a run costs. With any but ThirdOff that
// roll is not played and the turn ends. No token that is home is sent back.
type Penalty string

// The values of the option third.
const (
	ThirdOff        Penalty = "off"          // it is played like any other
	ThirdLoseTurn   Penalty = "lose-turn"    // nothing is sent back
	ThirdLastMoved  Penalty = "last-moved"   // the token moved last in the run
	ThirdLastOnRing Penalty = "last-on-ring" // the same, if it stands on the ring
	ThirdMoved      Penalty = "moved"        // every token moved in the run
	ThirdFurthest   Penalty = "furthest"     // the furthest token
	ThirdAll        Penalty = "all"          // every token
)

func (p Penalty) marksTokens() bool {
	return p == ThirdLastMoved || p == ThirdLastOnRing || p == ThirdMoved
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
	if s.moved &^= tokens; d.third != ThirdMoved {
		s.moved = 0
	}
	if lane != 0 && !d.home(lane) && (d.third != ThirdLastOnRing || d.kinds[lane] == board.Ring) {
		s.moved |= tokens
	}
}

func (d *definition) punish(s *State, sd *side, log *Log) {
	log.note(TurnLost, s.turn, s.counts, ErrThirdRoll)
	back := d.capturable(s, sd.own)
	switch d.third {
	case ThirdAll:
	case ThirdFurthest:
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

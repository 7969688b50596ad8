package variant

import "github.com/homeward-go/homeward/board"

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
	run := (s.flags&runBits + oneRun) * repeats
	s.flags, s.moved = s.flags&^runBits|run&runBits, s.moved*uint8(repeats)
	return run >= 3*oneRun
}

// markMoved keeps track of the tokens that a third roll would send back.
func (t *tables) markMoved(s *State, sd *side, token uint) {
	if !t.third.marksTokens() {
		return
	}
	lane, bit := s.lane(sd.base+token), uint8(1)<<(token&7)
	if s.moved &^= bit; t.third != ThirdMoved {
		s.moved = 0
	}
	if lane != 0 && !t.home(lane) && (t.third != ThirdLastOnRing || t.kinds[lane] == board.Ring) {
		s.moved |= bit
	}
}

func (t *tables) punish(s *State, sd *side, log *Log) {
	log.note(TurnLost, s.turn, Counts{}, ErrThirdRoll)
	out := t.capturable(s, sd.own)
	var back TokenSet
	switch t.third {
	case ThirdAll:
		back = out
	case ThirdFurthest:
		var furthest uint8
		for ; out != 0; out &= out - 1 {
			if lane := s.lane(lowestBit(uint32(out))); lane > furthest {
				furthest, back = lane, out&-out
			}
		}
	default:
		back = TokenSet(s.moved) << (sd.base & 31) & out
	}
	t.sendBack(s, back, ErrThirdRoll, log)
	s.endTurn(log)
}

func (t *tables) sendBack(s *State, set TokenSet, why error, log *Log) {
	for ; set != 0; set &= set - 1 {
		slot := lowestBit(uint32(set))
		if log != nil && s.lane(slot) != 0 {
			e := t.backToYard(s, slot)
			e.Reason = reasonOf(why)
			log.add(e)
		}
		s.setLane(slot, 0)
	}
	t.forgetArrivals(s)
}

package variant

import (
	"math/bits"
	"slices"

	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A state keeps its legal moves in two parts, so that Roll finds them once and
// AppendMoves only lists them: which token may spend which count, and where
// those moves end that no table knows.

// A moveSet has a byte for each slot of State.spends, and in it a bit for each
// token. A bit's position is a moveIndex.
type moveSet uint32

type moveIndex = uint

// moveBuffer returns room for the moves of any state. It is inlined, which
// keeps that on the caller's stack.
func (d *definition) moveBuffer() []Move {
	if d.forks {
		return make([]Move, 0, MaxMoves*MaxWays)
	}
	return make([]Move, 0, MaxMoves)
}

func (s *State) indexOf(m Move) moveIndex {
	slot := uint(0)
	for slot < maxCounts-1 && s.spends(slot) != m.Counts() {
		slot++
	}
	return 8*slot + m.token()
}

// moveAt returns the move of an index that ends at a lane.
func (s *State) moveAt(sd *side, i moveIndex, to uint8) Move {
	return newMove(sd.seat, i%8, s.lane(sd.base+i%8), to, s.spends(i/8))
}

// An endList holds up to five pairs of a moveIndex and a lane, the latest lowest.
type endList uint64

const (
	endBits = 12
	maxEnds = 5
	// allEnds marks a list of every legal move, and tooManyEnds stands for one
	// that they do not fit. Any other list corrects the tables.
	allEnds     endList = 1 << 62
	tooManyEnds endList = 1 << 63
)

func (l endList) with(i moveIndex, to uint8) endList {
	if l>>(endBits*(maxEnds-1)) != 0 {
		return tooManyEnds
	}
	return l<<endBits | endList(i&31)<<7 | endList(to+1)
}

func (l endList) latest() (i moveIndex, to uint8) {
	return moveIndex(l >> 7 & 31), uint8(l-1) & lanes.None
}

// keep records the moves that generate found.
func (s *State) keep(moves []Move) {
	s.legal, s.ends, s.traced = 0, 0, 0xff
	for _, m := range slices.Backward(moves) {
		i := s.indexOf(m)
		s.legal, s.ends = s.legal|1<<(i&31), s.ends.with(i, m.end())
	}
	s.ends |= allEnds
}

// findMoves records the legal moves in the state, and reports whether a strict
// duty costs the turn.
func (e *engine) findMoves(s *State) (forfeit bool) {
	var v survey
	if s.flags |= moving; e.tabled && e.survey(s, &v) {
		if e.mustSpendAll(s, s.legal&(s.legal-1) != 0) {
			e.narrowToFullRolls(s, &v)
		}
		return v.forfeit
	}
	return e.findMovesPlainly(s)
}

func (e *engine) findMovesPlainly(s *State) (forfeit bool) {
	moves, forfeit := e.generate(e.moveBuffer(), s, e.mover(s))
	s.keep(moves[:e.keepFullRolls(moves, s)])
	return forfeit
}

// findDutifulMoves is findMoves with the full roll aside.
func (e *engine) findDutifulMoves(s *State) {
	if !e.tabled || !e.survey(s, new(survey)) {
		moves, _ := e.generate(e.moveBuffer(), s, e.mover(s))
		s.keep(moves)
	}
}

// appendMoves lists the moves that findMoves recorded.
func (e *engine) appendMoves(dst []Move, s *State) []Move {
	switch {
	case e == nil:
		panic(errNoRules)
	case e.few(dst, s):
		return e.listFew(dst, s)
	case s.legal == 0:
		return dst
	case s.ends < allEnds && e.tabled:
		return e.listFromTables(dst, s)
	}
	moves := e.appendDutifulMoves(dst, s)
	if e.forks && s.ends >= tooManyEnds { // they were generated anew
		moves = moves[:len(dst)+e.keepFullRolls(moves[len(dst):], s)]
	}
	return moves
}

// appendDutifulMoves lists the moves that findDutifulMoves recorded.
func (e *engine) appendDutifulMoves(dst []Move, s *State) []Move {
	sd := e.mover(s)
	switch {
	case s.ends < allEnds && e.tabled:
		return e.listFromTables(dst, s)
	case s.ends < tooManyEnds:
		for ends := s.ends &^ allEnds; ends != 0; ends >>= endBits {
			i, to := ends.latest()
			dst = append(dst, s.moveAt(sd, i, to))
		}
	case e.forks:
		dst, _ = e.generate(dst, s, sd)
	default:
		dst = slices.Grow(dst, bits.OnesCount32(uint32(s.legal)))
		for rest := s.legal; rest != 0; rest &= rest - 1 {
			res, _ := e.traceMove(s, sd, s.moveAt(sd, lanes.Lowest(rest), 0), nil)
			dst = append(dst, res.path.Move())
		}
	}
	return dst
}

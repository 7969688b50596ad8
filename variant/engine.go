package variant

import (
	"fmt"
	"math/bits"
	"slices"
	"sync"

	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/plain"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// An engine plays one game. Its definition says what the game is, and its
// tables are a faster way to the same answers. It never changes once made.
type engine struct {
	tables
	definition
	name    ruleName
	text    string    // the shortest
	derived *sync.Map // see PerRules
}

func newEngine(d draft, tabulate bool) *engine {
	e := &engine{name: d.name, text: d.name.shortest(), derived: new(sync.Map)}
	e.rules = Rules{e}
	if e.define(d.spec, d.shared); tabulate {
		e.tabulate()
	}
	return e
}

// engine panics for the zero Rules, with an error that says so.
func (r Rules) engine() *engine {
	if r.e == nil {
		panic(errNoRules)
	}
	return r.e
}

// rollDice starts to play a roll, if the state is waiting for one.
func (e *engine) rollDice(s *State, roll dice.Roll, log *Log) {
	switch {
	case e == nil:
		panic(errNoRules)
	case s.flags >= moving:
	case log == nil && e.glances && e.Dice.N == 1:
		e.rollQuickly(s, e.fallOfOne(roll))
	case log == nil && e.glances:
		e.rollQuickly(s, e.fall(roll))
	default:
		e.roll(s, e.fall(roll), log)
	}
}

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

func init() {
	plain.Rules = func(fast any) any { return fast.(Rules).untabled(func(*Rule) {}) }
	plain.Checked = func(fast any) any { return fast.(Rules).untabled(checkTexts) }
}

// untabled returns the same game with no tables, and each of its own rules changed.
func (r Rules) untabled(change func(*Rule)) Rules {
	e := r.engine()
	spec := e.Spec
	spec.Rules = slices.Clone(spec.Rules[:len(spec.Rules)-len(e.added)])
	for i := range spec.Rules {
		change(&spec.Rules[i])
	}
	twin := newEngine(draft{spec, e.sharedOptions, e.name}, false)
	twin.lingers = e.lingers
	return Rules{twin}
}

// checkTexts makes a rule panic with a plain.Fault at a note or a reason that
// a front end could not trust.
func checkTexts(rule *Rule) {
	if land := rule.Land; land != nil {
		rule.Land = func(r Rules, s State, p Path, l Landing) Landing {
			if l = land(r, s, p, l); l.Note.builtIn() || !words.Printable(string(l.Note)) {
				panic(plain.Fault(fmt.Sprintf("a Note gives the event %s, which is built in or has a control character", words.Escape(string(l.Note)))))
			}
			return l
		}
	}
	for _, hook := range []*func(Rules, State, Path) error{&rule.Allow, &rule.Duty} {
		if ask := *hook; ask != nil {
			*hook = func(r Rules, s State, p Path) error { return checkReason(ask(r, s, p)) }
		}
	}
	for _, o := range rule.Obstacles {
		_ = checkReason(o.Reason)
	}
}

func checkReason(err error) error {
	if err != nil {
		if reason := rawReason(err); !words.Printable(reason.Code) || !words.Printable(reason.Text) {
			panic(plain.Fault(fmt.Sprintf("the reason %q has a control character", reason.Code+": "+reason.Text)))
		}
	}
	return err
}

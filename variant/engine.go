package variant

import (
	"sync"

	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// This file chooses between the plain engine and the tables.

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
	e.define(d.spec, d.shared)
	if e.forecast = e.foresee(); tabulate {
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
	case s.flags < resumes && log == nil && e.quickRolls && e.Dice.N == 1:
		e.rollQuickly(s, e.indexOfOne(roll))
	case s.flags < resumes && log == nil && e.tabled && e.dicers == nil && !e.quickRolls:
		e.rollFromTables(s, e.rollIndex(roll))
	case s.flags >= moving:
	case e.isOtherRoll(roll):
		e.roll(s, roll, log)
	case log != nil:
		e.roll(s, e.rolls[e.rollIndex(roll)], log)
	default:
		e.rollByIndex(s, e.rollIndex(roll))
	}
}

// rollByIndex is roll with no log, for one of definition.rolls.
func (e *engine) rollByIndex(s *State, index uint) {
	switch {
	case s.flags < resumes && e.quickRolls:
		e.rollQuickly(s, index)
	case e.tabled && !e.inRollOff(s):
		e.rollFromTables(s, index)
	default:
		e.roll(s, e.rolls[index], nil)
	}
}

// play makes a move and spends its count.
func (e *engine) play(s *State, m Move, next *pending, log *Log) {
	if log != nil || s.traced>>m.token()&1|m.offerID() != 0 || !e.tabled || !e.playFromTables(s, m, next) {
		e.playPlainly(s, m, next, log)
	}
}

// findMoves records the legal moves in the state, so that Roll finds them once
// and AppendMoves only lists them. It reports whether a strict duty costs the turn.
func (e *engine) findMoves(s *State) (forfeit bool) {
	if s.flags |= moving; e.alwaysTabled || e.tabulates(s.counts) {
		var search moveSearch
		if forfeit = e.findFromTables(s, &search); e.mustSpendAll(s) && (s.legal&(s.legal-1) != 0 || s.relist || s.wholeRoll) {
			e.narrowToFullRolls(s, &search)
		}
	} else if forfeit = e.generate(s); e.mustSpendAll(s) {
		e.keepFullRolls(s, 0, s.several)
	}
	if e.offersMore && !forfeit && !s.relist {
		s.relist = e.mayDecline && s.legal != 0 || !e.eachTokenless(s, func(Move, bool) bool { return false })
	}
	return forfeit
}

// findDutifulMoves is findMoves with the full roll and the moves of no token aside.
func (e *engine) findDutifulMoves(s *State) {
	if e.tabulates(s.counts) {
		e.findFromTables(s, new(moveSearch))
	} else {
		e.generate(s)
	}
}

// appendMoves lists the moves that findMoves recorded.
func (e *engine) appendMoves(dst []Move, s *State) []Move {
	switch {
	case e == nil:
		panic(errNoRules)
	case e.hasFew(dst, s):
		return e.listFew(dst, s)
	case s.relist:
		return e.relist(dst, s)
	case s.legal == 0 || !e.tabled:
		return dst
	}
	return e.listFromTables(dst, s)
}

func (e *engine) relist(dst []Move, s *State) []Move {
	e.eachMove(s, func(m Move) bool {
		dst = append(dst, m)
		return true
	})
	return dst
}

// eachTokenMove yields the legal moves that pick a token, and whether each is optional.
func (e *engine) eachTokenMove(s *State, yield func(m Move, optional bool) bool) bool {
	for rest := s.legal | s.several; rest != 0; rest &= rest - 1 {
		if !e.eachOfIndex(s, lanes.Lowest(rest), yield) {
			return false
		}
	}
	return true
}

// eachOfIndex is eachTokenMove for one pair of token and count.
func (e *engine) eachOfIndex(s *State, i moveIndex, yield func(m Move, optional bool) bool) bool {
	if !e.tabulates(s.counts) {
		return e.eachOfPair(s, e.mover(s), i, allOffers, yield)
	}
	t := e.table(s)
	if s.legal>>(i&31)&1 != 0 {
		return yield(t.tabledMove(s, i), false)
	}
	return e.eachOfPair(s, t.side, i, ^t.neverOffers[s.spends(i/8).asOne()], yield)
}

package variant

import (
	"sync"

	"github.com/homeward-go/homeward/dice"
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

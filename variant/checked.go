package variant

import (
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/plain"
	"github.com/homeward-go/homeward/internal/words"
)

// This file makes the twins of a game that tests hold it to.

func init() {
	plain.Rules = func(fast any) any { return fast.(Rules).untabled(false) }
	plain.Checked = func(fast any) any { return fast.(Rules).untabled(true) }
}

// untabled returns the same game with no tables.
func (r Rules) untabled(checked bool) Rules {
	e := r.engine()
	spec := e.Spec
	spec.Rules = slices.Clone(spec.Rules[:len(spec.Rules)-len(e.added)])
	for i := 0; checked && i < len(spec.Rules); i++ {
		checkTexts(&spec.Rules[i])
	}
	twin := newEngine(draft{spec, e.sharedOptions, e.name}, false)
	twin.lingers, twin.checked = e.lingers, checked
	return Rules{twin}
}

// fault reports that a hook has broken a limit. Play goes on as well as it can,
// since the fast level returns no errors; package varianttest stops.
func (d *definition) fault(text string) {
	if d.checked && d.observer == nil {
		panic(plain.Fault(text))
	}
}

// checkTexts makes a rule panic with a plain.Fault at a note or a reason that
// a front end could not trust.
func checkTexts(rule *Rule) {
	own := *rule
	if own.Land != nil {
		rule.Land = func(r Rules, s State, p Path, l Landing) Landing {
			l = own.Land(r, s, p, l)
			checkNote(l.Note)
			return l
		}
	}
	if own.AfterRoll != nil {
		rule.AfterRoll = func(r Rules, s State, roll dice.Roll, counts Counts) Change {
			return checkChange(own.AfterRoll(r, s, roll, counts))
		}
	}
	if own.AfterMove != nil {
		rule.AfterMove = func(r Rules, s State, p Path) Change { return checkChange(own.AfterMove(r, s, p)) }
	}
	if own.AfterTurn != nil {
		rule.AfterTurn = func(r Rules, s State, seat board.Seat) Change { return checkChange(own.AfterTurn(r, s, seat)) }
	}
	rule.Offers = slices.Clone(own.Offers)
	for i, o := range own.Offers {
		rule.Offers[i].plan = func(r Rules, s State, p Path) (Plan, bool) {
			plan, ok := o.plan(r, s, p)
			checkChange(plan.Change)
			return plan, ok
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

func checkChange(c Change) Change {
	checkNote(c.Note)
	_ = checkReason(c.Why)
	return c
}

func checkNote(note EventKind) {
	if note.builtIn() || !words.Printable(string(note)) {
		panic(plain.Fault(fmt.Sprintf("a Note gives the event %s, which is built in or has a control character", words.Escape(string(note)))))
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

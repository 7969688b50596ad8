package variant

import (
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/internal/plain"
	"github.com/homeward-go/homeward/internal/words"
)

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

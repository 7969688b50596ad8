package solver

import (
	"fmt"

	"github.com/homeward-go/homeward/variant"
)

// maxWithinRoll stops a walk under a rule that earns bonuses without end.
const maxWithinRoll = 1 << 12

// A walker finds the ways in which a roll can end. One seat makes all the
// moves of a roll, so the states in between need no values of their own.
type walker struct {
	rules variant.Rules
	ends  []variant.State // some may be there twice
	// endless says that the seat can go on moving for ever.
	endless bool

	moves []variant.Move
	// open holds the states seen within the roll: true while the walk is
	// still below them.
	open map[variant.State]bool
}

// from walks the rest of the roll in s, and adds its ends to those before.
// Between rolls, s is the only end.
func (w *walker) from(s *variant.State) error {
	w.moves, w.endless = w.moves[:0], false
	if s.Phase() != variant.Moving {
		w.ends = append(w.ends, *s)
		return nil
	}
	if len(w.open) > 0 {
		clear(w.open)
	}
	if !w.descend(*s) {
		return fmt.Errorf("%w: one roll passes through over %d states, from %v", ErrTooLarge, maxWithinRoll, *s)
	}
	return nil
}

func (w *walker) descend(s variant.State) bool {
	first := len(w.moves)
	w.moves = w.rules.AppendMoves(w.moves, s)
	for i, last := first, len(w.moves); i < last; i++ {
		next := w.rules.Move(s, w.moves[i], nil)
		if next.Phase() != variant.Moving {
			w.ends = append(w.ends, next)
			continue
		}
		next = w.rules.Canonical(next)
		if open, seen := w.open[next]; seen {
			w.endless = w.endless || open
			continue
		}
		if w.open == nil {
			w.open = map[variant.State]bool{}
		}
		w.open[next] = true
		if len(w.open) > maxWithinRoll || !w.descend(next) {
			return false
		}
		w.open[next] = false
	}
	w.moves = w.moves[:first]
	return true
}

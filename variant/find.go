package variant

import (
	"errors"
	"slices"

	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// Find returns the legal move in which one of the mover's tokens spends one
// count or both dice, taken from [State.Counts]; at a fork, the first. If there
// is none, the error says why, and holds a [Reason] unless a stranger's rule
// gave something else. Find accepts any of several tokens that nothing tells
// apart, or that move as one.
func (r Rules) Find(s State, token int, counts Counts) (Move, error) {
	var buffer [MaxWays]Move
	moves, err := r.engine().find(buffer[:0], &s, token, counts)
	if err != nil {
		return Move{}, err
	}
	return moves[0], nil
}

// FindAll is [Rules.Find] with every way that the token may take, in a new
// slice. Each ends on another place.
func (r Rules) FindAll(s State, token int, counts Counts) ([]Move, error) {
	return r.engine().find(nil, &s, token, counts)
}

func (e *engine) find(found []Move, s *State, token int, spent Counts) ([]Move, error) {
	switch both := spent.Len() == 2 && spent.spendable() && spent == s.counts; {
	case s.over():
		return nil, ErrOver
	case s.legal == 0:
		return nil, ErrMustRoll
	case token < 0 || token >= int(e.tokens):
		return nil, ErrNoToken
	case both && !s.bothDice:
		return nil, errNoCombine
	case !both && (spent.Len() != 1 || !s.counts.has(spent.At(0))):
		return nil, ErrNoCount
	}
	var why error
	sd, legal := e.mover(s), e.appendMoves(e.moveBuffer(), s)
	for w, more := (way{}), true; more; more = w.next() {
		res, err := e.judge(s, sd, uint(token), spent, &w)
		p := res.path
		// The list has the move under the first of the tokens that give it.
		listed := newMove(sd.seat, e.twin(s, sd.word(s), lanes.Lowest(p.tokens())), laneFor(p.From()), p.move.end(), spent)
		if err == nil && !slices.Contains(legal, listed) {
			err = e.whyNarrowed(s, sd, p, legal)
		}
		if err != nil {
			why = moreTelling(why, err)
		} else if !slices.Contains(found, p.Move()) {
			found = append(found, p.Move())
		}
	}
	if len(found) == 0 {
		return nil, why
	}
	return found, nil
}

// whyNarrowed names the first duty that the legal moves meet and p does not.
func (d *definition) whyNarrowed(s *State, sd *side, p Path, legal []Move) error {
	for _, m := range legal[:min(len(legal), 1)] {
		res, _ := d.traceMove(s, sd, m, nil)
		for _, rule := range d.duties {
			if err := rule.Duty(d.rules, *s, p); err != nil && rule.Duty(d.rules, *s, res.path) == nil {
				return err
			}
		}
	}
	return ErrFullRoll
}

// dullReasons are true of many tokens in many turns, the dullest first.
var dullReasons = []error{nil, errNoSteps, ErrHome, ErrCannotEnter, ErrNoWay, ErrOneDie, ErrExact}

// moreTelling returns a, unless b says more.
func moreTelling(a, b error) error {
	rank := func(err error) int {
		if i := slices.IndexFunc(dullReasons, func(dull error) bool { return errors.Is(err, dull) }); i >= 0 {
			return i
		}
		return len(dullReasons)
	}
	if rank(b) > rank(a) {
		return b
	}
	return a
}

// whyNoMove returns the most telling reason why no move is legal.
func (d *definition) whyNoMove(s *State, forfeit bool) error {
	sd, why := d.mover(s), errNoSteps
	for slot := range uint(maxCounts) {
		spent := s.spends(slot)
		for token := uint(0); token < uint(d.tokens) && spent.bytes != 0; token++ {
			for w, more := (way{}), true; more; more = w.next() {
				switch res, err := d.judge(s, sd, token, spent, &w); {
				case err == nil && !forfeit:
					return ErrWholeRoll
				case err != nil && forfeit && res.path.Len() > 0 && d.dutiesMet(s, res.path)&d.strict != 0:
					return err
				default:
					why = moreTelling(why, err)
				}
			}
		}
	}
	return why
}

package variant

import (
	"errors"
	"slices"

	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// Find returns the legal move in which one of the mover's tokens spends one
// count or both dice, taken from [State.Counts]; of several, the first. If there
// is none, the error says why, and holds a [Reason] unless a stranger's rule
// gave something else. Find accepts any of several tokens that nothing tells
// apart, or that move as one. Token -1 with no counts finds an offer that picks
// no token.
func (r Rules) Find(s State, token int, counts Counts) (Move, error) {
	var buffer [8]Move
	moves, err := r.engine().findAll(buffer[:0], &s, token, counts)
	if err != nil {
		return Move{}, err
	}
	return moves[0], nil
}

// FindAll is [Rules.Find] with every way that the token may take, and every
// offer, in a new slice.
func (r Rules) FindAll(s State, token int, counts Counts) ([]Move, error) {
	return r.engine().findAll(nil, &s, token, counts)
}

func (e *engine) findAll(found []Move, s *State, token int, spent Counts) ([]Move, error) {
	s.probe.refuse()
	switch both := spent.Len() == 2 && spent.spendable() && spent == s.counts; {
	case s.over():
		return nil, ErrOver
	case s.flags&moving == 0:
		return nil, ErrMustRoll
	case token == -1 && spent.Len() == 0:
		return e.findTokenless(found, s)
	case token < 0 || token >= int(e.tokens):
		return nil, ErrNoToken
	case both && !s.bothDice:
		return nil, errNoCombine
	case !both && spent != s.spends(0) && (spent.Len() != 1 || !s.counts.has(spent.At(0))):
		return nil, ErrNoCount
	}
	var why error
	sd, legal := e.mover(s), e.appendMoves(make([]Move, 0, maxCounts*MaxTokens), s)
	e.judgeAll(s, sd, s.setOut(sd, newMove(sd.seat, uint(token), 0, 0, spent)), allOffers, func(v verdict) bool {
		// The list has the move under the first of the tokens that give it.
		if p := v.path; v.err == nil && !slices.Contains(legal, p.Move().by(e.twin(s, sd.word(s), lanes.Lowest(p.tokens())))) {
			v.err = e.whyNarrowed(s, sd, p, legal)
		}
		switch {
		case v.err == nil:
			found = append(found, v.path.Move())
		case v.path.move.offerID() != 0: // an offer that stands is nearer to what was meant
			why = moreTelling(v.err, why)
		default:
			why = moreTelling(why, v.err)
		}
		return true
	})
	if len(found) == 0 {
		return nil, why
	}
	return found, nil
}

func (e *engine) findTokenless(found []Move, s *State) ([]Move, error) {
	e.eachMove(s, func(m Move) bool {
		if !m.hasToken() {
			found = append(found, m)
		}
		return true
	})
	if len(found) == 0 {
		return nil, errNotOffered
	}
	return found, nil
}

// whyNarrowed names the first duty that the legal moves meet and p does not.
func (e *engine) whyNarrowed(s *State, sd *side, p Path, legal []Move) error {
	if len(legal) == 0 || !legal[0].hasToken() {
		return ErrFullRoll
	}
	for _, rule := range e.duties {
		if err := rule.Duty(e.rules, *s, p); err != nil && rule.Duty(e.rules, *s, e.pathOf(s, sd, legal[0])) == nil {
			return err
		}
	}
	return ErrFullRoll
}

// pathOf returns the path of a legal move.
func (e *engine) pathOf(s *State, sd *side, m Move) Path {
	w := e.wayOf(s, sd, m)
	return e.judge(s, sd, s.setOut(sd, m), &w).path
}

// dullReasons are true of many tokens in many turns, the dullest first.
var dullReasons = []error{nil, errNoSteps, ErrHome, ErrCannotEnter, ErrNoWay, ErrOneDie, errSplit, ErrExact}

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
func (e *engine) whyNoMove(s *State, forfeit bool) error {
	sd, why := e.mover(s), errNoSteps
	for rest := s.pairs(e.allTokens); rest != 0; rest &= rest - 1 {
		settled := !e.judgeAll(s, sd, s.moveAt(sd, lanes.Lowest(rest)), allOffers, func(v verdict) bool {
			switch {
			case v.err == nil && !forfeit:
				why = ErrWholeRoll
			case v.err != nil && forfeit && v.path.Len() > 0 && e.dutiesMet(s, v.path)&e.strict != 0:
				why = v.err
			default:
				why = moreTelling(why, v.err)
				return true
			}
			return false
		})
		if settled {
			break
		}
	}
	return why
}

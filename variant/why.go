package variant

import "errors"

// Find returns the legal move in which one of the mover's tokens spends one
// count or both dice, taken from [State.Counts]. If there is none, the error says why, and holds a
// [Reason] unless a stranger's rule gave something else. Find accepts any of
// several tokens that nothing tells apart.
func (r Rules) Find(s State, token int, counts Counts) (Move, error) {
	t, c := r.t, counts.asOne()
	switch {
	case s.over():
		return Move{}, ErrOver
	case s.legal == 0:
		return Move{}, ErrMustRoll
	case token < 0 || token >= int(t.tokens):
		return Move{}, ErrNoToken
	case c.kind() == sumKind && counts == s.counts:
		return Move{}, errNoCombine
	case !s.counts.has(c) || c.kind() == sumKind && counts != s.Counts():
		return Move{}, ErrNoCount
	}
	sd := t.mover(&s)
	path, err := t.examine(&s, sd, uint(token), c)
	if err != nil {
		return Move{}, err
	}
	slot := 0
	for s.counts.At(slot) != c {
		slot++
	}
	if s.legal>>(8*uint(slot)+t.twin(&s, sd.word(&s), uint(token)))&1 == 0 {
		return Move{}, t.whyNarrowed(&s, sd, path)
	}
	return path.move, nil
}

// examine is judge with the one bar that the survey applies by itself.
func (t *tables) examine(s *State, sd *side, token uint, c Count) (Path, error) {
	tr, err := t.judge(s, sd, token, c)
	if err == nil && s.spentBy(c)>>token&1 != 0 {
		err = ErrOneDie
	}
	return tr.path, err
}

// whyNarrowed names the first duty that a legal move meets and path does not.
func (t *tables) whyNarrowed(s *State, sd *side, path Path) error {
	bit := lowestBit(s.legal)
	legal, _ := t.examine(s, sd, bit&7, s.counts.At(int(bit/8)))
	for _, rule := range t.duties {
		if err := rule.Duty(Rules{t}, *s, path); err != nil && rule.Duty(Rules{t}, *s, legal) == nil {
			return err
		}
	}
	return ErrFullRoll
}

// dullReasons are true of many tokens in many turns, the dullest first.
var dullReasons = []error{errNoSteps, ErrHome, ErrCannotEnter, ErrOneDie, ErrExact}

// whyStuck returns the most telling reason why no move is legal.
func (t *tables) whyStuck(s *State, sd *side, forfeit bool) error {
	best, bestRank := errNoSteps, 0
	for i := range s.counts.Len() {
		for token := range uint(t.tokens) {
			path, err := t.examine(s, sd, token, s.counts.At(i))
			if err == nil {
				continue
			}
			if forfeit && path.Len() > 0 && t.score(s, path)&t.strict != 0 {
				return err
			}
			rank := 0
			for rank < len(dullReasons) && !errors.Is(err, dullReasons[rank]) {
				rank++
			}
			if rank > bestRank {
				best, bestRank = err, rank
			}
		}
	}
	return best
}

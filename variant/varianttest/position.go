package varianttest

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/homeward-go/homeward/variant"
)

// errOffRoute matches the engine's reason by its code.
var errOffRoute = variant.NewReason("off-route", "")

var errImpure = errors.New("a hook is not pure: the same play gives two results")

func (c *checker) checkPosition() error {
	moves := c.r.AppendMoves(nil, c.at)
	for _, t := range c.twins {
		if t.s.String() != c.at.String() {
			return fmt.Errorf("%s: the same play also leads to %v", t.fault, t.s)
		}
		if others := t.r.AppendMoves(nil, t.s); !slices.Equal(moves, others) {
			return fmt.Errorf("%s: the moves are both %v and %v", t.fault, moves, others)
		}
	}
	if err := c.checkRefusals(moves); err != nil {
		return err
	}
	outcomes := c.successors(c.at)
	if !maps.Equal(outcomes, c.successors(c.at)) {
		return errImpure
	}
	if !maps.Equal(outcomes, c.successors(c.r.Canonical(c.at))) {
		return fmt.Errorf("the order of the tokens matters: %v has other outcomes", c.r.Canonical(c.at))
	}
	c.checkInterruptions()
	return c.readPositionBack()
}

// checkInterruptions does what a host or a bot may do in any position, for a hook to panic at.
func (c *checker) checkInterruptions() {
	t := c.twins[0]
	c.doing = ", ending the turn or the game early"
	t.r.Pass(t.s, nil)
	t.r.EndOnScore(t.r.Resign(t.s, t.s.Turn(), nil), nil)
	t.r.EndOnScore(t.s, nil)
	c.doing = ""
}

// successors returns the set of canonical states that one move leads to.
func (c *checker) successors(s variant.State) map[variant.State]bool {
	set := map[variant.State]bool{}
	for _, m := range c.r.AppendMoves(nil, s) {
		set[c.r.Canonical(c.r.Move(s, m, nil))] = true
	}
	return set
}

// choicesOf returns all of the counts at once, and each alone.
func choicesOf(counts variant.Counts) []variant.Counts {
	choices := []variant.Counts{counts}
	for i := range counts.Len() {
		choices = append(choices, variant.CountsOf(counts.At(i)))
	}
	return choices
}

// checkRefusals asks about every token and count, as a front end would.
func (c *checker) checkRefusals(moves []variant.Move) error {
	choices := choicesOf(c.at.Counts())
	for token := range c.r.Tokens() {
		for _, spent := range choices {
			found, err := c.r.FindAll(c.at, token, spent)
			lost := slices.IndexFunc(moves, func(m variant.Move) bool {
				return m.Token() == token && m.Counts() == spent && !slices.Contains(found, m)
			})
			switch {
			case lost >= 0:
				return errors.Join(fmt.Errorf("the move %v is listed but not found: a hook is not pure", moves[lost]), err)
			case errors.Is(err, errOffRoute):
				return fmt.Errorf("token %d by %v: %w", token+1, spent, err)
			case err != nil && err.Error() == "":
				return fmt.Errorf("token %d is refused %v with an empty reason", token+1, spent)
			}
		}
	}
	return nil
}

package variant

import (
	"errors"
	"fmt"

	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
)

// A GameOption sets up a [Game]. The zero GameOption does nothing.
type GameOption struct {
	apply func(*Game) error
}

// WithDice chooses where the game's rolls come from.
func WithDice(source dice.Source) GameOption {
	return GameOption{func(g *Game) error {
		switch {
		case source == nil:
			return errors.New("dice: the source is nil")
		case g.begun():
			return errors.New("dice: the source cannot change once the game is made")
		}
		g.source, g.repeatable = source, repeatable(source)
		return nil
	}}
}

// WithStart starts the game from a position, which may be in the middle of a
// turn. It must be one that the game's rules could hold; see [ParseState].
func WithStart(s State) GameOption {
	return GameOption{func(g *Game) (err error) {
		if g.begun() {
			return errors.New("starting position: it cannot change once the game is made")
		}
		// Going by the text refuses a state that other rules made.
		if g.state, err = ParseState(g.rules, s.String()); err != nil {
			return fmt.Errorf("starting position: %w", err)
		}
		return nil
	}}
}

func (g *Game) begun() bool { return g.checkpoints.Len() > 0 }

// Set changes names, holders and tags at any point of a game. That is no
// action: it takes no number, an undo leaves it, and a record has only the
// latest. Set refuses [WithDice] and [WithStart]. The error reports the
// options that are wrong, and then nothing has changed.
func (g *Game) Set(opts ...GameOption) error {
	if g.rules == (Rules{}) {
		return errNoRules
	}
	changed := *g
	var faults []error
	for _, opt := range opts {
		if opt.apply != nil {
			faults = append(faults, opt.apply(&changed))
		}
	}
	if err := words.JoinFaults(faults...); err != nil {
		return err
	}
	*g = changed
	return nil
}

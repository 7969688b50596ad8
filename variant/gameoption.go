package variant

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/homeward-go/homeward/board"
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
		if source == nil {
			return errors.New("dice: the source is nil")
		}
		g.source = source
		return nil
	}}
}

// WithStart starts the game from a position, which may be in the middle of a
// turn. It must be one that the game's rules could hold; see [ParseState].
func WithStart(s State) GameOption {
	return GameOption{func(g *Game) (err error) {
		// Going by the text refuses a state that other rules made.
		if g.state, err = ParseState(g.rules, s.String()); err != nil {
			return fmt.Errorf("starting position: %w", err)
		}
		return nil
	}}
}

const maxNameLength = 100

// WithName names the player of a seat. A name is one line of at most 100
// characters. Control characters are refused, so it is safe to print in a
// terminal; in HTML, escape it like any other text.
func WithName(seat board.Seat, name string) GameOption {
	return GameOption{func(g *Game) error {
		switch {
		case !slices.Contains(g.rules.Seats(), seat):
			return fmt.Errorf("name %s: %v is not in play", words.Quote(name), seat)
		case utf8.RuneCountInString(name) > maxNameLength:
			return fmt.Errorf("%v's name is longer than %d characters", seat, maxNameLength)
		case !utf8.ValidString(name):
			return fmt.Errorf("%v's name %s is not UTF-8", seat, words.Quote(name))
		case strings.ContainsFunc(name, isControl):
			return fmt.Errorf("%v's name %s has a control character", seat, words.Quote(name))
		}
		g.names[seat] = name
		return nil
	}}
}

// isControl reports whether r could break a line, drive a terminal, or turn
// round the text that follows a name.
func isControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) || r >= 0x202a && r <= 0x202e || r >= 0x2066 && r <= 0x2069
}

package variant

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant/internal/record"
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
		g.setSource(source)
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

// labels are what a game says about itself, with no effect on play.
type labels struct {
	names   [board.MaxSeats]string
	holders [board.MaxSeats]Actor
	bots    [board.MaxSeats]string
	tags    map[string]string // replaced and never changed, as copies share it
}

// The most characters that each text may have.
const (
	maxNameLength   = 100
	maxKeyLength    = 64
	maxValueLength  = 4096 // of a tag, or a bot's text
	maxReasonLength = 500  // however it is escaped, its action stays within words.MaxText
)

// WithName names the player of a seat. A name is one line of at most 100
// characters. Control characters are refused, so it is safe to print in a
// terminal; in HTML, escape it like any other text.
func WithName(seat board.Seat, name string) GameOption {
	return GameOption{func(g *Game) error {
		if !slices.Contains(g.rules.Seats(), seat) {
			return fmt.Errorf("name %s: %v is not in play", words.Quote(name), seat)
		}
		g.names[seat] = name
		return checkLine(seat.String()+"'s name", name, maxNameLength)
	}}
}

// Name returns the name of the seat's player, or "" if [WithName] gave none.
func (g *Game) Name(seat board.Seat) string {
	if seat < 0 || seat >= board.MaxSeats {
		return ""
	}
	return g.names[seat]
}

// WithPerson says that a person holds a seat.
func WithPerson(seat board.Seat) GameOption { return withHolder(seat, ByPerson, "") }

// WithBot says that a bot holds a seat. The text says which, as for ai.Parse,
// in one line of at most 4,096 characters. A Game only records this: it never
// plays for a seat.
func WithBot(seat board.Seat, text string) GameOption { return withHolder(seat, ByBot, text) }

func withHolder(seat board.Seat, holder Actor, bot string) GameOption {
	return GameOption{func(g *Game) error {
		switch {
		case !slices.Contains(g.rules.Seats(), seat):
			return fmt.Errorf("a %v cannot hold a seat: %v is not in play", holder, seat)
		case holder == ByBot && bot == "":
			return fmt.Errorf("%v's bot needs a text that says which it is", seat)
		}
		g.holders[seat], g.bots[seat] = holder, bot
		return checkLine(seat.String()+"'s bot", bot, maxValueLength)
	}}
}

// HeldBy returns who holds a seat: [ByPerson], [ByBot] with the bot's text, or
// the zero Actor if neither [WithPerson] nor [WithBot] has said.
func (g *Game) HeldBy(seat board.Seat) (holder Actor, bot string) {
	if seat < 0 || seat >= board.MaxSeats {
		return 0, ""
	}
	return g.holders[seat], g.bots[seat]
}

// WithTag keeps a text of your own with the game, in its public record too. The
// key has up to 64 of a-z, 0-9 and - _ . / and the value is one line of at most
// 4,096 characters. An empty value removes the tag. A game has at most 100.
func WithTag(key, value string) GameOption {
	return GameOption{func(g *Game) error {
		if err := checkKey("the tag", key); err != nil {
			return err
		}
		tags := map[string]string{}
		maps.Copy(tags, g.tags)
		if tags[key] = value; value == "" {
			delete(tags, key)
		}
		if len(tags) > record.MaxTags {
			return record.ErrTags
		}
		g.tags = tags
		return checkLine("the tag "+key, value, maxValueLength)
	}}
}

// Tag returns the value that [WithTag] gave a key, or "" if there is none.
func (g *Game) Tag(key string) string { return g.tags[key] }

// Tags returns a copy of all the tags. It may be nil if there are none.
func (g *Game) Tags() map[string]string { return maps.Clone(g.tags) }

// checkKey allows only what a record can hold without quotes, where letter case
// does not matter.
func checkKey(what, key string) error {
	if key == "" || len(key) > maxKeyLength || strings.Trim(key, "abcdefghijklmnopqrstuvwxyz0123456789-_./") != "" {
		return fmt.Errorf("%s %s must be 1 to %d of a-z, 0-9 and - _ . /", what, words.Quote(key), maxKeyLength)
	}
	return nil
}

// checkLine allows only what is safe to print as one line.
func checkLine(what, text string, most int) error {
	switch {
	case utf8.RuneCountInString(text) > most:
		return fmt.Errorf("%s is longer than %d characters", what, most)
	case !utf8.ValidString(text):
		return fmt.Errorf("%s %s is not UTF-8; give it as UTF-8", what, words.Quote(text))
	case !words.Printable(text):
		return fmt.Errorf("%s %s has a control character", what, words.Quote(text))
	}
	return nil
}

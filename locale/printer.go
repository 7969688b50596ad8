package locale

import (
	"cmp"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

// A Printer words one game in one language. The zero Printer speaks English of
// no game in particular. It is safe for concurrent use, and what it returns has
// no control character but the line feeds between errors.
//
// It looks for a message under the preset, then under the variant, then among
// those of every game; and then does the same in English.
type Printer struct {
	Language Language
	// Rules chooses the game's own words and its settings.
	Rules variant.Rules
	// Names has the players' names. A seat without one goes by its colour.
	Names map[board.Seat]string
	// AsTyped names an option as a rule text does, and not by its title.
	AsTyped bool
}

// For returns a Printer with a game's rules and the names that it has now.
// The game may be nil.
func For(l Language, g *variant.Game) Printer {
	if g == nil {
		return Printer{Language: l}
	}
	p := Printer{Language: l, Rules: g.Rules(), Names: map[board.Seat]string{}}
	for seat := range board.Seat(board.MaxSeats) {
		p.Names[seat] = g.Name(seat)
	}
	return p
}

// Seat returns the name of a seat's player, or else its colour.
func (p Printer) Seat(seat board.Seat) string { return p.speaker().seat(seat) }

// Text returns any message, such as one of your program's own. If no language
// has it, the result is its key.
func (p Printer) Text(key Key, args variant.Args) string { return p.speaker().text(key, args.Map()) }

// Sentence gives a clause, such as an event's, a capital and a full stop.
func (p Printer) Sentence(clause string) string {
	if clause == "" {
		return ""
	}
	// A name keeps its spelling.
	spelt := capital(clause)
	for _, name := range p.Names {
		if name != "" && strings.HasPrefix(clause, name) {
			spelt = clause
		}
	}
	return p.speaker().text("sentence", values{"clause": spelt})
}

// Messages returns those whose keys have a prefix, for a front end that fills in
// their arguments itself. The game's words are filled in already.
func (p Printer) Messages(prefix Key) Messages {
	s, found := p.speaker(), Messages{}
	for _, l := range s.languages {
		for at := range s.shelf[l].messages {
			if _, done := found[at.key]; done || !strings.HasPrefix(string(at.key), string(prefix)) {
				continue
			}
			for template, in := range s.candidates(at.key, nil) {
				found[at.key] = in.withWords(template)
				break
			}
		}
	}
	return found
}

// Fact returns a title for something that the rules keep count of.
func (p Printer) Fact(f variant.Fact) string {
	text, _ := p.speaker().find(Key("fact."+f.Key), nil)
	return cmp.Or(text, label(f.Key))
}

// label makes a title of a key or a value.
func label(word string) string { return capital(words.Escape(strings.ReplaceAll(word, "-", " "))) }

package locale

import (
	"cmp"
	"iter"
	"strconv"
	"strings"
	"unicode"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

// values are a message's arguments.
type values map[string]string

// A speaker is a Printer in the middle of one call.
type speaker struct {
	Printer
	shelf     shelf
	languages []Language // English last
	games     []string   // "" last
	fills     *int       // how many messages this one has taken so far
}

// mostFills bounds the messages within one message, since they may refer to
// each other in a circle.
const mostFills = 200

var gamesOf = variant.PerRules(func(r variant.Rules) []string {
	preset := r.Preset()
	return []string{preset.Name, preset.Variant, ""}
})

func (p Printer) speaker() speaker {
	books := registered()
	s := speaker{Printer: p, shelf: books, languages: append(books.widening(p.Language), English), games: []string{""}}
	if p.Rules != (variant.Rules{}) {
		s.games = gamesOf(p.Rules)
	}
	return s
}

// inEnglish keeps a message that falls back from mixing two languages' words.
func (s speaker) inEnglish() speaker {
	s.languages = []Language{English}
	return s
}

// candidates yields the templates that a key may stand for, best first, each
// with the speaker to fill it.
func (s speaker) candidates(key Key, args values) iter.Seq2[string, speaker] {
	return func(yield func(string, speaker) bool) {
		for i, l := range s.languages {
			in := s
			if i == len(s.languages)-1 {
				in = s.inEnglish()
			}
			keys := key.forms(l, args["case"], args["n"])
			for _, game := range s.games {
				for _, key := range keys {
					if template, ok := s.shelf[l].messages[entry{game, key}]; ok && !yield(template, in) {
						return
					}
				}
			}
		}
	}
}

// forms returns the keys to try for a case and a number, the most particular first.
func (k Key) forms(l Language, meaning, number string) (keys []Key) {
	if meaning != "" {
		keys = (k + "." + Key(meaning)).forms(l, "", number)
	}
	if number != "" {
		keys = append(keys, k+"."+Key(number))
	}
	if n, err := strconv.ParseInt(strings.TrimPrefix(number, "-"), 10, 32); err == nil && n >= 0 {
		keys = append(keys, k+"."+Key(pluralForm(l, int(n))))
	}
	return append(keys, k)
}

// find returns the best message for which there are enough arguments.
func (s speaker) find(key Key, args values) (string, bool) {
	for template, in := range s.candidates(key, args) {
		if text, whole := in.fill(template, args); whole {
			return text, true
		}
	}
	return "", false
}

// text returns the best message, with nothing for an argument that it lacks.
func (s speaker) text(key Key, args values) string {
	for template, in := range s.candidates(key, args) {
		text, _ := in.fill(template, args)
		return text
	}
	return words.Escape(string(key))
}

// fill reports false if an argument is missing.
func (s speaker) fill(template string, args values) (text string, whole bool) {
	if s.fills == nil {
		s.fills = new(int)
	}
	*s.fills++
	var out strings.Builder
	whole = true
	for p := range partsOf(template) {
		if *s.fills > mostFills {
			return out.String() + "…", true
		}
		switch {
		case p.word != "":
			out.WriteString(s.word(p))
		case p.arg != "":
			whole = whole && args[p.arg] != ""
			out.WriteString(s.argument(escape(args[p.arg]), p.format))
		}
		if out.WriteString(p.text); out.Len() > mostText {
			return strings.ToValidUTF8(out.String()[:mostText], "") + "…", true
		}
	}
	return out.String(), whole
}

// mostText bounds a message that repeats a long argument.
const mostText = 16 << 10

func (s speaker) word(p part) string {
	text := s.text(p.wordKey(), nil)
	if startsUpper(p.word) {
		return capital(text)
	}
	return text
}

// withWords fills in only the words of a template.
func (s speaker) withWords(template string) string {
	var out strings.Builder
	for s.fills = new(int); template != ""; {
		p, rest := cutPart(template)
		if p.word != "" {
			out.WriteString(strings.ReplaceAll(s.word(p), "{", "{{"))
		} else {
			out.WriteString(template[:len(template)-len(rest)])
		}
		template = rest
	}
	return out.String()
}

func (s speaker) argument(value string, how format) string {
	switch how {
	case asSeats:
		return s.list(asAll, each(items(value), s.seatNamed))
	case asAll, asAny:
		return s.list(how, items(value))
	case asOptions:
		return s.list(asAll, each(strings.Fields(value), s.option))
	case asOrOption:
		return s.list(asAny, each(strings.Fields(value), s.option))
	}
	return value
}

// list joins items as in "a, b and c".
func (s speaker) list(how format, items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return s.text("list."+Key(how), values{"first": strings.Join(items[:last], s.text("list.comma", nil)), "last": items[last]})
}

func (s speaker) seat(seat board.Seat) string {
	return cmp.Or(words.Escape(s.Names[seat]), s.colour(seat.String()))
}

func (s speaker) colour(name string) string {
	text, _ := s.find(Key("seat."+name), nil)
	return cmp.Or(text, name)
}

func (s speaker) seatNamed(name string) string {
	if seat, err := board.ParseSeat(name); err == nil {
		return s.seat(seat)
	}
	return name
}

// fallBack puts the game's own English words into a text that no catalogue has:
// "plane" for "token", if that is the message word.token.
func (s speaker) fallBack(english string) string {
	return s.ownWords(strings.Join(strings.Fields(english), " "))
}

func (s speaker) ownWords(english string) string {
	var out strings.Builder
	for english = words.Escape(english); english != ""; {
		// A word joined to others, as in a rule text, is a name.
		end := max(1, strings.IndexFunc(english+" ", func(r rune) bool { return !unicode.IsLetter(r) && !strings.ContainsRune("-=/", r) }))
		p := part{word: english[:end]}
		if _, swapped := s.inEnglish().find(p.wordKey(), nil); swapped {
			p.word = s.inEnglish().word(p)
		}
		out.WriteString(strings.ReplaceAll(p.word, "'", "’"))
		english = english[end:]
	}
	return out.String()
}

func items(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' })
}

func each[T any](list []T, word func(T) string) []string {
	worded := make([]string, len(list))
	for i, item := range list {
		worded[i] = word(item)
	}
	return worded
}

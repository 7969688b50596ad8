package variant

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/internal/words"
)

// A SettingKind says what sort of value an option takes, and so which control
// a settings screen should show.
type SettingKind string

// The kinds of setting.
const (
	Switch SettingKind = "switch" // "on" or "off"
	Choice SettingKind = "choice" // one of Values
	Number SettingKind = "number" // a whole number from Min to Max, or a word of Words
	List   SettingKind = "list"   // some of Values joined by commas, or a word of Words
)

// A Setting declares one option. Parsing, printing, help and settings screens
// all come from it. Keys and values are lower-case words.
type Setting struct {
	Key string `json:"key"`
	// Code tells the option from all others, in any game. Registering sets it:
	// to the key if all games share the option, or else as in "ludo.blockade".
	Code   string       `json:"code"`
	Title  string       `json:"title"` // a label of a few words
	Group  SettingGroup `json:"group"` // GroupOther if left out
	Kind   SettingKind  `json:"kind"`
	Values []string     `json:"values,omitempty"`
	Min    int          `json:"min,omitempty"`
	Max    int          `json:"max,omitempty"`
	// Words gives names to whole lists, such as "even" for "2,4,6". A list
	// may be empty only if a word stands for "". For a Number, a word that
	// stands for "", such as "off", is a value beside the numbers.
	Words   map[string]string `json:"words,omitempty"`
	Default string            `json:"default"`
	Help    string            `json:"help"` // one line
	// ValueHelp has a line for each value or word that does not explain itself:
	// a sentence that stands alone, or "" for a value that adds no rule.
	ValueHelp map[string]string `json:"valueHelp,omitempty"`
	// Sentence states the rule, with %s for a value that has no ValueHelp, as
	// in "Each seat has %s tokens." Package locale explains rules by it.
	Sentence string `json:"-"`
	// OfBoard marks an option that is only about the built-in boards. Rules
	// with a board from OnBoard do not have it.
	OfBoard bool `json:"-"`
	// Spellings has other ways to type a value, such as "farthest" for
	// "furthest". They are read, and never printed or offered.
	Spellings map[string]string `json:"-"`
	// Added marks an option that came after texts of its game were first
	// stored. Its Default must be the game as it was, and even
	// [Rules.FullText] leaves that out, so that those texts stay the same.
	Added bool `json:"-"`
}

// Values returns values as a rule text spells them, for [Setting.Values] and [Set].
func Values[T any](values ...T) []string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = fmt.Sprint(v)
	}
	return texts
}

func (s Setting) clone() Setting {
	s.Values, s.Words, s.ValueHelp = slices.Clone(s.Values), maps.Clone(s.Words), maps.Clone(s.ValueHelp)
	s.Spellings, s.Group = maps.Clone(s.Spellings), cmp.Or(s.Group, GroupOther)
	if s.Kind == Switch {
		s.Values = []string{"off", "on"}
	}
	return s
}

// checked returns a copy of a declared setting, with its default as it is printed.
func (s Setting) checked(others []Setting) (Setting, error) {
	texts := slices.Concat([]string{s.Key, s.Title, string(s.Group), s.Help, s.Sentence}, s.Values, s.wordNames(), slices.Collect(maps.Values(s.Words)))
	for value, help := range s.ValueHelp {
		texts = append(texts, value, help)
	}
	if err := checkPrintable(texts...); err != nil {
		return s, fmt.Errorf("the option %q: %w", s.Key, err)
	}
	if hasKey(others, s.Key) || !isWord(s.Key) || slices.ContainsFunc(s.Values, func(v string) bool { return !isWord(v) }) {
		return s, fmt.Errorf("the option %q is declared twice, or its key or a value is not a lower-case word", s.Key)
	}
	s = s.clone()
	var err error
	if s.Default, err = s.normal(s.Default); err != nil {
		return s, fmt.Errorf("the default of %s: %w", s.Key, err)
	}
	return s, nil
}

func hasKey(settings []Setting, key string) bool {
	return slices.ContainsFunc(settings, func(s Setting) bool { return s.Key == key })
}

// isWord reports whether a text reads back as one word, unchanged.
func isWord(text string) bool {
	return text != "" && words.Clean(text) == text && !strings.ContainsAny(text, " =,+\"")
}

// checkPrintable refuses what a game's author could use to drive a player's terminal.
func checkPrintable(texts ...string) error {
	for _, text := range texts {
		// Help may have several lines, which harm no terminal.
		if !words.Printable(strings.NewReplacer("\n", "", "\t", "").Replace(text)) {
			return fmt.Errorf("%s has a control character, or is not UTF-8", words.Quote(text))
		}
	}
	return nil
}

package variant

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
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
	Key    string       `json:"key"`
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
	// ValueHelp has a line for each value or word that does not explain itself.
	ValueHelp map[string]string `json:"valueHelp,omitempty"`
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

// normal returns the one way that a value is printed.
func (s Setting) normal(value string) (string, error) {
	if s.Kind == Switch {
		value = cmp.Or(map[string]string{"true": "on", "false": "off"}[value], value)
	}
	switch s.Kind {
	case Switch, Choice:
		value = cmp.Or(s.Spellings[value], value)
		if !slices.Contains(s.Values, value) {
			return "", words.Unknown("value", value, s.Values)
		}
		return value, nil
	case Number:
		return s.normalNumber(value)
	case List:
		return s.normalList(value)
	}
	return "", fmt.Errorf("unknown kind of setting %q", s.Kind)
}

func (s Setting) normalNumber(value string) (string, error) {
	if number, isWord := s.Words[value]; isWord {
		if number == "" {
			return value, nil
		}
		value = number
	}
	n, err := strconv.Atoi(value)
	if err != nil || n < s.Min || n > s.Max {
		wanted := append(slices.Sorted(maps.Keys(s.Words)), fmt.Sprintf("a whole number from %d to %d", s.Min, s.Max))
		return "", fmt.Errorf("%s is not %s", words.Quote(value), strings.Join(wanted, " or "))
	}
	return strconv.Itoa(n), nil
}

func (s Setting) normalList(value string) (string, error) {
	names, items := slices.Sorted(maps.Keys(s.Words)), s.items(value)
	for _, item := range items {
		if _, isWord := s.Words[item]; isWord {
			return "", fmt.Errorf("%q stands for a whole list, and cannot be part of one", item)
		}
		if !slices.Contains(s.Values, item) {
			return "", words.Unknown("value", item, slices.Concat(s.Values, names))
		}
	}
	inOrder := slices.DeleteFunc(slices.Clone(s.Values), func(v string) bool { return !slices.Contains(items, v) })
	list := strings.Join(inOrder, ",")
	for _, name := range names {
		if s.Words[name] == list && (value != "" || list != "") {
			return name, nil
		}
	}
	if list == "" {
		return "", errors.New("it needs at least one of " + strings.Join(slices.Concat(s.Values, names), ", "))
	}
	return list, nil
}

func (s Setting) items(value string) []string {
	if list, ok := s.Words[value]; ok {
		value = list
	}
	return strings.FieldsFunc(value, func(r rune) bool { return r == ',' })
}

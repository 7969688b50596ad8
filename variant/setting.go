package variant

import (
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
	Number SettingKind = "number" // a whole number from Min to Max
	List   SettingKind = "list"   // some of Values joined by commas, or a word of Words
)

// A Setting declares one option. Parsing, printing, help and settings screens
// all come from it. Keys and values are lower-case words.
type Setting struct {
	Key    string      `json:"key"`
	Title  string      `json:"title"` // a label of a few words
	Kind   SettingKind `json:"kind"`
	Values []string    `json:"values,omitempty"`
	Min    int         `json:"min,omitempty"`
	Max    int         `json:"max,omitempty"`
	// Words gives names to whole lists, such as "even" for "2,4,6". A list
	// may be empty only if a word stands for "".
	Words   map[string]string `json:"words,omitempty"`
	Default string            `json:"default"`
	Help    string            `json:"help"` // one line
	// ValueHelp has a line for each value or word that does not explain itself.
	ValueHelp map[string]string `json:"valueHelp,omitempty"`
	// OfBoard marks an option that is only about the built-in boards. Rules
	// with a board from OnBoard do not have it.
	OfBoard bool `json:"-"`
}

func (s Setting) clone() Setting {
	s.Values, s.Words, s.ValueHelp = slices.Clone(s.Values), maps.Clone(s.Words), maps.Clone(s.ValueHelp)
	if s.Kind == Switch {
		s.Values = []string{"off", "on"}
	}
	return s
}

// normal returns the one way that a value is printed.
func (s Setting) normal(value string) (string, error) {
	switch s.Kind {
	case Switch, Choice:
		if !slices.Contains(s.Values, value) {
			return "", words.Unknown("value", value, s.Values)
		}
		return value, nil
	case Number:
		n, err := strconv.Atoi(value)
		if err != nil || n < s.Min || n > s.Max {
			return "", fmt.Errorf("%s is not a whole number from %d to %d", words.Quote(value), s.Min, s.Max)
		}
		return strconv.Itoa(n), nil
	case List:
		return s.normalList(value)
	}
	return "", fmt.Errorf("unknown kind of setting %q", s.Kind)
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

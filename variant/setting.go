package variant

import (
	"cmp"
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

	registered bool // by another package; see Variant.RegisterOption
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

// normal reads a value as people type it, and returns the one way that it is printed.
func (s Setting) normal(value string) (string, error) {
	switch s.Kind {
	case Switch, Choice:
		if meant, ok := s.meant(value, s.Values); ok {
			return meant, nil
		}
		return "", unknown(nil, "value", value, s.Values)
	case Number:
		return s.normalNumber(value)
	case List:
		return s.normalList(value)
	}
	return "", fmt.Errorf("unknown kind of setting %q", s.Kind)
}

// synonyms are the ways to say yes and no. A setting may use any of a row.
var synonyms = [][]string{
	{"on", "yes", "true", "always", "enabled"},
	{"off", "no", "false", "never", "none", "disabled"},
}

// meant returns the known word that a typed one stands for.
func (s Setting) meant(typed string, known []string) (string, bool) {
	if word, ok := words.Match(typed, known); ok {
		return word, true
	}
	others := []string{s.Spellings[typed]}
	for i, row := range synonyms {
		if slices.Contains(row, typed) || s.Kind == Switch && typed == []string{"1", "0"}[i] {
			others = append(others, row...)
		}
	}
	for _, other := range others {
		if other != "" && slices.Contains(known, other) {
			return other, true
		}
	}
	return typed, false
}

func (s Setting) wordNames() []string { return slices.Sorted(maps.Keys(s.Words)) }

func (s Setting) normalNumber(value string) (string, error) {
	number := value
	if word, ok := s.meant(value, s.wordNames()); ok {
		if number = s.Words[word]; number == "" {
			return word, nil
		}
	} else if slices.Contains(synonyms[1], value) {
		number = "0"
	}
	n, err := strconv.Atoi(number)
	if err != nil || n < s.Min || n > s.Max {
		wanted := append(s.wordNames(), fmt.Sprintf("a whole number from %d to %d", s.Min, s.Max))
		return "", &OptionError{
			Code: "out-of-range", Text: words.Quote(value) + " is not " + strings.Join(wanted, " or "),
			Args: ArgsOf("word", words.Cut(value), "min", strconv.Itoa(s.Min), "max", strconv.Itoa(s.Max)),
		}
	}
	return strconv.Itoa(n), nil
}

func (s Setting) normalList(value string) (string, error) {
	names := s.wordNames()
	known := slices.Concat(s.Values, names)
	value, _ = s.meant(value, known)
	var chosen []string
	for _, typed := range s.items(value) {
		for _, item := range s.spread(typed) {
			item, ok := s.meant(item, known)
			if !ok {
				return "", unknown(nil, "value", item, known)
			}
			if slices.Contains(names, item) {
				return "", optionError(nil, "whole-list", `"{word}" stands for a whole list, and cannot be part of one`, "word", item)
			}
			chosen = append(chosen, item)
		}
	}
	inOrder := slices.DeleteFunc(slices.Clone(s.Values), func(v string) bool { return !slices.Contains(chosen, v) })
	list := strings.Join(inOrder, ",")
	for _, name := range names {
		if s.Words[name] == list && (value != "" || list != "") {
			return name, nil
		}
	}
	if list == "" {
		return "", optionError(nil, "empty-list", "it needs at least one of "+strings.Join(known, ", "), "known", listArg(known...))
	}
	return list, nil
}

// spread returns the items that one typed item stands for: itself, those of a
// range such as 1-3, or those that it joins by another mark than a comma.
func (s Setting) spread(item string) []string {
	if slices.Contains(s.Values, item) {
		return []string{item}
	}
	if at := strings.IndexAny(item, ";/&|"); at > 0 {
		return append(s.spread(item[:at]), s.spread(item[at+1:])...)
	}
	for _, mark := range []string{"-", "~", "...", "..", "…"} {
		low, high, _ := strings.Cut(item, mark)
		first, last := slices.Index(s.Values, low), slices.Index(s.Values, high)
		if first >= 0 && first <= last && strings.Trim(low+high, "0123456789") == "" {
			return slices.Clone(s.Values[first : last+1])
		}
	}
	return []string{item}
}

func (s Setting) items(value string) []string {
	if list, ok := s.Words[value]; ok {
		value = list
	}
	return strings.FieldsFunc(value, func(r rune) bool { return r == ',' })
}

// A SettingGroup is the heading under which a settings screen shows an option.
// A game may make up its own.
type SettingGroup string

// The groups that most games have a use for.
const (
	GroupPlayers   SettingGroup = "Players"
	GroupBoard     SettingGroup = "Board"
	GroupDice      SettingGroup = "Dice"
	GroupEntering  SettingGroup = "Getting out"
	GroupBlocking  SettingGroup = "Sharing and blocking"
	GroupCapturing SettingGroup = "Capturing"
	GroupFinishing SettingGroup = "Finishing"
	GroupOther     SettingGroup = "Other rules"
)

// Groups returns the preset's settings group by group, none empty, in the order
// to show them. A game's own groups come just before [GroupOther].
func (p Preset) Groups() [][]Setting {
	order := []SettingGroup{GroupPlayers, GroupBoard, GroupDice, GroupEntering, GroupBlocking, GroupCapturing, GroupFinishing, GroupOther}
	members := map[SettingGroup][]Setting{}
	for _, s := range p.Settings {
		if !slices.Contains(order, s.Group) {
			order = slices.Insert(order, len(order)-1, s.Group)
		}
		members[s.Group] = append(members[s.Group], s)
	}
	var groups [][]Setting
	for _, group := range order {
		if members[group] != nil {
			groups = append(groups, members[group])
		}
	}
	return groups
}

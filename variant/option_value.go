package variant

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/internal/words"
)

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

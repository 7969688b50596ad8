package variant

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Args are the named values that a [Reason], an [OptionError] or a [Remark]
// speaks of, so that it can be worded in any language. Each is a text, spelt as
// in a rule text: a seat is "red", a list "5,6" and an option "tokens=2". Where
// one code has several meanings, the argument "case" says which.
//
// Make them with [ArgsOf]. The string holds their JSON object, which keeps what
// has Args comparable; the empty string has none.
type Args string

// ArgsOf returns the Args with the given names and values, in pairs. It leaves
// out those whose value is empty.
func ArgsOf(pairs ...string) Args { return Args("").With(pairs...) }

// With returns a with more names and values, as for [ArgsOf].
func (a Args) With(pairs ...string) Args {
	values := a.Map()
	for i := 1; i < len(pairs); i += 2 {
		values[pairs[i-1]] = pairs[i]
	}
	return argsFrom(values)
}

func argsFrom(values map[string]string) Args {
	if maps.DeleteFunc(values, func(_, value string) bool { return value == "" }); len(values) == 0 {
		return ""
	}
	text, _ := json.Marshal(values) // strings always encode
	return Args(text)
}

// Map returns the values by name, in a new map.
func (a Args) Map() map[string]string {
	var values map[string]string
	if a == "" || json.Unmarshal([]byte(a), &values) != nil || values == nil {
		return map[string]string{}
	}
	return values
}

// Get returns one value, or "".
func (a Args) Get(name string) string { return a.Map()[name] }

// fill returns text with each {name} replaced by that value.
func (a Args) fill(text string) string {
	values := a.Map()
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(values)) {
		pairs = append(pairs, "{"+name+"}", values[name])
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// MarshalJSON writes an object of strings.
func (a Args) MarshalJSON() ([]byte, error) { return json.Marshal(a.Map()) }

// UnmarshalJSON reads an object of strings.
func (a *Args) UnmarshalJSON(data []byte) error {
	var values map[string]string
	if err := json.Unmarshal(data, &values); err != nil {
		return fmt.Errorf("args must be an object of strings: %w", err)
	}
	*a = argsFrom(values)
	return nil
}

// listArg spells a list for Args.
func listArg[T any](items ...T) string { return strings.Join(Values(items...), ",") }

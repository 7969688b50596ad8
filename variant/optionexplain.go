package variant

import (
	"cmp"
	"slices"
	"strings"
)

// Explain says what an option does in these rules, in whole sentences from its
// [Setting], for a page of the rules in force. It returns "" if the game lacks
// the option, if its value only turns a rule off, or if it has no effect here.
func (r Rules) Explain(key string) string {
	if r.e == nil {
		return ""
	}
	c := r.e.name.config
	s, ok := c.setting(key)
	if !ok {
		return ""
	}
	value := c.values[key]
	for _, remark := range r.e.name.chosen.variant.remarks(c) {
		switch {
		case remark.Code == MayLock || remark.Keys[0] != key:
		case remark.Code == NoEffect:
			return ""
		default:
			value = remark.Like
		}
	}
	return s.explain(value)
}

func (s Setting) explain(value string) string {
	switch {
	case s.Kind == Switch && value == "on":
		return cmp.Or(s.ValueHelp[value], s.Help)
	case s.Kind == Switch:
		return s.ValueHelp[value]
	case value == "0", slices.Contains(synonyms[1], value) && value != "never":
		return ""
	case s.ValueHelp[value] != "":
		return s.ValueHelp[value]
	}
	items := s.items(value)
	if len(items) == 0 {
		return ""
	}
	var helps []string
	for _, item := range items {
		helps = append(helps, s.ValueHelp[item])
	}
	if !slices.Contains(helps, "") {
		return strings.Join(helps, " ")
	}
	list := items[len(items)-1]
	if len(items) > 1 {
		list = strings.Join(items[:len(items)-1], ", ") + " or " + list
	}
	if s.Sentence == "" {
		return cmp.Or(s.Title, s.Key) + ": " + list + "."
	}
	return strings.ReplaceAll(s.Sentence, "%s", list)
}

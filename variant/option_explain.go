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
	if value := r.InForce(key); value != "" {
		return s.explain(value)
	}
	return ""
}

func (s Setting) explain(value string) string {
	help, hasHelp := s.ValueHelp[value]
	items := s.items(value)
	switch {
	case s.Kind == Switch && value == "on":
		return cmp.Or(help, s.Help)
	case s.Kind == Switch:
		return help
	case value == "off", value == "0", len(items) == 0:
		return ""
	case hasHelp:
		return help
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

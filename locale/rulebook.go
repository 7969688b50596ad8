package locale

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/variant"
)

// A Section is a part of a game's rules, in whole sentences.
type Section struct {
	// Group is the same in every language. It is empty for the first section,
	// which says how to win, and so is its Title.
	Group     variant.SettingGroup `json:"group"`
	Title     string               `json:"title"`
	Sentences []string             `json:"sentences"`
}

// Rulebook states the Printer's rules for someone who does not know the game:
// each [variant.Sentence] whose When holds, by the message "rule." and its code,
// and what [Printer.Explain] says of the options that none replaces.
func (p Printer) Rulebook() []Section {
	if p.Rules == (variant.Rules{}) {
		return nil
	}
	s := p.speaker()
	var sections []Section
	for _, line := range s.rulebookLines() {
		if len(sections) == 0 || sections[len(sections)-1].Group != line.group {
			sections = append(sections, Section{Group: line.group, Title: s.or(groupKey(line.group), nil, string(line.group))})
		}
		last := &sections[len(sections)-1]
		last.Sentences = append(last.Sentences, line.text)
	}
	return sections
}

// A ruleLine is what a rulebook says on one subject.
type ruleLine struct {
	subject string
	group   variant.SettingGroup
	text    string
	// option numbers, from 1, the option that the line is about. The lines
	// about none are the game's main rules, and come first in their group.
	option int
}

func (s speaker) rulebookLines() []ruleLine {
	settings := ownFirst(s.Rules.Preset().Settings)
	var lines []ruleLine
	inForce := values{}
	for i, setting := range settings {
		inForce[setting.Key] = s.Rules.InForce(setting.Key)
		lines = append(lines, ruleLine{setting.Key, setting.Group, s.explain(setting, inForce[setting.Key]), i + 1})
	}
	for _, sentence := range s.Rules.Sentences() {
		conditions := conditionsOf(sentence)
		if slices.ContainsFunc(conditions, func(c condition) bool { return !c.holds(s.Rules, inForce) }) {
			continue
		}
		subject, _, _ := strings.Cut(sentence.Code, ".")
		line := ruleLine{subject: subject, group: sentence.Group, text: s.ruleText(sentence, inForce)}
		if i := slices.IndexFunc(lines, func(earlier ruleLine) bool { return earlier.subject == subject }); i >= 0 {
			line.option = lines[i].option
			lines[i] = line
			continue
		}
		// It follows the option on which it first depends.
		if len(conditions) > 0 {
			line.option = 1 + slices.IndexFunc(settings, func(setting variant.Setting) bool {
				return setting.Key == conditions[0].key && setting.Group == line.group
			})
		}
		lines = append(lines, line)
	}
	lines = slices.DeleteFunc(lines, func(line ruleLine) bool { return line.text == "" })
	slices.SortStableFunc(lines, func(a, b ruleLine) int {
		return cmp.Or(cmp.Compare(readingOrder(a.group), readingOrder(b.group)), cmp.Compare(a.group, b.group), cmp.Compare(a.option, b.option))
	})
	return lines
}

// ownFirst puts a game's own options before the shared ones, which take its dice and its board for granted.
func ownFirst(settings []variant.Setting) (own []variant.Setting) {
	var shared []variant.Setting
	for _, setting := range settings {
		if setting.Code == setting.Key {
			shared = append(shared, setting)
		} else {
			own = append(own, setting)
		}
	}
	return append(own, shared...)
}

// readingOrder follows a token through the game. A game's own groups come once it is on its way.
func readingOrder(group variant.SettingGroup) int {
	before := []variant.SettingGroup{"", variant.GroupPlayers, variant.GroupBoard, variant.GroupDice, variant.GroupEntering}
	after := []variant.SettingGroup{variant.GroupCapturing, variant.GroupBlocking, variant.GroupFinishing, variant.GroupOther}
	if i := slices.Index(before, group); i >= 0 {
		return i - len(before)
	}
	return 1 + slices.Index(after, group)
}

func sentenceKey(sentence variant.Sentence) Key { return Key("rule." + sentence.Code) }

func (s speaker) ruleText(sentence variant.Sentence, options values) string {
	if sentence.Text == "" {
		return ""
	}
	args := maps.Clone(options)
	for p := range partsOf(sentence.Text) {
		if isNumber(args[p.arg]) { // the first number chooses the plural
			args["n"] = args[p.arg]
			break
		}
	}
	if text, ok := s.find(sentenceKey(sentence), args); ok {
		return text
	}
	return s.declared(sentence.Text, args)
}

// declared fills in a template that is declared in Go, with the game's own English words.
func (s speaker) declared(template string, args values) string {
	var out strings.Builder
	for p := range partsOf(template) {
		if p.arg != "" {
			out.WriteString(s.inEnglish().argument(args[p.arg], p.format))
		}
		out.WriteString(s.ownWords(p.text))
	}
	return out.String()
}

// A condition is one field of a sentence's When.
type condition struct {
	key     string
	negated bool
	values  []string
}

func conditionsOf(sentence variant.Sentence) (conditions []condition) {
	for _, field := range strings.Fields(sentence.When) {
		key, list, _ := strings.Cut(field, "=")
		key, negated := strings.CutSuffix(key, "!")
		conditions = append(conditions, condition{key, negated, items(list)})
	}
	return conditions
}

func (c condition) holds(r variant.Rules, inForce values) bool {
	value, offered := inForce[c.key]
	if !offered {
		value = r.Value(c.key) // a fixed option
	}
	matches := slices.ContainsFunc(items(value), func(item string) bool { return slices.Contains(c.values, item) })
	return value != "" && matches != c.negated
}

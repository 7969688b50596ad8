package play

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/locale"
	"github.com/homeward-go/homeward/variant"
)

// list answers -list. The games alone fit a screen, so only rules that the user
// named are spelled out.
func list(out io.Writer, v voice, named bool) {
	listGames(out, v)
	if named {
		showRules(out, v)
		listOptions(out, v)
		return
	}
	fmt.Fprintf(out, "\n%s\n", v.say("options", "rules", v.Rules.String()))
	var keys []string
	for _, s := range v.Preset(v.Rules.Preset()).Settings {
		keys = append(keys, s.Key)
	}
	fmt.Fprintf(out, "%s\n\n%s\n", wrap(keys), v.say("list-more", "flags", "-list -rules "+v.Rules.String()))
}

// listGames prints the presets of each game that has several under its title, and then the rest together.
func listGames(out io.Writer, v voice) {
	var groups [][]variant.Preset
	var rest []variant.Preset
	widest := 0
	for _, game := range variant.Variants() {
		presets := game.Presets()
		for i, p := range presets {
			presets[i], widest = locale.Printer{Language: v.Language}.Preset(p), max(widest, len(p.Name))
		}
		if len(presets) > 1 {
			groups = append(groups, presets)
		} else {
			rest = append(rest, presets...)
		}
	}
	slices.SortStableFunc(groups, func(a, b []variant.Preset) int { return len(b) - len(a) })
	show := func(title string, presets []variant.Preset) {
		fmt.Fprintln(out, title)
		for _, p := range presets {
			fmt.Fprintf(out, "  %-*s  %s\n", widest, p.Name, p.Title)
		}
	}
	for _, group := range groups {
		show(v.say("games.of", "title", group[0].Title), group)
	}
	switch {
	case groups == nil:
		show(v.say("games"), rest)
	case rest != nil:
		show(v.say("games.more"), rest)
	}
}

// wrap sets ASCII words in indented lines.
func wrap(words []string) string {
	const columns = 79
	lines := []string{" "}
	for _, word := range words {
		if len(lines[len(lines)-1])+1+len(word) > columns {
			lines = append(lines, " ")
		}
		lines[len(lines)-1] += " " + word
	}
	return strings.Join(lines, "\n")
}

// showRules states the voice's rules, a sentence to a line.
func showRules(out io.Writer, v voice) {
	fmt.Fprintf(out, "\n%s\n", v.Preset(v.Rules.Preset()).Title)
	for _, section := range v.Rulebook() {
		if section.Title != "" {
			fmt.Fprintln(out, section.Title)
		}
		for _, sentence := range section.Sentences {
			fmt.Fprintln(out, " ", sentence)
		}
	}
}

// listOptions prints the options of the voice's rules, from their own descriptions.
func listOptions(out io.Writer, v voice) {
	r := v.Rules
	fmt.Fprintf(out, "\n%s\n", v.say("options", "rules", r.String()))
	for _, group := range v.Preset(r.Preset()).Groups() {
		fmt.Fprintf(out, "\n%s\n", group[0].Group)
		for _, s := range group {
			fmt.Fprintf(out, "  %s=%s  (%s)\n      %s\n", s.Key, r.Value(s.Key), v.values(s), s.Help)
		}
	}
	if len(r.Remarks()) > 0 {
		fmt.Fprintln(out)
	}
	showRemarks(out, v)
}

// values lists what may be typed for a setting.
func (v voice) values(s variant.Setting) string {
	words := slices.Sorted(maps.Keys(s.Words))
	switch s.Kind {
	case variant.Number:
		return v.join(append(words, v.say("range", "min", strconv.Itoa(s.Min), "max", strconv.Itoa(s.Max))))
	case variant.List:
		return strings.Join(append(words, v.say("list-of", "values", v.join(s.Values))), v.say("semicolon"))
	}
	return v.join(s.Values)
}

// showRemarks says where a mix of options does not do what it seems to.
func showRemarks(out io.Writer, v voice) {
	for _, remark := range v.Rules.Remarks() {
		fmt.Fprintln(out, v.say("note", "remark", v.Remark(remark)))
	}
}

package play

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/homeward-go/homeward/locale"
	"github.com/homeward-go/homeward/variant"
)

// listGames prints every preset, in groups.
func listGames(out io.Writer, v voice) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, v.say("games"))
	for _, game := range variant.Variants() {
		for _, p := range game.Presets() {
			fmt.Fprintf(table, "  %s\t%s\n", p.Name, locale.Printer{Language: v.Language}.Preset(p).Title)
		}
	}
	return table.Flush()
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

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

// listGames prints every preset, and then the options of the voice's rules in
// their groups, from their own descriptions.
func listGames(out io.Writer, v voice) error {
	table, r := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0), v.Rules
	fmt.Fprintln(table, v.say("games"))
	for _, game := range variant.Variants() {
		for _, p := range game.Presets() {
			fmt.Fprintf(table, "  %s\t%s\n", p.Name, locale.Printer{Language: v.Language}.Preset(p).Title)
		}
	}
	fmt.Fprintf(table, "\n%s\n", v.say("options", "rules", r.String()))
	for _, group := range v.Preset(r.Preset()).Groups() {
		fmt.Fprintf(table, "\n%s\n", group[0].Group)
		for _, s := range group {
			fmt.Fprintf(table, "  %s=%s  (%s)\n      %s\n", s.Key, r.Value(s.Key), v.values(s), s.Help)
		}
	}
	if len(r.Remarks()) > 0 {
		fmt.Fprintln(table)
	}
	showRemarks(table, v)
	return table.Flush()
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

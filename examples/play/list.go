package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/homeward-go/homeward/variant"
)

// listGames prints every preset, and then the options of the given rules in
// their groups, from their own descriptions.
func listGames(out io.Writer, r variant.Rules) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Games:")
	for _, v := range variant.Variants() {
		for _, p := range v.Presets() {
			fmt.Fprintf(table, "  %s\t%s\n", p.Name, p.Title)
		}
	}
	fmt.Fprintf(table, "\nOptions of %v:\n", r)
	for _, group := range r.Preset().Groups() {
		fmt.Fprintf(table, "\n%s\n", group[0].Group)
		for _, s := range group {
			fmt.Fprintf(table, "  %s=%s  (%s)\n      %s\n", s.Key, r.Value(s.Key), valuesOf(s), s.Help)
		}
	}
	if len(r.Remarks()) > 0 {
		fmt.Fprintln(table)
	}
	showRemarks(table, r)
	return table.Flush()
}

func valuesOf(s variant.Setting) string {
	words := slices.Sorted(maps.Keys(s.Words))
	switch s.Kind {
	case variant.Number:
		return strings.Join(append(words, fmt.Sprintf("%d to %d", s.Min, s.Max)), ", ")
	case variant.List:
		return strings.Join(append(words, "a list of "+strings.Join(s.Values, ", ")), ", or ")
	}
	return strings.Join(s.Values, ", ")
}

// showRemarks says where a mix of options does not do what it seems to.
func showRemarks(out io.Writer, r variant.Rules) {
	for _, remark := range r.Remarks() {
		fmt.Fprintf(out, "Note: %s.\n", remark.Text)
	}
}

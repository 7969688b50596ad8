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

// listGames prints every preset, and the options of the given rules, from
// their own descriptions.
func listGames(out io.Writer, r variant.Rules) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Games:")
	for _, v := range variant.Variants() {
		for _, p := range v.Presets() {
			fmt.Fprintf(table, "  %s\t%s\n", p.Name, p.Title)
		}
	}
	fmt.Fprintf(table, "\nOptions of %v:\n", r)
	for _, s := range r.Preset().Settings {
		values := strings.Join(slices.Concat(s.Values, slices.Sorted(maps.Keys(s.Words))), ", ")
		switch s.Kind {
		case variant.Number:
			values = fmt.Sprintf("%d to %d", s.Min, s.Max)
		case variant.List:
			values = "a list of " + values
		}
		fmt.Fprintf(table, "  %s=%s  (%s)\n      %s\n", s.Key, r.Value(s.Key), values, s.Help)
	}
	return table.Flush()
}

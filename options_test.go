package homeward_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/variant"
)

var update = flag.Bool("update", false, "rewrite docs/options.md")

func TestOptionsPageIsCurrent(t *testing.T) {
	var page strings.Builder
	page.WriteString("# Options\n\nThis page is made from the options' own descriptions by `go test . -update`. " +
		"A program gets the same from `variant.Variants`. The [rule pages](rules/README.md) have the corners.\n")
	var shared []string
	for _, name := range []string{"ludo", "aeroplane"} {
		i := slices.IndexFunc(variant.Variants(), func(v *variant.Variant) bool { return v.Name() == name })
		presets := variant.Variants()[i].Presets()
		fmt.Fprintf(&page, "\n## `%s`\n\n%s\n| Option | Values | Meaning |\n|---|---|---|\n", name, defaultsTable(presets))
		for _, s := range presets[0].Settings {
			if row := settingRow(s); !slices.Contains(shared, row) {
				shared = append(shared, row)
				page.WriteString(row)
			}
		}
	}
	page.WriteString("\nThe options from `players` to `teams` mean the same in every game.\n")

	path := filepath.Join("docs", "options.md")
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(page.String()), 0o644))
	}
	assert.Equal(t, page.String(), files(t, ".md")[path], "run go test . -update")
}

func defaultsTable(presets []variant.Preset) string {
	table := "| Default |"
	for _, p := range presets {
		table += " `" + p.Name + "` |"
	}
	table += "\n|---|" + strings.Repeat("---|", len(presets)) + "\n"
	for i, s := range presets[0].Settings {
		table += "| `" + s.Key + "` |"
		for _, p := range presets {
			table += " " + p.Settings[i].Default + " |"
		}
		table += "\n"
	}
	return table
}

func settingRow(s variant.Setting) string {
	words := slices.Sorted(maps.Keys(s.Words))
	values, help := strings.Join(s.Values, ", "), s.Help
	switch s.Kind {
	case variant.Number:
		values = fmt.Sprintf("%d–%d", s.Min, s.Max)
	case variant.List:
		values = strings.Join(append([]string{"a list of " + values}, words...), "; or ")
	}
	for _, value := range slices.Concat(s.Values, words) {
		if s.ValueHelp[value] != "" {
			help += "<br>`" + value + "`: " + s.ValueHelp[value]
		}
	}
	return fmt.Sprintf("| `%s` | %s | %s |\n", s.Key, values, help)
}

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
		"A program gets the same from `variant.Variants`. The [rule pages](rules/README.md) have the corners, " +
		"and [House rules](house-rules.md) tells how options mix and how to add your own.\n")
	ludo, aeroplane := presetsOf("ludo"), presetsOf("aeroplane")
	isShared := func(s variant.Setting) bool {
		same := func(other variant.Setting) bool { return other.Key == s.Key && other.Help == s.Help }
		return slices.ContainsFunc(ludo[0].Settings, same) && slices.ContainsFunc(aeroplane[0].Settings, same)
	}
	page.WriteString("\n## Every game\n\nA game offers only the values that its boards and dice can take, and may keep an option fixed.\n")
	page.WriteString(meanings(ludo[0], isShared))
	for _, presets := range [][]variant.Preset{ludo, aeroplane} {
		fmt.Fprintf(&page, "\n## `%s`\n\n%s", presets[0].Name, presetsHeader+presetRows(presets))
		page.WriteString(meanings(presets[0], func(s variant.Setting) bool { return !isShared(s) }))
	}
	page.WriteString("\n## The relatives\n\nThey have only the shared options, and each keeps its own `finish`.\n\n" + presetsHeader)
	for _, name := range []string{"pachisi", "chowka", "yut", "wahoo"} {
		page.WriteString(presetRows(presetsOf(name)))
	}

	path := filepath.Join("docs", "options.md")
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(page.String()), 0o644))
	}
	assert.Equal(t, page.String(), files(t, ".md")[path], "run go test . -update")
}

func presetsOf(name string) []variant.Preset {
	all := variant.Variants()
	return all[slices.IndexFunc(all, func(v *variant.Variant) bool { return v.Name() == name })].Presets()
}

const presetsHeader = "| Preset | Game | Options |\n|---|---|---|\n"

// presetRows gives the game's own values in full, and each preset as what it changes.
func presetRows(presets []variant.Preset) string {
	var table string
	for n, p := range presets {
		var options []string
		for i, s := range p.Settings {
			if n == 0 || s.Default != presets[0].Settings[i].Default {
				options = append(options, "`"+s.Key+"="+s.Default+"`")
			}
		}
		if n > 0 {
			options = slices.Insert(options, 0, "As `"+presets[0].Name+"`, but")
		}
		table += fmt.Sprintf("| `%s` | %s | %s |\n", p.Name, p.Title, strings.Join(options, " "))
	}
	return table
}

// meanings returns a table of the chosen options, group by group.
func meanings(p variant.Preset, chosen func(variant.Setting) bool) string {
	table := "\n| Option | Values | Meaning |\n|---|---|---|\n"
	for _, group := range p.Groups() {
		heading := fmt.Sprintf("| **%s** | | |\n", group[0].Group)
		for _, s := range group {
			if chosen(s) {
				table, heading = table+heading+settingRow(s), ""
			}
		}
	}
	return table
}

func settingRow(s variant.Setting) string {
	words := slices.Sorted(maps.Keys(s.Words))
	values, help := strings.Join(s.Values, ", "), s.Help
	switch s.Kind {
	case variant.Number:
		values = strings.Join(append(slices.Clone(words), fmt.Sprintf("%d–%d", s.Min, s.Max)), ", ")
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

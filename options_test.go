package homeward_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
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
	page.WriteString("# Options\n\n`go test . -update` makes this page from the options' own descriptions, which `variant.Variants` gives a program. " +
		"`homeward play -list -rules ludo` explains each value, and the [rule pages](rules/README.md) have the corners.\n")
	ludo, aeroplane := presetsOf("ludo"), presetsOf("aeroplane")
	isShared := func(s variant.Setting) bool { return s.Code == s.Key }
	page.WriteString("\n## Every game\n\nThe functions are in `ludo` and `aeroplane`; any game takes `variant.Set(key, value)`. A game may keep an option fixed.\n")
	page.WriteString(meanings(t, ludo[0], isShared))
	for _, presets := range [][]variant.Preset{ludo, aeroplane} {
		fmt.Fprintf(&page, "\n## `%s`\n%s\n%s", presets[0].Name, meanings(t, presets[0], func(s variant.Setting) bool { return !isShared(s) }), presetList(t, presets))
	}
	page.WriteString("\n## The relatives\n\nThey have only the shared options, and keep some of those fixed.\n\n")
	for _, name := range []string{"pachisi", "chowka", "yut", "wahoo", "fia", "parques", "cardrace"} {
		page.WriteString(presetList(t, presetsOf(name)))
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

// presetList gives each preset as what it changes: the game's own from the
// defaults that any game has, and the others from that.
func presetList(t *testing.T, presets []variant.Preset) (list string) {
	usual := map[string]string{}
	for _, s := range presetsOf("ur")[0].Settings {
		usual[s.Key] = s.Default
	}
	usual["tokens"] = "4"
	for n, p := range presets {
		var options []string
		for _, s := range p.Settings {
			if s.Default != usual[s.Key] && (n > 0 || s.Default != "off") {
				options = append(options, s.Key+"="+s.Default)
			}
			if n == 0 {
				usual[s.Key] = s.Default
			}
		}
		list += "- `" + p.Name + "`"
		if n > 0 {
			list += ", or `" + goName(t, p.Variant, `(\w+) += Option\(variant.UsePreset\("`+p.Name+`"`) + "`"
		}
		if options != nil {
			list += ": `" + strings.Join(options, " ") + "`"
		}
		list += "\n"
	}
	return list
}

// goName returns the names that a pattern finds in a game's source.
func goName(t *testing.T, game, pattern string) string {
	var names []string
	paths, err := filepath.Glob(filepath.Join(game, "*.go"))
	require.NoError(t, err)
	for _, path := range paths {
		code, err := os.ReadFile(path)
		require.NoError(t, err)
		for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(code, -1) {
			names = append(names, string(match[1]))
		}
	}
	require.NotEmpty(t, names, pattern)
	return strings.Join(names, "`, `")
}

// meanings returns a table of the chosen options, in the order of their groups.
func meanings(t *testing.T, p variant.Preset, chosen func(variant.Setting) bool) string {
	table := "\n|Option|Go|Values|Meaning|\n|---|---|---|---|\n"
	for _, s := range slices.Concat(p.Groups()...) {
		if !chosen(s) {
			continue
		}
		values := s.Values
		if s.Kind == variant.Number {
			values = []string{fmt.Sprintf("%d–%d", s.Min, s.Max)}
		}
		list := strings.Join(append(values, slices.Sorted(maps.Keys(s.Words))...), ", ")
		if s.Kind == variant.List {
			list = "some of " + list
		}
		function := goName(t, p.Variant, `func ([A-Z]\w*\([^)]*\)) Option \{(?:\n\tif .*)?\s*return set\("`+s.Key+`"`)
		table += fmt.Sprintf("|`%s`|`%s`|%s|%s|\n", s.Key, regexp.MustCompile(`\(\w+ (?:\w+\.)?|(\.\.\.)\w+\.`).ReplaceAllStringFunc(function, bareType), list, s.Help)
	}
	return table
}

// bareType drops a parameter's name and its type's package.
func bareType(text string) string {
	if strings.HasPrefix(text, "(") {
		return "("
	}
	return "..."
}

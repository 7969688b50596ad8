package homeward_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/locale"
	"github.com/homeward-go/homeward/variant"
)

// statedRules matches the part of a page that is made from a rule text's
// sentences. With "beyond", it has only those that a second text lacks.
var statedRules = regexp.MustCompile(`(?s)(<!-- rules: ([^>]+?)(?: beyond ([^>]+?))? -->\n).*?(<!-- end -->)`)

func TestRulePagesStateEveryPresetInItsOwnSentences(t *testing.T) {
	var stated []string
	for path, page := range files(t, ".md") {
		if filepath.Dir(path) != filepath.Join("docs", "rules") {
			continue
		}
		want := statedRules.ReplaceAllStringFunc(page, func(block string) string {
			part := statedRules.FindStringSubmatch(block)
			stated = append(stated, part[2])
			return part[1] + sentencesBeyond(t, part[2], part[3]) + part[4]
		})
		if *update {
			require.NoError(t, os.WriteFile(path, []byte(want), 0o644))
		} else {
			assert.Equal(t, want, page, "%s: run go test . -update", path)
		}
	}
	for _, game := range variant.Variants() {
		for _, preset := range game.Presets() {
			if preset.Name != "ur" { // an example, which has no page
				assert.Contains(t, stated, preset.Name)
			}
		}
	}
}

// sentencesBeyond returns a list with an item for each section.
func sentencesBeyond(t *testing.T, text, base string) (list string) {
	rules, err := variant.Parse(text)
	require.NoError(t, err)
	var known []string
	if base != "" {
		baseRules, err := variant.Parse(base)
		require.NoError(t, err)
		for _, section := range (locale.Printer{Rules: baseRules}).Rulebook() {
			known = append(known, section.Sentences...)
		}
	}
	for _, section := range (locale.Printer{Rules: rules}).Rulebook() {
		sentences := slices.DeleteFunc(section.Sentences, func(s string) bool { return slices.Contains(known, s) })
		if len(sentences) == 0 {
			continue
		}
		if list += "- "; section.Title != "" {
			list += "**" + section.Title + ".** "
		}
		list += strings.Join(sentences, " ") + "\n"
	}
	return list
}

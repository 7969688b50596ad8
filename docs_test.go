package homeward_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/variant"
)

// files returns the text of every file with an extension, by its path.
func files(t *testing.T, ext string) map[string]string {
	found := map[string]string{}
	require.NoError(t, filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "node_modules" {
			return filepath.SkipDir
		}
		if err != nil || entry.IsDir() || filepath.Ext(path) != ext {
			return err
		}
		text, err := os.ReadFile(path)
		found[path] = strings.ReplaceAll(string(text), "\r\n", "\n")
		return err
	}))
	require.NotEmpty(t, found)
	return found
}

// Code in the docs must be an excerpt of code that the tests compile and run.
func TestDocsQuoteRealCode(t *testing.T) {
	squeeze := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	for language, ext := range map[string]string{"go": ".go", "python": ".py"} {
		var source strings.Builder
		for _, code := range files(t, ext) {
			source.WriteString(squeeze(code))
		}
		block := regexp.MustCompile("(?s)```" + language + "\n(.*?)```")
		for path, doc := range files(t, ".md") {
			for _, match := range block.FindAllStringSubmatch(doc, -1) {
				assert.True(t, strings.Contains(source.String(), squeeze(match[1])), "%s has code that is in no %s file:\n%s", path, ext, match[1])
			}
		}
	}
}

func TestDocsLinkToRealFiles(t *testing.T) {
	link := regexp.MustCompile(`(?:\]\(|src=")([^)"#:]+)[)"#]`)
	for path, doc := range files(t, ".md") {
		for _, match := range link.FindAllStringSubmatch(doc, -1) {
			_, err := os.Stat(filepath.Join(filepath.Dir(path), match[1]))
			assert.NoError(t, err, path)
		}
	}
}

func TestDocsNameRealRules(t *testing.T) {
	flag := regexp.MustCompile(`-rules (?:"([^"]+)"|'([^']+)'|([a-z/]+))`)
	for path, doc := range files(t, ".md") {
		for _, match := range flag.FindAllStringSubmatch(doc, -1) {
			_, err := variant.Parse(match[1] + match[2] + match[3])
			assert.NoError(t, err, path)
		}
	}
}

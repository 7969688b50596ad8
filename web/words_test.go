package web

import (
	"bytes"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/locale"

	_ "github.com/homeward-go/homeward/aeroplane"
	_ "github.com/homeward-go/homeward/family"
	_ "github.com/homeward-go/homeward/ludo"
)

// pageCatalogues reads the page's words, by the name of their file.
func pageCatalogues(t *testing.T) map[locale.Language]locale.Catalogue {
	t.Helper()
	names, err := fs.Glob(static, "static/words/*.json")
	require.NoError(t, err)
	catalogues := map[locale.Language]locale.Catalogue{}
	for _, name := range names {
		data, err := static.ReadFile(name)
		require.NoError(t, err)
		catalogues[locale.Language(strings.TrimSuffix(path.Base(name), ".json"))], err = locale.Load(bytes.NewReader(data))
		require.NoError(t, err, name)
	}
	return catalogues
}

// pageKeys returns the keys under "page." that a catalogue has, for any game.
func pageKeys(c locale.Catalogue) map[string]bool {
	keys := map[string]bool{}
	for _, messages := range append(slices.Collect(maps.Values(c.Games)), c.Messages) {
		for key := range messages {
			if strings.HasPrefix(string(key), "page.") {
				keys[string(key)] = true
			}
		}
	}
	return keys
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	catalogues := pageCatalogues(t)
	require.Subset(t, slices.Collect(maps.Keys(catalogues)), locale.Languages(), "the page has each of the library's languages")
	require.NoError(t, locale.Register(slices.Collect(maps.Values(catalogues))...))
	for language, c := range catalogues {
		assert.Equal(t, language, c.Language, "the page fetches a catalogue by its language")
		assert.NotEmpty(t, c.Name, language)
		assert.NotEmpty(t, c.Source, language)
		assert.NoError(t, locale.Check(language))
	}
}

// keyInSource finds a key in quotes, or the start of one that is completed as in `page.theme.${name}`.
var keyInSource = regexp.MustCompile("['\"`](page\\.[a-z0-9.-]+)")

// usedKeys returns what keyInSource finds in the page. The start of a key ends in a dot.
func usedKeys(t *testing.T) map[string]bool {
	t.Helper()
	used := map[string]bool{}
	require.NoError(t, fs.WalkDir(static, "static", func(name string, _ fs.DirEntry, err error) error {
		if ext := path.Ext(name); err != nil || ext != ".js" && ext != ".html" {
			return err
		}
		source, err := static.ReadFile(name)
		for _, match := range keyInSource.FindAllSubmatch(source, -1) {
			used[string(match[1])] = true
		}
		return err
	}))
	return used
}

func TestThePageHasEveryKeyThatItUses(t *testing.T) {
	english, used := pageCatalogues(t)[locale.English].Messages, usedKeys(t)
	for _, theme := range svg.Themes() {
		used["page.theme."+string(theme)] = true
	}
	for _, level := range []ai.Level{"person", ai.Easy, ai.Medium, ai.Hard} {
		used["page.level."+string(level)], used["page.player."+string(level)] = true, true
	}
	keys := slices.Collect(maps.Keys(english))
	for key := range used {
		found := slices.ContainsFunc(keys, func(has locale.Key) bool {
			return string(has) == key || strings.HasSuffix(key, ".") && strings.HasPrefix(string(has), key)
		})
		assert.True(t, found, "en.json lacks %s", key)
	}
}

// form is what a number or a case adds to a key.
var form = regexp.MustCompile(`\.(\d+|zero|one|two|few|many|back|cowries|sticks|cards)$`)

func TestThePageUsesEveryKeyThatItHas(t *testing.T) {
	used, catalogues := usedKeys(t), pageCatalogues(t)
	english := pageKeys(catalogues[locale.English])
	for language, c := range catalogues {
		for key := range pageKeys(c) {
			completed := english[key] && used[key[:strings.LastIndexByte(key, '.')+1]]
			assert.True(t, used[key] || used[form.ReplaceAllString(key, "")] || completed, "nothing uses %s of %s.json", key, language)
		}
	}
}

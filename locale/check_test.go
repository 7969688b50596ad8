package locale_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	_ "github.com/homeward-go/homeward/aeroplane"
	_ "github.com/homeward-go/homeward/family"
	"github.com/homeward-go/homeward/locale"
	_ "github.com/homeward-go/homeward/ludo"
)

var builtIn = []locale.Language{locale.English, locale.Chinese, locale.Spanish, locale.German}

func catalogueOf(t *testing.T, l locale.Language) locale.Catalogue {
	t.Helper()
	file, err := os.Open("catalogues/" + string(l) + ".json")
	require.NoError(t, err)
	defer file.Close()
	c, err := locale.Load(file)
	require.NoError(t, err)
	return c
}

func TestTheBuiltInLanguagesLackNothing(t *testing.T) {
	for _, l := range builtIn {
		assert.NoError(t, locale.Check(l))
		if l != locale.English {
			assert.Contains(t, catalogueOf(t, l).Source, "model-translated")
		}
	}
}

func TestCheckFindsEachFault(t *testing.T) {
	for i, c := range []struct {
		spoil func(locale.Catalogue)
		want  string
	}{
		{func(c locale.Catalogue) { delete(c.Messages, "event.won") }, `lacks "event.won"`},
		{func(c locale.Catalogue) { delete(c.Messages, "reason.cannot-enter.faces") }, `lacks "reason.cannot-enter.faces"`},
		{func(c locale.Catalogue) { delete(c.Games["ludo"], "reason.blockade") }, `lacks "reason.blockade" of "ludo"`},
		{func(c locale.Catalogue) { delete(c.Games["aeroplane"], "word.token") }, `lacks "word.token" of "aeroplane"`},
		{func(c locale.Catalogue) { delete(c.Messages, "setting.ludo.safe.help") }, `lacks "setting.ludo.safe.help"`},
		{func(c locale.Catalogue) { delete(c.Messages, "setting.tokens.rule.1") }, `lacks "setting.tokens.rule.1"`},
		{func(c locale.Catalogue) { delete(c.Messages, "setting.ludo.safe.value.slip") }, `lacks "setting.ludo.safe.value.slip"`},
		{func(c locale.Catalogue) { delete(c.Messages, "rule.tie.teams") }, `lacks "rule.tie.teams": `},
		{func(c locale.Catalogue) { delete(c.Games["ludo"], "rule.lap") }, `lacks "rule.lap" of "ludo"`},
		{func(c locale.Catalogue) { delete(c.Messages, "group.dice") }, `lacks "group.dice"`},
		{func(c locale.Catalogue) { delete(c.Messages, "preset.yut") }, `lacks "preset.yut"`},
		{func(c locale.Catalogue) { c.Messages["event.won"] = "jemand gewinnt" }, `"event.won" lacks {seat:seat}`},
		{func(c locale.Catalogue) { c.Messages["setting.tokens.rule"] = "Viele." }, `"setting.tokens.rule" lacks {value}`},
		{func(c locale.Catalogue) { c.Messages["reason.over"] = "aus für {seat}" }, `"reason.over" has {seat}, which the English does not`},
		{func(c locale.Catalogue) { c.Messages["reason.over"] = "{@spiel} aus" }, `"reason.over" uses {@spiel}, but there is no "word.spiel"`},
		{func(c locale.Catalogue) { c.Games["ludo/clasic"] = map[locale.Key]string{"word.token": "Stein"} }, `of "ludo/clasic" is for a preset that the game does not have`},
	} {
		german := catalogueOf(t, locale.German)
		german.Language, german.Name = locale.Language("spoilt"+strconv.Itoa(i)), ""
		c.spoil(german)
		require.NoError(t, locale.Register(german))
		err := locale.Check(german.Language)
		require.ErrorContains(t, err, c.want)
		assert.NotContains(t, err.Error(), "\n", "it is the only fault")
	}
	assert.ErrorContains(t, locale.Check("tlh"), `no catalogue for "tlh"`)
}

// The English catalogue is the list of codes, so it must have all that the library's source makes.
func TestEveryCodeIsInTheEnglishCatalogue(t *testing.T) {
	english := catalogueOf(t, locale.English)
	var keys []string
	for _, messages := range append([]locale.Messages{english.Messages}, slices.Collect(maps.Values(english.Games))...) {
		for key := range messages {
			keys = append(keys, string(key)+".")
		}
	}
	found := 0
	for _, dir := range []string{"variant", "ludo", "aeroplane", "family", "host"} {
		require.NoError(t, filepath.WalkDir("../"+dir, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.Contains(path, "test") || strings.Contains(path, "madeup") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
			ast.Inspect(file, func(node ast.Node) bool {
				if list, ok := node.(*ast.CompositeLit); ok && list.Type != nil && strings.HasSuffix(types.ExprString(list.Type), "Sentence") {
					return false // Check finds those by itself
				}
				if prefixes, code := codeIn(node); code != "" {
					found++
					assert.True(t, slices.ContainsFunc(keys, func(key string) bool {
						kind, rest, _ := strings.Cut(key, ".")
						return slices.Contains(prefixes, kind) && (strings.HasPrefix(rest, code+".") || code[0] == '.' && strings.HasSuffix(rest, code+"."))
					}), "%s has the code %q", path, code)
				}
				return true
			})
			return err
		}))
	}
	assert.Greater(t, found, 140)
}

// codeIn returns the code that a piece of source spells out, or "." and its case.
func codeIn(node ast.Node) (kinds []string, code string) {
	literal := func(e ast.Expr) (text string) {
		if lit, ok := e.(*ast.BasicLit); ok {
			text, _ = strconv.Unquote(lit.Value)
		}
		return text
	}
	name := func(e ast.Expr) string {
		full := types.ExprString(e)
		return full[strings.LastIndexByte(full, '.')+1:]
	}
	switch n := node.(type) {
	case *ast.ValueSpec:
		if n.Type != nil && name(n.Type) == "EventKind" && n.Values != nil {
			return []string{"event"}, literal(n.Values[0])
		}
	case *ast.KeyValueExpr:
		// An ending that is "stopped" has only the text of its caller's error.
		if name(n.Key) == "Code" && !slices.Contains([]string{"rule", "stopped"}, literal(n.Value)) {
			return []string{"reason", "option"}, literal(n.Value)
		}
	case *ast.CallExpr:
		switch callee := name(n.Fun); {
		case callee == "NewReason":
			return []string{"reason"}, literal(n.Args[0])
		case callee == "NewOffer":
			return []string{"offer"}, literal(n.Args[0])
		case callee == "Refuse", callee == "optionError":
			return []string{"option"}, literal(n.Args[1])
		case callee == "fault" && len(n.Args) > 3:
			return []string{"option"}, literal(n.Args[2])
		case callee == "Because" && len(n.Args) > 3:
			return []string{"reason"}, "." + literal(n.Args[3])
		}
	}
	return nil, ""
}

package homeward_test

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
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

func TestDocsLinkToRealFilesAndHeadings(t *testing.T) {
	link, docs := regexp.MustCompile(`(?:\]\(|src=")([^)"#:]*)(?:#([^)"]+))?[)"]`), files(t, ".md")
	for path, doc := range docs {
		for _, match := range link.FindAllStringSubmatch(doc, -1) {
			target := filepath.Join(filepath.Dir(path), cmp.Or(match[1], filepath.Base(path)))
			_, err := os.Stat(target)
			if assert.NoError(t, err, path) && match[2] != "" {
				assert.Contains(t, anchors(docs[target]), match[2], "%s links to %s", path, target)
			}
		}
	}
}

// anchors returns the names that GitHub gives to a page's headings.
func anchors(doc string) (names []string) {
	punctuation := regexp.MustCompile(`[^\pL\pN _-]`)
	for _, match := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(doc, -1) {
		names = append(names, strings.ReplaceAll(strings.ToLower(punctuation.ReplaceAllString(match[1], "")), " ", "-"))
	}
	return names
}

// manual returns the pages that describe the present, as the changelog does not.
func manual(t *testing.T) map[string]string {
	docs := files(t, ".md")
	delete(docs, "CHANGELOG.md")
	return docs
}

func TestDocsRunRealPackages(t *testing.T) {
	command := regexp.MustCompile("go (?:run|test|build|install)(?: [^\n`]*?)? (\\./[\\w/-]+)|(\\.ci/[\\w.]*\\w|\\bexamples/\\w+)")
	for path, doc := range manual(t) {
		for _, match := range command.FindAllStringSubmatch(doc, -1) {
			_, err := os.Stat(match[1] + match[2])
			assert.NoError(t, err, "%s: %s", path, match[0])
		}
	}
}

// A name such as `variant.Parse` or `Rules.Stuck` must be one that the code declares.
func TestDocsNameRealDeclarations(t *testing.T) {
	declared, mention := declarations(t), regexp.MustCompile("`(\\w+)\\.([A-Z][a-z]\\w*)")
	for path, doc := range manual(t) {
		for _, match := range mention.FindAllStringSubmatch(doc, -1) {
			if names := declared[match[1]]; names != nil {
				assert.True(t, names[match[2]] || names[embeds], "%s names %s.%s", path, match[1], match[2])
			}
		}
	}
}

// embeds marks a type that has members from elsewhere, which are not checked.
const embeds = "*"

// declarations returns the names in each package and each type, by its name.
func declarations(t *testing.T) map[string]map[string]bool {
	declared := map[string]map[string]bool{}
	add := func(owner string, names ...*ast.Ident) {
		if declared[owner] == nil {
			declared[owner] = map[string]bool{}
		}
		declared[owner][embeds] = declared[owner][embeds] || len(names) == 0
		for _, name := range names {
			declared[owner][name.Name] = true
		}
	}
	for path, code := range files(t, ".go") {
		if strings.HasSuffix(path, "_test.go") || strings.Contains(path, "internal") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, code, parser.SkipObjectResolution)
		require.NoError(t, err)
		ast.Inspect(file, func(node ast.Node) bool {
			switch n := node.(type) {
			case *ast.FuncDecl:
				if n.Recv == nil {
					add(file.Name.Name, n.Name)
				} else {
					add(strings.TrimPrefix(types.ExprString(n.Recv.List[0].Type), "*"), n.Name)
				}
				return false
			case *ast.ValueSpec:
				add(file.Name.Name, n.Names...)
			case *ast.TypeSpec:
				add(file.Name.Name, n.Name)
				for _, member := range members(n.Type) {
					add(n.Name.Name, member.Names...)
				}
			}
			return true
		})
	}
	return declared
}

func members(of ast.Expr) []*ast.Field {
	switch of := of.(type) {
	case *ast.StructType:
		return of.Fields.List
	case *ast.InterfaceType:
		return of.Methods.List
	}
	return nil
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

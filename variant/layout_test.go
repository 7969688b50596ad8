package variant

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// declared returns the names of a file's types, functions, and fields of the tables.
func declared(file *ast.File) (names []string) {
	for _, decl := range file.Decls {
		ast.Inspect(decl, func(node ast.Node) bool {
			switch n := node.(type) {
			case *ast.FuncDecl:
				names = append(names, n.Name.Name)
				return false
			case *ast.TypeSpec:
				if names = append(names, n.Name.Name); n.Name.Name == "tables" {
					for _, field := range n.Type.(*ast.StructType).Fields.List {
						names = append(names, field.Names[0].Name)
					}
				}
			}
			return true
		})
	}
	return names
}

func TestThePlainEngineKnowsNoTable(t *testing.T) {
	paths, err := filepath.Glob("*.go")
	require.NoError(t, err)
	plainFiles := map[string]*ast.File{}
	var ofTables, others []string
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		require.NoError(t, err)
		if strings.HasPrefix(path, "table") {
			ofTables = append(ofTables, declared(file)...)
			continue
		}
		// These choose between the two, or hold what the tables have found.
		if others = append(others, declared(file)...); !slices.Contains([]string{"engine.go", "rules.go", "observe.go", "state.go"}, path) {
			plainFiles[path] = file
		}
	}
	require.Contains(t, ofTables, "findFromTables")
	require.Contains(t, plainFiles, "generate.go")
	for path, file := range plainFiles {
		ast.Inspect(file, func(node ast.Node) bool {
			// All that the plain engine could reach of the tables, it would reach through the engine.
			if sel, ok := node.(*ast.SelectorExpr); ok {
				if on, ok := sel.X.(*ast.Ident); ok && on.Name == "e" && !slices.Contains(others, sel.Sel.Name) {
					assert.NotContains(t, ofTables, sel.Sel.Name, path)
				}
			}
			return true
		})
	}
}

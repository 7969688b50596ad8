package homeward_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "github.com/homeward-go/homeward/"

// What each package may pull in, by top folder, beside the standard library
// and the module's internal packages.
var mayImport = map[string][]string{
	"dice":                {"dice"},
	"board":               {"board"},
	"variant":             {"variant", "board", "dice"},
	"variant/varianttest": {"variant", "board", "dice"},
	"board/svg":           {"variant", "board", "dice"},
	"ludo":                {"ludo", "variant", "board", "dice"},
	"aeroplane":           {"aeroplane", "variant", "board", "dice"},
	"variant/stock":       {"variant", "board", "dice"},
	"family":              {"family", "variant", "board", "dice"},
	"host":                {"host", "ai", "variant", "board", "dice"},
	"host/hosthttp":       {"host", "ai", "variant", "board", "dice"},
	"host/hosttest":       {"host", "ai", "variant", "board", "dice"},
	"locale":              {"locale", "variant", "board", "dice"},
	"ai":                  {"ai", "variant", "board", "dice"},
	"ai/arena":            {"ai", "variant", "board", "dice"},
}

func TestImportsPointOneWay(t *testing.T) {
	for pkg, allowed := range mayImport {
		out, err := exec.Command("go", "list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}", "./"+pkg).Output()
		require.NoError(t, err)
		require.Contains(t, string(out), module+pkg)
		for _, path := range strings.Fields(string(out)) {
			inside, isOurs := strings.CutPrefix(path, module)
			top, _, _ := strings.Cut(inside, "/")
			assert.True(t, isOurs && (top == "internal" || slices.Contains(allowed, top)), "%s imports %s", pkg, path)
		}
	}
}

func TestGamesUseOnlyWhatAStrangerCan(t *testing.T) {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}}: {{join .Imports " "}}`,
		"./ludo", "./aeroplane", "./family/...", "./variant/stock", "./examples/ur", "./examples/straighthome").Output()
	require.NoError(t, err)
	assert.Contains(t, string(out), module+"family/yut:")
	assert.NotContains(t, string(out), "/internal/")
}

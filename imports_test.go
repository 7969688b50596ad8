package homeward_test

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "github.com/homeward-go/homeward/"

// layout lists the folders in order: none may import one that comes after it.
// A package belongs to the longest that holds it.
var layout = slices.Concat(core, []string{"locale", "host", "bind", "js", "python", "web", "cli", "examples", "cmd"})

var (
	core  = slices.Concat([]string{"dice", "board", "variant", "board/svg"}, games[:3], []string{"ai"})
	games = []string{"ludo", "aeroplane", "family", "examples"}
)

type goPackage struct {
	ImportPath, Name string
	Standard         bool
	Imports, Deps    []string
}

func goList(t *testing.T, env []string, args ...string) (packages []goPackage) {
	t.Helper()
	cmd := exec.Command("go", append([]string{"list", "-json=ImportPath,Name,Standard,Imports,Deps"}, args...)...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	require.NoError(t, err)
	for list := json.NewDecoder(bytes.NewReader(out)); list.More(); {
		var p goPackage
		require.NoError(t, list.Decode(&p))
		packages = append(packages, p)
	}
	require.NotEmpty(t, packages)
	return packages
}

// folderOf returns a package's place in the layout: "internal" for the shared
// helpers, and "" for a package from elsewhere.
func folderOf(path string) (folder string) {
	for _, candidate := range append([]string{"internal"}, layout...) {
		if strings.HasPrefix(path+"/", module+candidate+"/") && len(candidate) > len(folder) {
			folder = candidate
		}
	}
	return folder
}

func TestTheLayout(t *testing.T) {
	all := goList(t, nil, "-deps", "./...")
	standard := map[string]bool{}
	for _, p := range all {
		standard[p.ImportPath] = p.Standard
	}
	for _, p := range all {
		own := folderOf(p.ImportPath)
		if !strings.HasPrefix(p.ImportPath, module) || own == "internal" {
			continue // what a shared helper imports counts against those that use it
		}
		require.NotEmpty(t, own, "%s is not in the layout", p.ImportPath)
		for _, path := range p.Deps {
			other := folderOf(path)
			switch {
			case standard[path], other == "internal", other == own:
			case other == "":
				assert.NotContains(t, core, own, "the core needs only the standard library, but %s imports %s", p.ImportPath, path)
			case slices.Contains(games, other):
				assert.True(t, p.Name == "main" || own == "examples", "only a program imports a game, but %s imports %s", p.ImportPath, path)
			default:
				assert.Less(t, slices.Index(layout, other), slices.Index(layout, own), "imports point one way, but %s imports %s", p.ImportPath, path)
			}
		}
		if slices.Contains(games, own) {
			for _, path := range p.Imports {
				assert.NotContains(t, path+"/", "/internal/", "%s must use only what a stranger can", p.ImportPath)
			}
		}
	}
}

func TestTheBrowsersEngineLinksNoServer(t *testing.T) {
	for _, p := range goList(t, []string{"GOOS=js", "GOARCH=wasm"}, "./cmd/homeward", "./js/cmd/engine") {
		assert.Contains(t, p.Deps, module+"bind")
		for _, path := range p.Deps {
			assert.NotRegexp(t, `^net/http|bbolt|pgx`, path, p.ImportPath)
		}
	}
}

//go:build !js

package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/cli/internal/command"
	_ "github.com/homeward-go/homeward/examples/ur" // the only game, as in a stranger's program
)

func call(t *testing.T, args ...string) (out, errs string, status int) {
	var stdout, stderr strings.Builder
	status = run(t.Context(), command.Call{Name: "mine", Args: args, In: strings.NewReader(""), Out: &stdout, Err: &stderr})
	return stdout.String(), stderr.String(), status
}

func TestEveryCommandHasHelp(t *testing.T) {
	overview, _, _ := call(t, "--help")
	for _, sub := range commands {
		assert.Contains(t, overview, "\n  "+sub.name+" ")
		help, errs, status := call(t, "help", sub.name)
		assert.Zero(t, status, errs)
		assert.Regexp(t, `(?s)^Usage: mine `+sub.name+` .*\nFlags:\n  -`, help)

		_, errs, status = call(t, sub.name, "-nonsense")
		assert.Equal(t, 2, status)
		assert.Equal(t, "mine "+sub.name+": flag provided but not defined: -nonsense (see -help)\n", errs)
	}
}

func TestVersion(t *testing.T) {
	for _, word := range []string{"version", "-version", "--version"} {
		out, _, status := call(t, word)
		assert.Zero(t, status)
		assert.Regexp(t, `^homeward \S+ go1\.`, out)
	}
}

func TestAMissingCommandIsExplained(t *testing.T) {
	for want, args := range map[string][]string{"Usage: mine COMMAND": nil, `did you mean "serve"`: {"server"}, `unknown command "x"`: {"help", "x"}} {
		out, errs, status := call(t, args...)
		assert.Equal(t, 2, status)
		assert.Empty(t, out)
		assert.Contains(t, errs, want)
	}
}

func TestAProgramsOnlyGameIsTheDefault(t *testing.T) {
	for want, args := range map[string][]string{
		"Royal Game of Ur": {"play", "-lang", "en"},
		"ur":               {"arena", "-games", "2", "random", "random"},
		"ur tokens=2: ":    {"solve"},
	} {
		out, errs, status := call(t, args...)
		assert.Zero(t, status, errs)
		first, _, _ := strings.Cut(out, "\n")
		assert.Contains(t, first, want)
	}
	list, _, _ := call(t, "play", "-list")
	assert.NotContains(t, list, "drill")
}

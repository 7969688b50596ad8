package train

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/cli/internal/command"
	_ "github.com/homeward-go/homeward/examples/ur"
	_ "github.com/homeward-go/homeward/family"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

const embedded = "../../../ai/expert.weights"

func run(t *testing.T, args []string) error {
	return Run(t.Context(), command.Call{Args: args, Err: io.Discard})
}

func trained(t *testing.T, cores int, args ...string) []byte {
	t.Helper()
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
	file := filepath.Join(t.TempDir(), "weights")
	require.NoError(t, run(t, append([]string{"-o", file}, args...)))
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	return data
}

func TestSeedRepeatsOnAnyCores(t *testing.T) {
	args := []string{"-effort", "0.001", "ur tokens=2"}
	data := trained(t, 1, args...)
	assert.Equal(t, data, trained(t, 4, args...))
	assert.NotEqual(t, data, trained(t, 1, append([]string{"-seed", "2"}, args...)...))
	_, err := ai.LoadWeights(data)
	assert.NoError(t, err)
}

func TestTheBuiltInPlanNamesRealGames(t *testing.T) {
	courses, err := plan(nil, true)
	require.NoError(t, err)
	assert.Len(t, courses, 1+len(builtIn))
}

// docs/strength.md says that expert never trained on these.
func TestUnseenGamesAreUnseen(t *testing.T) {
	for _, text := range []string{
		"ur",
		"ludo/parchis board=52 third=off must-enter=off",
		"ludo/maedn tries=3 must-capture=on again=six,capture",
	} {
		r, err := variant.Parse(text)
		require.NoError(t, err)
		assert.NotContains(t, generalLessons, " "+r.String())
		for _, b := range builtIn {
			assert.NotEqual(t, r.String(), b.text)
		}
	}
}

func TestBadArguments(t *testing.T) {
	dir := t.TempDir()
	out := filepath.Join(dir, "weights")
	for want, args := range map[string][]string{
		"name the file":         {"ludo"},
		"-effort":               {"-o", out, "-effort", "NaN"},
		"not a file of weights": {"-o", out, "-from", "train.go"},
		"lido":                  {"-o", out, "-from", embedded, "lido"},
		"cannot write":          {"-o", filepath.Join(dir, "no", "weights"), "-from", embedded, "ur"},
	} {
		assert.ErrorContains(t, run(t, args), want)
	}
	left, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Empty(t, left)
}

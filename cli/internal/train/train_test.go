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
	"github.com/homeward-go/homeward/cli/internal/draw"
	_ "github.com/homeward-go/homeward/examples/ur"
	_ "github.com/homeward-go/homeward/family"
	_ "github.com/homeward-go/homeward/ludo"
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
	args := []string{"-effort", "0.002", "ur tokens=2"}
	data := trained(t, 1, args...)
	assert.Equal(t, data, trained(t, 4, args...))
	assert.NotEqual(t, data, trained(t, 1, append([]string{"-seed", "2"}, args...)...))
	_, err := ai.LoadWeights(data)
	assert.NoError(t, err)
}

func TestTheBuiltInPlanHasEveryPresetButTheOutsider(t *testing.T) {
	courses, err := plan(nil, false)
	require.NoError(t, err)
	var names []string
	for _, c := range courses {
		names = append(names, c.name)
	}
	assert.Subset(t, names, []string{"general", "ludo/quick", "aeroplane", "yut"})
	assert.NotContains(t, names, outsider)
}

// docs/strength.md says that no network was trained on the games that it measures.
func TestTheSyllabusLeavesOutTheMeasuredGames(t *testing.T) {
	for _, r := range syllabus(1, 20) {
		assert.False(t, draw.HeldOut(r), r)
		assert.NotEqual(t, outsider, r.Preset().Name)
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

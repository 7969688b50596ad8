package solve

import (
	"context"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/ai/arena"
	"github.com/homeward-go/homeward/cli/internal/command"
	_ "github.com/homeward-go/homeward/examples/ur"
	_ "github.com/homeward-go/homeward/family"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func run(t *testing.T, args []string, out io.Writer) error {
	return Run(t.Context(), command.Call{Args: args, Out: out, Err: io.Discard})
}

func TestRun(t *testing.T) {
	var out strings.Builder
	require.NoError(t, run(t, []string{"-rules", "ur tokens=2", "-games", "30", "random"}, &out))
	assert.Regexp(t, `(?s)^ur tokens=2: \d+ positions.*red wins 5\d\.\d{7}%.* \d+\.\d\d ± \d\.\d\d  random\n$`, out.String())
}

func TestASavedSolutionGivesTheSameFigures(t *testing.T) {
	file := filepath.Join(t.TempDir(), "ur.solution")
	figures := func(args ...string) string {
		var out strings.Builder
		require.NoError(t, run(t, append(args, "-games", "30", "random"), &out))
		_, rest, _ := strings.Cut(out.String(), "\n")
		return rest
	}
	solved := figures("-rules", "ur tokens=2", "-mirror", "-o", file)
	assert.Contains(t, solved, "red wins 51.857290")
	assert.Equal(t, solved, figures("-load", file))
	assert.Equal(t, solved, figures("-load", file, "-rules", "UR tokens=2"))
	assert.ErrorContains(t, run(t, []string{"-load", file, "-rules", "ur"}, io.Discard), `solves "ur tokens=2", not "ur"`)
}

func TestRunRefuses(t *testing.T) {
	for want, args := range map[string][]string{
		"add players=2":        {"-rules", "ludo"},
		"too large":            {"-memory", "1"},
		"-memory must be":      {"-memory", "-5"},
		"an even number":       {"-games", "31"},
		`"heuristic"`:          {"heuristik"},
		"not a saved solution": {"-load", "solve.go"},
		"cannot write":         {"-o", filepath.Join("absent", "file")},
		"not defined: -seg":    {"-seg"},
	} {
		assert.ErrorContains(t, run(t, args, io.Discard), want)
	}
}

func TestTheLossIsWhatABotFallsShortOfHalfTheGames(t *testing.T) {
	ctx := context.Background()
	rules, err := variant.Parse("ur tokens=2")
	require.NoError(t, err)
	solution, err := ai.Solve(ctx, rules)
	require.NoError(t, err)
	measure := func(bot ai.Bot, games int) (mean, margin float64) {
		losses, err := trial{rules, solution, bot, 1}.losses(ctx, games)
		require.NoError(t, err)
		return meanWithMargin(losses)
	}
	perfect, _ := measure(solution, 30)
	assert.InDelta(t, 0, perfect, 1e-5)

	result, err := arena.Match{Rules: rules, Games: 3000, Entrants: []arena.Entrant{{Bot: ai.Random{}}, {Bot: solution}}}.Run(ctx)
	require.NoError(t, err)
	loss, margin := measure(ai.Random{}, 600)
	rate := result.WinRate(0)
	assert.InDelta(t, 0.5-rate.Value, loss, margin+(rate.High-rate.Low)/2)
	assert.Greater(t, loss, 0.1)
}

func TestMeanWithMargin(t *testing.T) {
	sample := make([]float64, 30)
	for i := range 15 {
		sample[i] = 2
	}
	mean, margin := meanWithMargin(sample)
	assert.InDelta(t, 1, mean, 1e-12)
	assert.InDelta(t, 0.3798, margin, 1e-3, "t is 2.045 with 29 degrees of freedom, and the standard error is 1/√29")
}

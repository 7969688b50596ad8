package arena

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"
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

type outcome struct {
	status         command.Status
	stdout, stderr string
}

var times = regexp.MustCompile(`"timeNs": \d+`)

func call(ctx context.Context, stdin string, args ...string) outcome {
	var stdout, stderr strings.Builder
	err := Run(ctx, command.Call{Args: args, In: strings.NewReader(stdin), Out: &stdout, Err: &stderr})
	if err != nil {
		stderr.WriteString(err.Error())
	}
	return outcome{command.StatusOf(err), times.ReplaceAllString(stdout.String(), `"timeNs": 0`), stderr.String()}
}

func small(more ...string) outcome {
	return call(context.Background(), "", append([]string{"-rules", "ur tokens=2", "heuristic", "random", "-games", "30", "-quiet"}, more...)...)
}

func TestShardsMergeToTheWholeMatch(t *testing.T) {
	ctx, whole := context.Background(), small("-json")
	require.Zero(t, whole.status, whole.stderr)
	file := filepath.Join(t.TempDir(), "2.json")
	assert.Contains(t, small("-shard", "2/3", "-o", file).stdout, "10 of 30 games, shard 2/3")
	others := small("-shard", "3/3", "-json").stdout + small("-shard", "1/3", "-json").stdout
	assert.Equal(t, whole, call(ctx, others, "-merge", "-json", file, "-"))

	partial := call(ctx, others, "-merge")
	assert.Equal(t, command.Incomplete, partial.status)
	assert.Contains(t, partial.stdout, "20 of 30 games")
	assert.Equal(t, "the match is incomplete: it lacks games 11-20; play shard 2/3", partial.stderr)
}

func TestAnInterruptedMatchIsStillSaved(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	file := filepath.Join(t.TempDir(), "result.json")
	got := call(ctx, "", "random", "random", "-o", file)
	assert.Equal(t, command.Incomplete, got.status)
	assert.Contains(t, got.stderr, "interrupted after 0 games")
	assert.Equal(t, got.stdout, call(context.Background(), "", "-merge", file).stdout)
}

func TestPerfectPlay(t *testing.T) {
	assert.Contains(t, call(context.Background(), "", "-rules", "ur tokens=1", "-games", "4", "Perfect", "random").stdout, "  perfect\n")
}

func TestBotsFromFiles(t *testing.T) {
	rules, err := variant.Parse("ur tokens=1")
	require.NoError(t, err)
	solution, err := ai.Solve(context.Background(), rules)
	require.NoError(t, err)
	var saved bytes.Buffer
	require.NoError(t, solution.Save(&saved))
	file := filepath.Join(t.TempDir(), "ur.solution")
	require.NoError(t, os.WriteFile(file, saved.Bytes(), 0o666))

	got := call(context.Background(), "", "-rules", "ur tokens=1", "-games", "4", "perfect:"+file, "weights:../../../ai/expert.weights")
	assert.Regexp(t, `(?s)  perfect\n.*  weights:`, got.stdout, got.stderr)
	assert.Contains(t, call(context.Background(), "", "-rules", "ur", "perfect:"+file, "random").stderr, `solves "ur tokens=1", not "ur"`)
}

func TestAComparisonsShardsAndLinesAddUp(t *testing.T) {
	dir := t.TempDir()
	compare := func(shard string) (result, lines string) {
		file := filepath.Join(dir, "games.jsonl")
		got := small("-baseline", "random", "-judge", "heuristic", "-json", "-shard", shard, "-lines", file)
		require.Zero(t, got.status, got.stderr)
		data, err := os.ReadFile(file)
		require.NoError(t, err)
		return got.stdout, string(data)
	}
	whole, lines := compare("1/1")
	one, linesOfOne := compare("1/2")
	two, linesOfTwo := compare("2/2")
	assert.Equal(t, whole, call(context.Background(), two+one, "-merge", "-json").stdout)
	assert.Equal(t, lines, linesOfOne+linesOfTwo)
	assert.Equal(t, 30, strings.Count(lines, "\n"))
}

func TestAVerdictIsACompleteResult(t *testing.T) {
	got := call(context.Background(), "", "-rules", "ur tokens=2", "-baseline", "random", "-judge", "none", "-test", "5", "random", "random")
	assert.Zero(t, got.status, got.stderr)
	assert.Contains(t, got.stdout, "test for +5 points, with error rates of 5% and 5%: not better")
}

func TestMistakesAreExplainedAndChangeNothing(t *testing.T) {
	dir := t.TempDir()
	kept, absent := filepath.Join(dir, "kept"), filepath.Join(dir, "absent")
	require.NoError(t, os.WriteFile(kept, []byte("old"), 0o666))
	for want, args := range map[string][]string{
		"-test needs -baseline":  {"-test", "1", "random", "random"},
		"-alpha needs -test":     {"-baseline", "random", "-alpha", "0.1", "random", "random"},
		"points to gain":         {"-baseline", "random", "-test", "NaN", "random", "random"},
		"cannot judge positions": {"-lines", kept, "-baseline", "random", "-judge", "random", "random", "random"},
		"different files":        {"-lines", kept, "-o", kept, "random", "random"},
		"not a saved solution":   {"perfect:" + kept, "random"},
		"name two bots":          {"random"},
		"quote a bot":            {"expectimax", "depth=2", "random"},
		"must be above 0":        {"-games", "0", "random", "random"},
		"with i from 1 to n":     {"-shard", "0/4", "random", "random"},
		"does not go with":       {"-merge", "-seed", "2"},
		`"heuristic"`:            {"-o", absent, "heuristik", "random"},
		"room for 2":             {"-o", kept, "-rules", "ur", "random", "random", "random"},
		"add players=2":          {"perfect", "random"},
		"a command must follow":  {"exec:", "random"},
		"is not closed":          {"exec:'python3", "random"},
		"not found":              {"exec:no-such-bot-program", "random"},
		"kept: result 1, line 1": {"-merge", kept},
		"standard input: it is":  {"-merge"},
		"result.json":            {"-o", filepath.Join(absent, "result.json"), "random", "random"},
	} {
		got := call(context.Background(), "", args...)
		assert.NotZero(t, got.status)
		assert.Empty(t, got.stdout)
		assert.Contains(t, got.stderr, want)
	}
	assert.NoFileExists(t, absent)
	data, err := os.ReadFile(kept)
	require.NoError(t, err)
	assert.Equal(t, "old", string(data))
}

func TestThePageListsEveryFlag(t *testing.T) {
	page, err := os.ReadFile("../../../docs/arena.md")
	require.NoError(t, err)
	flags := regexp.MustCompile(`(?m)^  (-\S+)`).FindAllStringSubmatch(call(context.Background(), "", "-help").stdout, -1)
	require.NotEmpty(t, flags)
	for _, f := range flags {
		assert.True(t, strings.Contains(string(page), "| `"+f[1]), f[1])
	}
}

func TestSplitCommand(t *testing.T) {
	args, err := splitCommand(` "C:\Program Files\py.exe"  -c 'say "hi"' "" a"b c"`)
	require.NoError(t, err)
	assert.Equal(t, []string{`C:\Program Files\py.exe`, "-c", `say "hi"`, "", "ab c"}, args)
}

func TestProgress(t *testing.T) {
	var out strings.Builder
	p := newProgress(&out)
	p.every = 0
	p.update(4, 4)
	p.clear()
	assert.Equal(t, "4 of 4 games, 0s to go\n", out.String())

	out.Reset()
	p.terminal = true
	p.update(4, 4)
	p.clear()
	assert.Equal(t, "\r4 of 4 games, 0s to go\r"+strings.Repeat(" ", 22)+"\r", out.String())
}

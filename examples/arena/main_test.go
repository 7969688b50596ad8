package main

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type outcome struct {
	status         int
	stdout, stderr string
}

var times = regexp.MustCompile(`"timeNs": \d+`)

func command(ctx context.Context, stdin string, args ...string) outcome {
	var stdout, stderr strings.Builder
	status := run(ctx, args, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{status, times.ReplaceAllString(stdout.String(), `"timeNs": 0`), stderr.String()}
}

func small(more ...string) outcome {
	return command(context.Background(), "", append([]string{"-rules", "ur tokens=2", "heuristic", "random", "-games", "30", "-quiet"}, more...)...)
}

func TestShardsMergeToTheWholeMatch(t *testing.T) {
	ctx, whole := context.Background(), small("-json")
	require.Equal(t, exitOK, whole.status, whole.stderr)
	file := filepath.Join(t.TempDir(), "2.json")
	assert.Contains(t, small("-shard", "2/3", "-o", file).stdout, "10 of 30 games, shard 2/3")
	others := small("-shard", "3/3", "-json").stdout + small("-shard", "1/3", "-json").stdout
	assert.Equal(t, whole, command(ctx, others, "-merge", "-json", file, "-"))

	partial := command(ctx, others, "-merge")
	assert.Equal(t, exitIncomplete, partial.status)
	assert.Contains(t, partial.stdout, "20 of 30 games")
	assert.Equal(t, "arena: the match is incomplete: it lacks games 11-20; play shard 2/3\n", partial.stderr)
}

func TestAnInterruptedMatchIsStillSaved(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	file := filepath.Join(t.TempDir(), "result.json")
	got := command(ctx, "", "random", "random", "-o", file)
	assert.Equal(t, exitIncomplete, got.status)
	assert.Contains(t, got.stderr, "interrupted after 0 games")
	assert.Equal(t, got.stdout, command(context.Background(), "", "-merge", file).stdout)
}

func TestPerfectPlay(t *testing.T) {
	assert.Contains(t, command(context.Background(), "", "-rules", "ur tokens=1", "-games", "4", "Perfect", "random").stdout, "  perfect\n")
}

func TestMistakesAreExplainedAndChangeNothing(t *testing.T) {
	dir := t.TempDir()
	kept, absent := filepath.Join(dir, "kept"), filepath.Join(dir, "absent")
	require.NoError(t, os.WriteFile(kept, []byte("old"), 0o666))
	for want, args := range map[string][]string{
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
		got := command(context.Background(), "", args...)
		assert.NotEqual(t, exitOK, got.status)
		assert.Empty(t, got.stdout)
		assert.Contains(t, got.stderr, want)
	}
	assert.NoFileExists(t, absent)
	data, err := os.ReadFile(kept)
	require.NoError(t, err)
	assert.Equal(t, "old", string(data))
}

func TestThePageListsEveryFlag(t *testing.T) {
	page, err := os.ReadFile("../../docs/arena.md")
	require.NoError(t, err)
	flags := regexp.MustCompile(`(?m)^  (-\S+)`).FindAllStringSubmatch(command(context.Background(), "", "-help").stdout, -1)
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

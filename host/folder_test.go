package host_test

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosttest"
	"github.com/homeward-go/homeward/variant"
)

func TestTheStoresConform(t *testing.T) {
	dir := t.TempDir()
	folder, err := host.OpenFolder(dir)
	require.NoError(t, err)
	assert.NoError(t, hosttest.CheckStore(ctx, folder))
	assert.NoError(t, hosttest.CheckStore(ctx, new(host.Memory)))
	assert.Error(t, folder.Append(ctx, "../outside", 1, []byte("{}")))
	require.NoError(t, folder.Close())
	assert.ErrorIs(t, folder.Append(ctx, "late", 1, []byte("{}")), os.ErrClosed)
	left, err := filepath.Glob(filepath.Join(dir, "*.jsonl"))
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestOneHostToAFolder(t *testing.T) {
	r := newRoom(t, host.Config{Dir: t.TempDir()})
	_, err := host.New(ctx, r.config)
	assert.ErrorContains(t, err, "has it open")
	r.restart(t)
}

func copyOf(t *testing.T, golden string) string {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(filepath.Join("testdata", golden))))
	return dir
}

func readJSON[T any](t *testing.T, name string) (value T) {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &value))
	return value
}

// The server of release 48e5930 wrote testdata/v1, and gave the answers in v1.json.
func TestVersion1FoldersOpenAndPlayOn(t *testing.T) {
	tables := readJSON[[]struct {
		ID, Position, Record string
		Tokens               map[board.Seat]string
		People               []board.Seat
		Started              bool
	}](t, "v1.json")
	require.Len(t, tables, 3)
	for _, want := range tables {
		r := newRoom(t, host.Config{Dir: copyOf(t, "v1")})
		g := r.find(want.ID)
		s := g.status()
		assert.Equal(t, []any{want.Position, want.People, want.Started}, []any{s.View.Position, s.People, s.Started})
		old, err := variant.Load(strings.NewReader(want.Record))
		require.NoError(t, err)
		assert.Equal(t, old.View().Pledge, s.View.Pledge)
		assert.Equal(t, old.Name(board.Blue), s.View.Seats[slices.Index(old.Rules().Seats(), board.Blue)].Name)
		assert.True(t, slices.EqualFunc(slices.Collect(old.Actions()), slices.Collect(g.record().Actions()), func(a, b variant.Action) bool {
			return a.Roll == b.Roll && a.Move == b.Move && (b.By == variant.ByPerson) == slices.Contains(want.People, b.Seat)
		}))
		if s.Secret != nil {
			assert.NoError(t, old.Verify(*s.Secret))
			continue
		}
		if !s.Started {
			s = g.must(g.Start(ctx))
		}
		g.must(g.Do(ctx, want.Tokens[s.View.Turn], next(s.View)))
		s = g.status()
		assert.Equal(t, s, r.restart(t).find(want.ID).status())
	}
}

var update = flag.Bool("update", false, "write the golden files of the current version")

// writeVersion2 plays a table through every kind of change.
func writeVersion2(t *testing.T) {
	dir := filepath.Join("testdata", "v2")
	require.NoError(t, os.RemoveAll(dir))
	r := newRoom(t, host.Config{Dir: dir})
	g := r.open(host.Setup{
		Rules: "ludo/classic players=3 head-start=on", Bots: map[board.Seat]string{board.Yellow: "easy"}, Tags: map[string]string{"room": "7"},
		TurnTime: turnTime, GameTime: 2 * time.Minute, Misses: 2, PassOnMiss: true, OnlyMove: true,
	}, board.Red, board.Blue)
	g.must(g.Leave(ctx, "red"))
	receipt := sitSealed(t, g, board.Red)
	g.must(g.Start(ctx))
	reveal(t, g, receipt)
	g.playTurn(board.Red)
	r.clock.Advance(5 * turnTime)
	g.must(g.Return(ctx, "blue"))
	r.clock.Advance(time.Minute)
	table, err := g.Rematch(ctx)
	require.NoError(t, err)
	rematch := game{table, t}
	sitSealed(t, rematch, board.Red)
	rematch.must(rematch.Start(ctx))
	r.clock.Advance(time.Minute)
	data, err := json.MarshalIndent([]summary{summarise(g), summarise(rematch)}, "", " ")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join("testdata", "v2.json"), data, 0o600))
}

type summary struct {
	ID, Position, Ending, Rematch string
	Stage                         host.Stage
	Setup                         host.Setup
	Seats                         []host.SeatStatus
	Actors                        string
}

func summarise(g game) summary {
	s := g.must(g.Since(ctx, 0))
	var actors []string
	for _, a := range s.Actions {
		actors = append(actors, a.By.String())
	}
	return summary{s.ID, s.View.Position, s.Ending.Code, s.Rematch, s.Stage, s.Setup, s.Seats, strings.Join(actors, " ")}
}

func TestVersion2FoldersOpen(t *testing.T) {
	if *update {
		writeVersion2(t)
	}
	r, tables := newRoom(t, host.Config{Dir: copyOf(t, "v2")}), readJSON[[]summary](t, "v2.json")
	require.Len(t, tables, 2)
	for _, want := range tables {
		assert.Equal(t, want, summarise(r.find(want.ID)))
	}
}

func TestDamageHoldsUpNoOtherTable(t *testing.T) {
	dir := t.TempDir()
	var reported []string
	r := newRoom(t, host.Config{Dir: dir, OnError: func(err error) { reported = append(reported, err.Error()) }})
	g := r.start(host.Setup{Rules: longGame}, board.Red)
	g.step()
	path := filepath.Join(dir, g.ID()+".jsonl")
	saved, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.NotContains(t, string(saved), `"tokenHash":"red"`)
	for name, text := range map[string]string{
		g.ID():    "\ufeff" + strings.ReplaceAll(string(saved), "\n", "\r\n\r\n") + `{"requests":[` + strings.Repeat(`{"number":9},`, 500),
		"empty":   "",
		"secret":  "{}\n",
		"newer":   `{"version": 3, "rules": 7}` + "\n",
		"illegal": string(saved) + `{"requests":[{"number":900,"seat":"red","kind":"roll"}]}` + "\n",
		"latin":   string(saved) + "{\"person\":{\"name\":\"Gr\xfcn\"}}\n",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name+".jsonl"), []byte(text), 0o600))
	}
	for range 2 {
		before := g.status()
		reported = nil
		r = r.restart(t)
		g = r.find(g.ID())
		assert.Equal(t, before, g.status(), "a line that was cut short is dropped")
		g.step()
	}
	slices.Sort(reported)
	require.Len(t, reported, 4)
	for i, want := range []string{`illegal: change \d+: the next action`, `latin: change \d+: .*not UTF-8`, "newer: change 1: the format's version is 3", "secret: change 1: it has no secret"} {
		assert.Regexp(t, want, reported[i])
	}
	assert.NoFileExists(t, filepath.Join(dir, "empty.jsonl"))
	assert.FileExists(t, filepath.Join(dir, "illegal.jsonl"))
}

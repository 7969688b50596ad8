package host_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosttest"
	"github.com/homeward-go/homeward/host/internal/goldentest"
)

func copyOf(t *testing.T, golden string) string {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(filepath.Join("testdata", golden))))
	return dir
}

// The server of release 48e5930 wrote v1, and that of 6aa3f11 v2-live.
func TestGoldenFoldersOpenAndPlayOn(t *testing.T) {
	for _, golden := range []string{"v1", "v2-live"} {
		t.Run(golden, func(t *testing.T) {
			goldentest.Check(t, host.Config{Dir: copyOf(t, golden)}, filepath.Join("testdata", golden+".json"))
		})
	}
}

// Release 6aa3f11 wrote these tables and receipts, when "yut" and "chowka" meant bank=on.
func TestAShortRuleTextKeepsItsMeaning(t *testing.T) {
	data, err := os.ReadFile(filepath.Join("testdata", "v2-bank.json"))
	require.NoError(t, err)
	var receipts map[string]*host.Receipt
	require.NoError(t, json.Unmarshal(data, &receipts))
	require.Len(t, receipts, 2)
	r := newRoom(t, host.Config{Dir: copyOf(t, "v2-bank"), MaxActions: 60})
	for id, receipt := range receipts {
		g := r.find(id)
		s := g.status()
		assert.Equal(t, receipt.Rules+" bank=on", s.View.Rules)
		for ; s.Stage == host.Playing; s = g.status() {
			g.step()
		}
		require.NoError(t, receipt.Verify(g.record(), s, nil))
		receipt.Rules += " bank=all"
		require.ErrorContains(t, receipt.Verify(g.record(), s, nil), "as agreed")
		again, err := g.Rematch(ctx)
		require.NoError(t, err)
		assert.Equal(t, s.View.Rules, g.must(again.Status(ctx)).View.Rules)
	}
}

// The tables of v3 have every kind of change of that version.
func TestAGoldenDatabaseOpensAndPlaysOn(t *testing.T) {
	goldentest.CheckLobby(t, openFolder(t, copyOf(t, "v3")), filepath.Join("testdata", "v3.json"))
}

// The two tables of v2 have every kind of change of that version.
func TestEveryChangeOfVersion2IsRead(t *testing.T) {
	type summary struct {
		ID, Position, Ending, Rematch string
		Stage                         host.Stage
		Setup                         host.Setup
		Seats                         []host.SeatStatus
		Actors                        string
	}
	data, err := os.ReadFile(filepath.Join("testdata", "v2.json"))
	require.NoError(t, err)
	var tables []summary
	require.NoError(t, json.Unmarshal(data, &tables))
	require.Len(t, tables, 2)
	h, err := host.New(t.Context(), host.Config{Dir: copyOf(t, "v2"), Clock: new(hosttest.Clock)})
	require.NoError(t, err)
	defer h.Close()
	for _, want := range tables {
		table, err := h.Table(t.Context(), want.ID)
		require.NoError(t, err)
		s, err := table.Since(t.Context(), 0)
		require.NoError(t, err)
		var actors []string
		for _, a := range s.Actions {
			actors = append(actors, a.By.String())
		}
		assert.Equal(t, want, summary{s.ID, s.View.Position, s.Ending.Code, s.Rematch, s.Stage, s.Setup, s.Seats, strings.Join(actors, " ")})
	}
}

func TestADamagedJournalHoldsUpNoOtherTable(t *testing.T) {
	const sound = "4811b5927a09bf58d623efbd8b968987"
	dir := copyOf(t, "v1")
	text := filesIn(t, dir)[sound+".jsonl"]
	damaged := []struct{ id, text, want string }{
		{"newer", `{"version": 99, "rules": "ludo", "secret": "00"}` + "\n", "change 1: the format's version is 99"},
		{"illegal", text + `{"requests":[{"number":900,"seat":"red","kind":"roll"}]}` + "\n", `change \d+: `},
		{"latin", text + "{\"person\":{\"name\":\"Gr\xfcn\"}}\n", `change \d+: .*not UTF-8`},
	}
	for _, d := range damaged {
		writeFiles(t, dir, map[string]string{d.id + ".jsonl": d.text})
	}
	folder := openFolder(t, dir)
	h, err := host.New(t.Context(), host.Config{Store: folder, OnError: func(error) {}})
	require.NoError(t, err)
	defer h.Close()
	_, err = h.Table(t.Context(), sound)
	require.NoError(t, err)
	for _, d := range damaged {
		_, err = h.Table(t.Context(), d.id)
		assert.Regexp(t, d.id+": "+d.want, err)
		assert.Equal(t, d.text, textOf(t, folder, d.id), "it is left as it is")
	}
}

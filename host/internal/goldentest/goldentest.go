// Package goldentest checks that the tables which a release stored still open.
// Import the games of those tables, ludo and aeroplane, beside it.
package goldentest

import (
	"encoding/json"
	"os"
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

// answers is what a release's server said of a table just before it stopped.
type answers struct {
	ID, Position, Record string
	Tokens               map[board.Seat]string
	People               []board.Seat
	Started              bool
}

// Check starts a host on a store, years after its server stopped. Each table
// must be as a JSON file of answers has it, and play on.
func Check(t *testing.T, config host.Config, file string) {
	t.Helper()
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	var tables []answers
	require.NoError(t, json.Unmarshal(data, &tables))
	require.NotEmpty(t, tables)

	clock := new(hosttest.Clock)
	clock.Advance(100 * 365 * 24 * time.Hour)
	config.Clock, config.OnError = clock, func(err error) { t.Error(err) }
	visit := func(want answers, use func(*host.Table)) host.Status {
		h, err := host.New(t.Context(), config)
		require.NoError(t, err)
		defer func() { assert.NoError(t, h.Close()) }()
		table, err := h.Table(t.Context(), want.ID)
		require.NoError(t, err)
		clock.Advance(time.Second)
		use(table)
		s, err := table.Since(t.Context(), 0)
		require.NoError(t, err)
		return s
	}
	for _, want := range tables {
		played := visit(want, func(table *host.Table) { want.check(t, table) })
		again := visit(want, func(*host.Table) {})
		assert.Equal(t, played.View, again.View)
		assert.Equal(t, played.Actions, again.Actions)
	}
}

func (want answers) check(t *testing.T, table *host.Table) {
	s, err := table.Status(t.Context())
	require.NoError(t, err)
	assert.Equal(t, []any{want.Position, want.People, want.Started}, []any{s.View.Position, s.People, s.Started})
	old, err := variant.Load(strings.NewReader(want.Record))
	require.NoError(t, err)
	record, err := table.Record(t.Context())
	require.NoError(t, err)
	pledge := old.View().Pledge
	pledge.PerSeat = !want.Started // a game that has yet to begin gets today's dice
	assert.Equal(t, pledge, s.View.Pledge)
	for _, seat := range want.People {
		assert.Equal(t, old.Name(seat), record.Name(seat))
	}
	assert.True(t, slices.EqualFunc(slices.Collect(old.Actions()), slices.Collect(record.Actions()), func(a, b variant.Action) bool {
		return a.Roll == b.Roll && a.Move == b.Move && (b.By == variant.ByPerson) == slices.Contains(want.People, b.Seat)
	}), "the actions of table %s", want.ID)
	if old.State().Phase() == variant.Over {
		require.NotNil(t, s.Secret)
		assert.NoError(t, old.Verify(*s.Secret))
		return
	}
	if !s.Started {
		s, err = table.Start(t.Context())
		require.NoError(t, err)
	}
	request := variant.Request{Number: s.View.Number + 1, Seat: s.View.Turn, Kind: variant.RollAction}
	if len(s.View.Moves) > 0 {
		request.Kind, request.Move = variant.MoveAction, s.View.Moves[0]
	}
	_, err = table.Do(t.Context(), want.Tokens[s.View.Turn], request)
	assert.NoError(t, err, "table %s plays on", want.ID)
}

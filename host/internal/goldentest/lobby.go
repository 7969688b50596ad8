package goldentest

import (
	"encoding/json"
	"fmt"
	"os"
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

// A lobby is what a host says of a store with indexes.
type lobby struct {
	Tables    map[string]summary
	Lists     map[string][]string // by a person's key, or "" for the public tables
	Unsettled []host.Result
}

type summary struct {
	Position, Ending, Rematch, Actions string
	Names                              []string
	Stage                              host.Stage
	Setup                              host.Setup
	Seats                              []host.SeatStatus
	TurnLeft                           time.Duration
}

// CheckLobby is [Check] for changes of version 3, which keep lists, owners,
// results and the time left on a clock. The store's table "Live" must play on.
func CheckLobby(t *testing.T, store host.Store, file string) {
	t.Helper()
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	var want lobby
	require.NoError(t, json.Unmarshal(data, &want))

	clock := new(hosttest.Clock)
	clock.Advance(100 * 365 * 24 * time.Hour)
	h, err := host.New(t.Context(), host.Config{Store: store, Clock: clock, OnError: func(err error) { t.Error(err) }})
	require.NoError(t, err)
	defer h.Close()
	assert.Equal(t, want, want.reread(t, h))

	table, err := h.Table(t.Context(), "Live")
	require.NoError(t, err)
	s, err := table.Status(t.Context())
	require.NoError(t, err)
	_, err = table.Do(t.Context(), "user-1", variant.Request{Number: s.View.Number + 1, Seat: board.NoSeat, Kind: variant.RollAction})
	assert.NoError(t, err)
}

// reread asks a host about the same tables and people.
func (l lobby) reread(t *testing.T, h *host.Host) lobby {
	results, _, err := h.Unsettled(t.Context(), "")
	require.NoError(t, err)
	got := lobby{map[string]summary{}, map[string][]string{}, results}
	for key := range l.Lists {
		page, err := h.Tables(t.Context(), host.Query{Key: key})
		require.NoError(t, err)
		got.Lists[key] = nil
		for _, s := range page.Tables {
			got.Lists[key] = append(got.Lists[key], s.ID)
		}
	}
	for id := range l.Tables {
		table, err := h.Table(t.Context(), id)
		require.NoError(t, err)
		s, err := table.Since(t.Context(), 0)
		require.NoError(t, err)
		got.Tables[id] = summarise(s)
	}
	return got
}

func summarise(s host.Status) summary {
	sum := summary{Position: s.View.Position, Rematch: s.Rematch, Stage: s.Stage, Setup: s.Setup, Seats: s.Seats}
	var actions []string
	for _, a := range s.Actions {
		actions = append(actions, fmt.Sprint(a.Seat, " ", a.Kind, " ", a.By))
	}
	sum.Actions = strings.Join(actions, ", ")
	for _, seat := range s.View.Seats {
		sum.Names = append(sum.Names, seat.Name)
	}
	if s.Ending != nil {
		sum.Ending = s.Ending.Code
	}
	if s.TurnEnds != nil {
		sum.TurnLeft = s.TurnEnds.Sub(s.Now)
	}
	return sum
}

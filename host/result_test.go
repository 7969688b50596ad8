package host_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
)

// await moves the clock on, a second at a time, until something is true.
func (r *room) await(done func() bool) {
	require.Eventually(r.tb, func() bool {
		r.clock.Advance(time.Second)
		return done()
	}, time.Minute, time.Millisecond)
}

func (r *room) unsettled() int {
	results, _, err := r.Unsettled(ctx, "")
	require.NoError(r.tb, err)
	return len(results)
}

func (r *room) stored(id string) string {
	_, changes, err := r.config.Store.Read(ctx, id, 0)
	require.NoError(r.tb, err)
	return string(bytes.Join(changes, nil))
}

func TestTheAppHearsOfAResultUntilItIsDone(t *testing.T) {
	var calls atomic.Int64
	var done atomic.Bool
	var result atomic.Pointer[host.Result]
	r := newRoom(t, host.Config{Store: &faulty{Store: new(host.Memory)}, LobbyTime: time.Minute, OnError: ignore, Settle: func(_ context.Context, r host.Result) error {
		calls.Add(1)
		if result.Store(&r); !done.Load() {
			return host.ErrNoTable
		}
		return nil
	}})
	g := r.open(host.Setup{Rules: "ludo players=2", Tags: map[string]string{"stake": "10"}})
	g.must(g.Sit(ctx, board.Red, host.Person{Key: "red", Guest: true}))
	g.must(g.Sit(ctx, board.Blue, host.Person{Key: "user-17", Name: "Player 2"}))
	g.must(g.Start(ctx))
	g.end()
	r.await(func() bool { return calls.Load() >= 3 })
	r.crash()

	done.Store(true)
	calls.Store(0)
	r = newRoom(t, r.config)
	r.await(func() bool { return r.unsettled() == 0 })
	got := result.Load()
	assert.Equal(t, []any{g.ID(), host.Ended, "10"}, []any{got.Table, got.Stage, got.Setup.Tags["stake"]})
	assert.Equal(t, []host.Player{{Seat: board.Red, Rank: 2}, {Seat: board.Blue, Key: "user-17", Name: "Player 2", Rank: 1, Won: true}}, got.Players)

	g = r.find(g.ID())
	rematch, err := g.Rematch(ctx)
	require.NoError(t, err)
	r.await(func() bool { return result.Load().Table == rematch.ID() && r.unsettled() == 0 })
	assert.Equal(t, []any{int64(2), host.Cancelled}, []any{calls.Load(), result.Load().Stage})

	shown, err := json.Marshal(g.must(g.Since(ctx, 0)))
	require.NoError(t, err)
	assert.NotContains(t, string(shown)+g.recordText(), "user-17")
	assert.NotContains(t, r.stored(g.ID()), `"key":"red"`, "a guest's token is not stored")
}

func TestAnotherProcessSettlesWhatOneHasLeft(t *testing.T) {
	var open atomic.Bool
	a, b := twoProcesses(t, host.Config{OnError: ignore, Settle: func(context.Context, host.Result) error {
		if !open.Load() {
			return errDisk
		}
		return nil
	}})
	a.ended()
	require.NoError(t, a.Close())
	require.Equal(t, 1, b.unsettled())
	open.Store(true)
	b.await(func() bool { return b.unsettled() == 0 })
}

func TestKeepDeletesOnlyTablesThatAreOverAndSettled(t *testing.T) {
	r := newRoom(t, host.Config{Keep: time.Hour})
	ended, live := r.ended(), r.start(host.Setup{Rules: longGame}, board.Red)
	r.clock.Advance(time.Hour - time.Millisecond)
	ended.status()
	r.clock.Advance(time.Millisecond)
	assert.ErrorIs(t, refusal(ended.Status(ctx)), host.ErrNoTable)
	live.step()

	r = newRoom(t, host.Config{Keep: time.Hour, OnError: ignore, Settle: func(context.Context, host.Result) error { return errDisk }})
	unpaid := r.ended()
	r.clock.Advance(3 * time.Hour)
	unpaid.status()
}

func TestDeletingATableEndsItsWatchesInEveryProcess(t *testing.T) {
	a, b := twoProcesses(t, host.Config{})
	g := a.start(timed, board.Red, board.Blue)
	var last error
	for _, last = range g.Watch(ctx, 0) {
		if last == nil {
			_ = b.Delete(ctx, g.ID()) // the second time there is none
		}
	}
	assert.ErrorIs(t, last, host.ErrNoTable)
	assert.Empty(t, a.list(host.Query{Key: "red"}))
	assert.Zero(t, a.stats().Tables)
	a.clock.Advance(time.Minute)
}

func TestErasingAPerson(t *testing.T) {
	a, b := twoProcesses(t, host.Config{})
	const key = "user-17"
	sit := func(g game) game {
		g.must(g.Sit(ctx, board.Blue, host.Person{Key: key, Name: "First Name"}))
		g.must(g.Rename(ctx, key, board.NoSeat, "Second Name"))
		return g
	}
	start := func() game {
		g := sit(a.open(host.Setup{Rules: longGame}, board.Red))
		g.must(g.Start(ctx))
		return g
	}
	ended, playing := start().end(), start()
	waiting, left := sit(a.open(host.Setup{Rules: "ludo", Owner: key}, board.Red)), sit(a.open(timed))
	left.must(left.Leave(ctx, key))
	table, err := ended.RematchAs(ctx, key, nil)
	require.NoError(t, err)
	rematch, before := game{table, t}, ended.status()

	require.NoError(t, b.Erase(ctx, key))
	for _, g := range []game{ended, playing, waiting, left, rematch} {
		shown, err := json.Marshal(g.status())
		require.NoError(t, err)
		assert.NotRegexp(t, fmt.Sprintf("%s|%x|(First|Second) Name", key, sha256.Sum256([]byte(key))), a.stored(g.ID())+g.recordText()+string(shown))
		assert.Zero(t, g.role(key))
	}
	assert.Empty(t, a.list(host.Query{Key: key}))
	assert.Equal(t, []any{before.View.Position, board.Blue}, []any{ended.status().View.Position, ended.status().View.Winner})
	assert.NoError(t, ended.record().Verify(*before.Secret))
	assert.True(t, playing.step().Seats[1].Away)
	assert.True(t, waiting.role("red").Owner)
	assert.False(t, rematch.status().Seats[1].Kept)
	assert.NoError(t, b.Erase(ctx, key))
}

func TestAHookThatPanicsEndsNoOtherGame(t *testing.T) {
	var reports, calls atomic.Int64
	r := newRoom(t, host.Config{
		OnError: func(error) { reports.Add(1) },
		Allow: func(_ context.Context, ask host.Ask) error {
			if ask.Key == "stranger" {
				panic("the app's secret")
			}
			return nil
		},
		Settle: func(context.Context, host.Result) error {
			if calls.Add(1) == 1 {
				panic("once")
			}
			return nil
		},
	})
	_, err := r.Open(ctx, host.Setup{Rules: longGame, Owner: "stranger"})
	require.Equal(t, host.ErrRefused, err)
	r.ended()
	r.await(func() bool { return r.unsettled() == 0 })
	assert.Equal(t, []int64{2, 2}, []int64{reports.Load(), calls.Load()})
}

func TestAnAppMayAskForItsResults(t *testing.T) {
	r := newRoom(t, host.Config{})
	live := r.start(timed, board.Red, board.Blue)
	require.ErrorIs(t, live.MarkSettled(ctx), host.ErrNotOver)
	var ended []game
	for range 101 {
		ended = append(ended, r.ended())
		r.clock.Advance(time.Millisecond)
	}
	results, next, err := r.Unsettled(ctx, "")
	require.NoError(t, err)
	require.Len(t, results, 100)
	assert.Equal(t, []any{ended[0].ID(), host.Player{Seat: board.Blue, Key: "blue", Rank: 1, Won: true}}, []any{results[0].Table, results[0].Players[1]})

	require.NoError(t, ended[0].MarkSettled(ctx))
	require.NoError(t, ended[0].MarkSettled(ctx))
	results, next, err = r.Unsettled(ctx, next)
	require.NoError(t, err)
	require.Len(t, results, 1)
	assert.Equal(t, []string{ended[100].ID(), ""}, []string{results[0].Table, next})
	results, _, err = r.restart(t).Unsettled(ctx, "")
	require.NoError(t, err)
	assert.Equal(t, ended[1].ID(), results[0].Table)
}

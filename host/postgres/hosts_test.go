package postgres_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosttest"
	"github.com/homeward-go/homeward/host/internal/goldentest"
	"github.com/homeward-go/homeward/host/postgres/internal/pgtest"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

var ctx = context.Background()

func newHost(tb testing.TB, c host.Config) *host.Host {
	tb.Helper()
	c.OnError = func(err error) { tb.Log(err) }
	h, err := host.New(ctx, c)
	require.NoError(tb, err)
	tb.Cleanup(func() { h.Close() })
	return h
}

func TestGoldenTablesOpenAndPlayOn(t *testing.T) {
	goldentest.Check(t, host.Config{Store: open(t, restore(t, "v1.sql"))}, "testdata/v1.json")
}

// twoHosts returns one started table as each of two hosts has it.
func twoHosts(t *testing.T) (tables [2]*host.Table, clocks *[2]hosttest.Clock) {
	address, clocks := pgtest.Address(t), new([2]hosttest.Clock)
	first := newHost(t, host.Config{Store: open(t, address), Clock: &clocks[0]})
	second := newHost(t, host.Config{Store: open(t, address), Clock: &clocks[1]})
	var err error
	tables[0], err = first.Open(ctx, host.Setup{Rules: "ludo players=2", TurnTime: 15 * time.Second, PassOnMiss: true})
	require.NoError(t, err)
	tables[1], err = second.Table(ctx, tables[0].ID())
	require.NoError(t, err)
	for i, seat := range []board.Seat{board.Red, board.Blue} {
		_, err = tables[i].Sit(ctx, seat, host.Person{Key: seat.String()})
		require.NoError(t, err)
	}
	_, err = tables[0].Start(ctx)
	require.NoError(t, err)
	return tables, clocks
}

func TestAClockFiresOnce(t *testing.T) {
	tables, clocks := twoHosts(t)
	for turn := range 10 {
		for _, table := range tables {
			s, err := table.Status(ctx)
			require.NoError(t, err)
			require.Equal(t, turn, s.View.Number)
		}
		// Far enough for the host that leaves the other a second's start.
		done := make(chan struct{})
		for i := range clocks {
			go func() {
				clocks[i].Advance(16 * time.Second)
				done <- struct{}{}
			}()
		}
		<-done
		<-done
	}
}

func TestARequestSentToBothIsAcceptedOnce(t *testing.T) {
	tables, _ := twoHosts(t)
	for range 20 {
		s, err := tables[1].Status(ctx)
		require.NoError(t, err)
		req, answers := variant.Request{Number: s.View.Number + 1, Seat: s.View.Turn, Kind: variant.RollAction}, make(chan error)
		if len(s.View.Moves) > 0 {
			req.Kind, req.Move = variant.MoveAction, s.View.Moves[0]
		}
		for _, table := range tables {
			go func() {
				_, err := table.Do(ctx, req.Seat.String(), req)
				answers <- err
			}()
		}
		won, lost := <-answers, <-answers
		if won != nil {
			won, lost = lost, won
		}
		require.NoError(t, won)
		require.ErrorIs(t, lost, variant.ErrStale)
	}
}

func TestAWatcherHearsOfAnotherProcessAfterARestart(t *testing.T) {
	tables, _ := twoHosts(t)
	watching, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for s, err := range tables[1].Watch(watching, 0) {
		require.NoError(t, err)
		if s.Stage == host.Ended {
			return
		}
		pgtest.Crash(t)
		require.Eventually(t, func() bool {
			_, err := tables[0].Do(ctx, "red", variant.Request{Number: 1, Kind: variant.ResignAction})
			return err == nil
		}, time.Minute, 10*time.Millisecond)
	}
	t.Fatal("the watcher heard nothing")
}

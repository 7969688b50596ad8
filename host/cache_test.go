package host_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/variant"
)

func (r *room) stats() host.Stats {
	s, err := r.Stats(ctx)
	require.NoError(r.tb, err)
	return s
}

// end has blue win at once.
func (g game) end() game {
	g.must(g.Do(ctx, "red", variant.Request{Number: g.status().View.Number + 1, Seat: board.Red, Kind: variant.ResignAction}))
	return g
}

func (r *room) ended() game { return r.start(host.Setup{Rules: longGame}, board.Red, board.Blue).end() }

func TestTheLimitCountsLiveTablesAndDeletesNothing(t *testing.T) {
	r := newRoom(t, host.Config{MaxTables: 2})
	games := []game{r.ended(), r.ended(), r.ended()}
	slow := r.start(host.Setup{Rules: longGame, TurnTime: 72 * time.Hour}, board.Red)
	untimed := r.start(host.Setup{Rules: longGame}, board.Red)
	r.clock.Advance(25 * time.Hour)
	_, err := r.Open(ctx, timed)
	require.ErrorIs(t, err, host.ErrFull)
	assert.Equal(t, host.Stats{Tables: 2, Actions: 3}, r.stats())
	assert.Zero(t, slow.status().View.Number)

	slow.end()
	r.clock.Advance(7 * 24 * time.Hour)
	assert.Zero(t, r.stats().Tables, "a game that nobody plays takes no room")
	untimed.step()
	for _, g := range games {
		assert.Equal(t, host.Ended, g.status().Stage)
	}
}

func TestATableIsLoadedOnlyWhenItIsNeeded(t *testing.T) {
	store := &faulty{Store: new(host.Memory)}
	r := newRoom(t, host.Config{Store: store})
	r.ended()
	id := r.start(host.Setup{Rules: longGame, TurnTime: time.Hour, PassOnMiss: true}, board.Red, board.Blue).ID()
	store.reads.Store(0)
	r = r.restart(t)
	r.clock.Advance(time.Hour - time.Millisecond)
	assert.Zero(t, store.reads.Load())

	r.clock.Advance(time.Millisecond)
	assert.Equal(t, host.Stats{Tables: 1, Loaded: 1, Actions: 1}, r.stats())
	r.clock.Advance(time.Minute)
	assert.Zero(t, r.stats().Loaded)
	assert.Equal(t, board.Blue, r.find(id).status().View.Turn)
}

func TestReadingManyEndedGamesTakesBoundedMemory(t *testing.T) {
	r := newRoom(t, host.Config{MaxTables: 2})
	for range 20 {
		r.ended().status()
	}
	assert.LessOrEqual(t, r.stats().Loaded, 5)
}

// backUp returns a function that puts a table back as it is now.
func backUp(t *testing.T, store host.Store, id string) (restore func()) {
	version, changes, err := store.Read(ctx, id, 0)
	require.NoError(t, err)
	return func() {
		now, _, err := store.Read(ctx, id, 0)
		require.NoError(t, err)
		require.NoError(t, store.Save(ctx, host.Write{ID: id, Old: now, Stamp: version.Stamp, Replace: true, Changes: changes}))
	}
}

func TestATableIsReloadedAfterItsStoreLosesCommits(t *testing.T) {
	// The other process then saves fewer changes than were lost, as many, or more.
	for others := range 4 {
		t.Run(fmt.Sprint(others), func(t *testing.T) {
			a, b := twoProcesses(t, host.Config{})
			g := a.start(host.Setup{Rules: longGame}, board.Red, board.Blue)
			restore := backUp(t, a.config.Store, g.ID())
			g.step()
			g.step()
			watch, _ := follow(t, g.Watch(ctx, 0))
			require.Len(t, watch().Actions, 2)

			restore()
			there := b.find(g.ID())
			for i := range others {
				if i%2 == 0 {
					there.must(there.Leave(ctx, "blue"))
				} else {
					there.must(there.Return(ctx, "blue"))
				}
			}
			assert.Equal(t, 1, g.step().View.Number)
			assert.Equal(t, there.status(), g.status())
			s := watch()
			assert.True(t, s.Reset)
			assert.Len(t, s.Actions, 1)

			late, _ := follow(t, there.Watch(ctx, 2))
			assert.True(t, late().Reset, "a client that reconnects follows too")
		})
	}
}

func TestLogsHaveNoKeyOrName(t *testing.T) {
	var log bytes.Buffer
	r := newRoom(t, host.Config{Logger: slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))})
	g := r.open(timed)
	g.must(g.Sit(ctx, board.Red, host.Person{Key: "user-17", Name: "Player 1"}))
	g.must(g.Start(ctx))
	require.NoError(t, r.Close())
	r.clock.Advance(time.Hour)
	require.NoError(t, newRoom(t, r.config).Close())
	assert.Contains(t, log.String(), "table="+g.ID()+" stage=playing")
	assert.Contains(t, log.String(), "outage=1h0m0s")
	assert.NotRegexp(t, "user-17|Player 1", log.String())
}

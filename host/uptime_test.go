package host_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosttest"
	"github.com/homeward-go/homeward/variant"
)

var timed = host.Setup{Rules: longGame, TurnTime: turnTime, GameTime: 10 * time.Minute, Misses: 1, Resign: true}

// timeLeft returns what is left of the turn, and of the game.
func timeLeft(s host.Status) []time.Duration {
	return []time.Duration{s.TurnEnds.Sub(s.Now), s.GameEnds.Sub(s.Now)}
}

func TestAnOutageIsGivenBackOnBothClocks(t *testing.T) {
	const played = 5500 * time.Millisecond
	for name, c := range map[string]struct {
		outage func(*room, *faulty) *room
		spent  time.Duration // a crash counts from the last heartbeat
	}{
		"stop": {func(r *room, _ *faulty) *room {
			require.NoError(t, r.Close())
			r.clock.Advance(time.Hour)
			return newRoom(t, r.config)
		}, played},
		"crash": {func(r *room, _ *faulty) *room {
			r.crash()
			r.clock.Advance(time.Hour)
			return newRoom(t, r.config)
		}, 5 * time.Second},
		"store fails": {func(r *room, store *faulty) *room {
			store.down.Store(true)
			r.clock.Advance(time.Hour)
			store.down.Store(false)
			r.clock.Advance(500 * time.Millisecond)
			return r
		}, 5 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			store := &faulty{Store: new(host.Memory)}
			r := newRoom(t, host.Config{Store: store, OnError: ignore})
			id, lobby := r.start(timed, board.Red, board.Blue).ID(), r.open(timed).ID()
			r.clock.Advance(played)
			r = c.outage(r, store)
			g := r.find(id)
			assert.Equal(t, []time.Duration{turnTime - c.spent, 10*time.Minute - c.spent}, timeLeft(g.status()))
			assert.Equal(t, host.Open, r.find(lobby).status().Stage)

			r.clock.Advance(turnTime - c.spent - time.Millisecond)
			assert.Zero(t, g.status().View.Number)
			r.clock.Advance(time.Millisecond)
			assert.Equal(t, board.Blue, g.status().View.Winner)
		})
	}
}

func TestATableThatCannotBeSavedLosesNoTime(t *testing.T) {
	store := &faulty{Store: new(host.Memory)}
	var reports []error
	r := newRoom(t, host.Config{Store: store, OnError: func(err error) { reports = append(reports, err) }})
	g := r.start(timed, board.Red, board.Blue)
	r.clock.Advance(5 * time.Second)
	store.full.Store(true)
	_, err := g.Do(ctx, "red", next(g.status().View))
	require.ErrorIs(t, err, errDisk)
	assert.False(t, errors.As(err, new(variant.Reason)), "it is no refusal")
	_, err = r.Open(ctx, timed)
	require.ErrorIs(t, err, errDisk)
	r.clock.Advance(20 * time.Minute)
	assert.Len(t, reports, 1)

	store.full.Store(false)
	r.clock.Advance(time.Second)
	s := r.restart(t).find(g.ID()).status()
	assert.Zero(t, s.View.Number)
	assert.Equal(t, []time.Duration{10 * time.Second, 10*time.Minute - 5*time.Second}, timeLeft(s))
}

func TestNoTimeIsGivenBackWhileAnotherProcessRuns(t *testing.T) {
	a, b := twoProcesses(t, host.Config{})
	id := a.start(timed, board.Red, board.Blue).ID()
	require.NoError(t, a.Close())
	b.clock.Advance(10 * time.Second)
	a.config.Store.(*shared).ready.Add(2)
	a = newRoom(t, a.config)
	assert.Equal(t, 5*time.Second, timeLeft(a.find(id).status())[0])

	require.NoError(t, errors.Join(a.Close(), b.Close()))
	b.clock.Advance(time.Hour)
	b = newRoom(t, b.config)
	b.clock.Advance(4 * time.Second)
	assert.Equal(t, time.Second, timeLeft(b.find(id).status())[0])
}

func TestAnotherProcessRunsTheClockOfOneThatIsGone(t *testing.T) {
	a, b := twoProcesses(t, host.Config{})
	id := a.start(timed, board.Red, board.Blue).ID()
	require.NoError(t, a.Close())
	b.clock.Advance(turnTime + time.Second)
	assert.Equal(t, host.Ended, b.find(id).status().Stage)
}

// A sleepy clock's timers never fire.
type sleepy struct{ *hosttest.Clock }

func (sleepy) AfterFunc(time.Duration, func()) func() { return func() {} }

func TestALateRequestIsRefusedThoughTheTimerIsLater(t *testing.T) {
	clock := new(hosttest.Clock)
	g := newRoom(t, host.Config{Clock: sleepy{clock}}).start(host.Setup{Rules: longGame, TurnTime: turnTime}, board.Red, board.Blue)
	roll := next(g.status().View)
	clock.Advance(turnTime)
	require.ErrorIs(t, refusal(g.Do(ctx, "red", roll)), variant.ErrStale)
	assert.Equal(t, only(variant.ByClock), g.actors(board.Red, 0))
}

func TestAVisitorDoesNotStopTheClock(t *testing.T) {
	var r *room
	r = newRoom(t, host.Config{Allow: func(_ context.Context, ask host.Ask) error {
		if ask.Key == "slow" {
			r.clock.Advance(turnTime)
			return errDisk
		}
		return nil
	}})
	g := r.start(host.Setup{Rules: longGame, TurnTime: turnTime, TakeOver: true, Misses: 1, Resign: true}, board.Red)
	require.Error(t, refusal(g.Sit(ctx, board.Blue, host.Person{Key: "slow"})))
	assert.Equal(t, host.Ended, g.status().Stage)
}

func TestATurnWaitsForTheBotsMovesToBeShown(t *testing.T) {
	clock := new(hosttest.Clock)
	h, err := host.New(ctx, host.Config{Store: new(host.Memory), Clock: clock})
	require.NoError(t, err)
	defer h.Close()
	g := (&room{Host: h, tb: t}).start(host.Setup{Rules: "ludo/classic head-start=on", TurnTime: turnTime}, board.Green)
	s, shown := g.must(g.Since(ctx, 0)), time.Duration(0)
	for _, a := range s.Actions {
		for _, e := range a.Events {
			if shown += time.Duration(len(e.Path())) * 160 * time.Millisecond; e.Kind == variant.Rolled {
				shown += 700 * time.Millisecond
			}
		}
	}
	require.Greater(t, shown, 3*700*time.Millisecond)
	assert.Equal(t, turnTime+shown, s.TurnEnds.Sub(s.Now))
}

package host_test

import (
	"context"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosttest"
	"github.com/homeward-go/homeward/internal/proptest"
	"github.com/homeward-go/homeward/variant"
)

func TestTheClockPlaysAMissedTurn(t *testing.T) {
	r := newRoom(t, host.Config{})
	g := r.start(host.Setup{Rules: longGame, TurnTime: turnTime}, board.Red, board.Blue)
	r.clock.Advance(turnTime - time.Millisecond)
	s := g.step()
	require.Equal(t, variant.Moving, s.View.Phase)
	assert.Equal(t, time.Millisecond, s.TurnEnds.Sub(s.Now), "a roll and its move share their time")

	r.clock.Advance(time.Millisecond)
	s = g.status()
	assert.Equal(t, board.Blue, s.View.Turn)
	assert.Equal(t, turnTime, s.TurnEnds.Sub(s.Now))
	assert.Equal(t, 1, s.Seats[0].Misses)
	assert.Equal(t, only(variant.ByClock), g.actors(board.Red, 1))

	g.playTurn(board.Blue)
	assert.Zero(t, g.step().Seats[0].Misses, "misses count only in a row")
}

func TestTheClockPassesAndThenResigns(t *testing.T) {
	r := newRoom(t, host.Config{})
	g := r.start(host.Setup{Rules: longGame, TurnTime: turnTime, PassOnMiss: true, Misses: 2, Resign: true}, board.Red, board.Blue)
	r.clock.Advance(time.Hour)
	s := g.must(g.Since(ctx, 0))
	var story []string
	for _, a := range s.Actions {
		assert.Equal(t, variant.ByClock, a.By)
		story = append(story, a.Seat.String()+" "+a.Kind.String())
	}
	assert.Equal(t, []string{"red pass", "blue pass", "red resign"}, story)
	assert.Equal(t, board.Blue, s.View.Winner)
	assert.Nil(t, s.TurnEnds)
}

func TestABotTakesOverUntilThePlayerReturns(t *testing.T) {
	r := newRoom(t, host.Config{})
	g := r.start(host.Setup{Rules: longGame, TurnTime: turnTime, Misses: 2}, board.Red, board.Blue)
	r.clock.Advance(turnTime)
	require.False(t, g.playTurn(board.Blue).Seats[0].Away)
	r.clock.Advance(turnTime)
	s := g.status()
	require.True(t, s.Seats[0].Away)

	r = r.restart(t)
	g = r.find(g.ID())
	for len(g.actors(board.Red, s.View.Number)) == 0 {
		require.Equal(t, board.Blue, g.step().View.Turn, "blue no longer waits for red")
	}
	assert.Equal(t, only(variant.ByBot), g.actors(board.Red, s.View.Number))

	assert.Equal(t, host.SeatStatus{Seat: board.Red, Person: true}, g.must(g.Return(ctx, "red")).Seats[0])
	assert.Equal(t, board.Red, g.playTurn(board.Blue).View.Turn)
}

func TestAGameThatAllHaveLeftGoesAtTheClocksPace(t *testing.T) {
	r := newRoom(t, host.Config{})
	g := r.start(host.Setup{Rules: longGame, TurnTime: turnTime}, board.Red)
	untimed := r.start(host.Setup{Rules: longGame}, board.Red)
	assert.Zero(t, g.must(g.Leave(ctx, "red")).View.Number)
	untimed.must(untimed.Leave(ctx, "red"))
	r.clock.Advance(3*turnTime + time.Second)
	assert.Equal(t, only(variant.ByBot), g.actors(board.Red, 0))

	s := g.must(g.Return(ctx, "red"))
	assert.Equal(t, []any{host.Playing, board.Red, turnTime}, []any{s.Stage, s.View.Turn, s.TurnEnds.Sub(s.Now)})
	assert.Zero(t, untimed.status().View.Number)
}

func TestTheTablePlaysAnOnlyMove(t *testing.T) {
	g := newRoom(t, host.Config{}).start(host.Setup{Rules: "ludo/classic players=2 tokens=1 head-start=on finish=any", OnlyMove: true}, board.Red)
	g.finish()
	for a := range g.record().Actions() {
		if a.Seat == board.Red && a.Kind == variant.MoveAction {
			require.Equal(t, variant.ByHost, a.By)
		}
	}
	assert.Equal(t, map[variant.Actor]bool{variant.ByPerson: true, variant.ByHost: true}, g.actors(board.Red, 0))
}

func TestAGameOutOfTimeEndsOnScore(t *testing.T) {
	r := newRoom(t, host.Config{})
	g := r.start(host.Setup{Rules: longGame + " head-start=on", GameTime: time.Minute}, board.Red, board.Blue)
	g.playTurn(board.Red)
	r.clock.Advance(time.Minute - time.Millisecond)
	r = r.restart(t)
	g = r.find(g.ID())
	require.Equal(t, host.Playing, g.status().Stage)
	r.clock.Advance(time.Millisecond)
	s := g.status()
	assert.Equal(t, []any{host.Ended, "out-of-time", board.Red}, []any{s.Stage, s.Ending.Code, s.View.Winner})
	assert.Contains(t, g.recordText(), "out-of-time")
}

func TestAStuckTableEndsOnScore(t *testing.T) {
	r := newRoom(t, host.Config{})
	for range 200 {
		if s := r.start(host.Setup{Rules: "ludo players=2 enter=2,4,5,6"}).status(); s.Ending != nil {
			assert.ErrorIs(t, *s.Ending, variant.ErrStuck)
			assert.Less(t, s.View.Number, 2000)
			return
		}
	}
	t.Fatal("no game locked")
}

func TestABotsThinkingIsNotOnAPersonsClock(t *testing.T) {
	clock, thoughts := new(hosttest.Clock), 0
	slow := ai.BotFunc(func(_ context.Context, turn ai.Turn) (variant.Move, error) {
		thoughts++
		clock.Advance(4 * time.Second)
		return turn.Moves[0], nil
	})
	g := newRoom(t, host.Config{Bot: slow, Clock: clock}).start(host.Setup{Rules: longGame, TurnTime: turnTime}, board.Red)
	var s host.Status
	for thoughts == 0 {
		s = g.step()
	}
	assert.Equal(t, turnTime, s.TurnEnds.Sub(s.Now))
}

func TestAWaitingTableHasNoGoroutine(t *testing.T) {
	h, err := host.New(ctx, host.Config{Store: new(host.Memory)})
	require.NoError(t, err)
	defer h.Close()
	r, before := &room{Host: h, tb: t}, runtime.NumGoroutine()
	for range 200 {
		r.start(host.Setup{Rules: shortGame, TurnTime: time.Hour, GameTime: time.Hour}, board.Red)
	}
	assert.Less(t, runtime.NumGoroutine()-before, 20)
}

// Whatever people and clocks do, a table comes back from its store as it was,
// and one with clocks always has a deadline.
func TestATableIsWhatItsStoreSays(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		setup := host.Setup{
			Rules:    rapid.SampledFrom([]string{shortGame, "ludo/parcheesi tokens=2", "ludo/classic tokens=1 teams=on", "aeroplane players=3 tokens=1 play-on=on"}).Draw(t, "rules"),
			TurnTime: turnTime, GameTime: rapid.SampledFrom([]time.Duration{0, 3 * time.Minute}).Draw(t, "game"),
			PassOnMiss: rapid.Bool().Draw(t, "pass"), Misses: rapid.IntRange(0, 2).Draw(t, "misses"), OnlyMove: rapid.Bool().Draw(t, "only"),
		}
		setup.Resign = setup.Misses > 0 && rapid.Bool().Draw(t, "resign")
		r := newRoom(t, host.Config{Bot: ai.Random{}})
		g := r.start(setup, board.Red, board.Blue)
		for s := g.status(); s.Stage == host.Playing && s.Revision < 25; s = g.status() {
			require.True(t, s.TurnEnds.After(s.Now))
			require.True(t, s.Seats[0].Person && (s.View.Turn == board.Red || s.View.Turn == board.Blue), "a bot's turn never waits")
			key := rapid.SampledFrom([]string{"red", "blue"}).Draw(t, "key")
			switch rapid.IntRange(0, 5).Draw(t, "deed") {
			case 0:
				g.step()
			case 1:
				r.clock.Advance(time.Duration(rapid.IntRange(1, 40).Draw(t, "seconds")) * time.Second)
			case 2:
				g.must(g.Leave(ctx, key))
			case 3:
				g.must(g.Return(ctx, key))
			default:
				record := g.recordText()
				r = r.restart(t)
				g = r.find(g.ID())
				require.Equal(t, s, g.status())
				require.Equal(t, record, g.recordText())
				g.step()
			}
		}
	})
}

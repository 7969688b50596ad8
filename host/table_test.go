package host_test

import (
	"context"
	"encoding/json"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/variant"
)

func TestARecordSaysWhoPlayed(t *testing.T) {
	g := newRoom(t, host.Config{}).open(host.Setup{
		Rules: shortGame, Tags: map[string]string{"room": "7"},
	})
	g.must(g.Sit(ctx, board.Blue, host.Person{Key: "blue", Name: "Player 1"}))
	s := g.must(g.Start(ctx))
	assert.Equal(t, board.Blue, s.View.Turn, "the answer has the bot's first turn")
	assert.Len(t, s.Actions, s.View.Number)
	assert.Nil(t, s.Secret)
	s = g.finish()

	record, err := variant.Load(strings.NewReader(g.recordText()))
	require.NoError(t, err)
	require.NoError(t, record.Verify(*s.Secret))
	holder, bot := record.HeldBy(board.Red)
	assert.Equal(t, []any{variant.ByBot, "heuristic"}, []any{holder, bot})
	holder, _ = record.HeldBy(board.Blue)
	assert.Equal(t, []any{variant.ByPerson, "Player 1", "7"}, []any{holder, record.Name(board.Blue), record.Tag("room")})
	assert.Equal(t, only(variant.ByBot), g.actors(board.Red, 0))
	assert.Equal(t, only(variant.ByPerson), g.actors(board.Blue, 0))
}

func TestOnePersonHoldsSeveralSeats(t *testing.T) {
	g := newRoom(t, host.Config{}).open(host.Setup{Rules: "ludo", Bots: map[board.Seat]string{board.Green: " Easy"}})
	for _, seat := range []board.Seat{board.Red, board.Blue, board.Blue} {
		g.must(g.Sit(ctx, seat, host.Person{Key: "both"}))
	}
	s := g.must(g.Start(ctx))
	assert.Equal(t, []host.SeatStatus{
		{Seat: board.Red, Person: true}, {Seat: board.Yellow, Bot: "heuristic"}, {Seat: board.Blue, Person: true}, {Seat: board.Green, Bot: "easy"},
	}, s.Seats)
	for s.View.Turn != board.Blue {
		req := next(s.View)
		req.Seat = board.NoSeat
		s = g.must(g.Do(ctx, "both", req))
	}
	s = g.must(g.Do(ctx, "both", variant.Request{Number: s.View.Number + 1, Seat: board.NoSeat, Kind: variant.RollAction}))
	assert.Equal(t, board.Blue, s.Actions[0].Seat)
}

func TestRefusalsChangeNothing(t *testing.T) {
	r := newRoom(t, host.Config{})
	waiting := r.open(host.Setup{Rules: "ludo players=3", Bots: map[board.Seat]string{board.Yellow: "hard"}}, board.Red)
	playing := r.start(host.Setup{Rules: "ludo players=2"}, board.Red, board.Blue)
	before := []host.Status{waiting.status(), playing.status()}
	refuses := func(want error) func(host.Status, error) {
		return func(_ host.Status, err error) { t.Helper(); assert.ErrorIs(t, err, want) }
	}
	someone, roll := host.Person{Key: "someone"}, next(before[1].View)
	refuses(host.ErrSeatTaken)(waiting.Sit(ctx, board.Red, someone))
	refuses(host.ErrSeatTaken)(waiting.Sit(ctx, board.Yellow, someone))
	for _, seat := range []board.Seat{board.Green, 100} {
		refuses(host.ErrInvalid)(waiting.Sit(ctx, seat, someone))
	}
	for _, p := range []host.Person{{}, {Key: "k", Name: "\x1b[2J"}, {Key: "Gr\xfcn"}, {Key: strings.Repeat("x", 1025)}} {
		refuses(host.ErrInvalid)(waiting.Sit(ctx, board.Blue, p))
	}
	refuses(host.ErrNotStarted)(waiting.Do(ctx, "red", roll))
	refuses(host.ErrNotSeated)(waiting.Leave(ctx, "someone"))
	refuses(host.ErrNotSeated)(playing.Return(ctx, ""))
	refuses(host.ErrStarted)(playing.Start(ctx))
	refuses(host.ErrStarted)(playing.Sit(ctx, board.Red, someone))
	refuses(host.ErrNotSeated)(playing.Do(ctx, "someone", roll))
	refuses(host.ErrWrongSeat)(playing.Do(ctx, "blue", roll))
	refuses(variant.ErrStale)(playing.Do(ctx, "red", variant.Request{Kind: variant.RollAction}))
	refuses(variant.ErrStale)(playing.Since(ctx, -1000))
	for _, kind := range []variant.ActionKind{0, variant.PassAction, variant.EndAction} {
		refuses(variant.ErrBadAction)(playing.Do(ctx, "red", variant.Request{Number: 1, Kind: kind}))
	}
	_, err := playing.Rematch(ctx)
	assert.ErrorIs(t, err, host.ErrNotOver)
	assert.Equal(t, before, []host.Status{waiting.status(), playing.status()})
}

func TestBadSetups(t *testing.T) {
	r := newRoom(t, host.Config{})
	for want, setup := range map[string]string{
		`did you mean "ludo"`:     `{"rules": "lodo"}`,
		`did you mean "hard"`:     `{"rules": "ludo", "bots": {"red": "hart"}}`,
		"purple is not in play":   `{"rules": "ludo", "bots": {"purple": "hard"}}`,
		"time for a turn is -1s":  `{"rules": "ludo", "turnSeconds": -1}`,
		"more than a year":        `{"rules": "ludo", "gameSeconds": 1e300}`,
		"without a time":          `{"rules": "ludo", "misses": 2}`,
		"below 0":                 `{"rules": "ludo", "turnSeconds": 1, "misses": -2}`,
		"needs a number":          `{"rules": "ludo", "turnSeconds": 1, "resign": true}`,
		"is not up to 64 letters": `{"rules": "ludo", "id": "_a"}`,
		"time for waiting":        `{"rules": "ludo", "waitSeconds": -1}`,
		`unknown field "turnSec"`: `{"rules": "ludo", "turnSec": 1}`,
		"a b":                     `{"rules": "ludo", "tags": {"a b": "c"}}`,
	} {
		var s host.Setup
		err := json.Unmarshal([]byte(setup), &s)
		if err == nil {
			_, err = r.Open(ctx, s)
			assert.ErrorIs(t, err, host.ErrInvalid, setup)
		}
		assert.ErrorContains(t, err, want)
	}
}

func TestLeavingAnOpenTableFreesTheSeat(t *testing.T) {
	g := newRoom(t, host.Config{}).open(host.Setup{Rules: shortGame}, board.Red, board.Blue)
	assert.Equal(t, []board.Seat{board.Blue}, g.must(g.Leave(ctx, "red")).People)
	g.must(g.Sit(ctx, board.Red, host.Person{Key: "another"}))
}

func TestARepeatedRequestIsAcceptedOnce(t *testing.T) {
	g := newRoom(t, host.Config{}).start(host.Setup{Rules: "ludo"}, board.Red)
	req, answers := next(g.status().View), make(chan error)
	const copies = 10
	for range copies {
		go func() {
			_, err := g.Do(ctx, "red", req)
			answers <- err
		}()
	}
	accepted := 0
	for range copies {
		if err := <-answers; err == nil {
			accepted++
		} else {
			assert.ErrorIs(t, err, variant.ErrStale)
		}
	}
	assert.Equal(t, 1, accepted)
}

func TestNobodyWaitsForABotThatThinks(t *testing.T) {
	thinking, release := make(chan struct{}), make(chan struct{})
	begun := sync.OnceFunc(func() { close(thinking) })
	slow := ai.BotFunc(func(_ context.Context, turn ai.Turn) (variant.Move, error) {
		begun()
		<-release
		return turn.Moves[0], nil
	})
	g := newRoom(t, host.Config{Bot: slow}).start(host.Setup{Rules: longGame}, board.Red)
	played := make(chan struct{})
	go func() {
		defer close(played)
		for {
			s, err := g.Status(ctx)
			if !assert.NoError(t, err) || s.Stage != host.Playing {
				return
			}
			if _, err := g.Do(ctx, "red", next(s.View)); err != nil {
				return
			}
		}
	}()
	<-thinking
	assert.Equal(t, host.Playing, g.status().Stage)
	assert.NotEmpty(t, g.recordText())
	close(release)
	<-played
}

func TestABotThatFailsHoldsNobodyUp(t *testing.T) {
	for want, bot := range map[string]ai.BotFunc{
		"disk is full":      func(context.Context, ai.Turn) (variant.Move, error) { return variant.Move{}, errDisk },
		"no move was given": func(context.Context, ai.Turn) (variant.Move, error) { return variant.Move{}, nil },
		"panicked":          func(_ context.Context, t ai.Turn) (variant.Move, error) { return t.Moves[100], nil },
	} {
		var reported error
		r := newRoom(t, host.Config{Bot: bot, MaxActions: 100, OnError: func(err error) { reported = err }})
		assert.Equal(t, host.Ended, r.start(host.Setup{Rules: longGame}).status().Stage)
		assert.ErrorContains(t, reported, want)
	}
}

func TestASaveWhoseAnswerWasLostIsNotRepeated(t *testing.T) {
	store := &faulty{Store: new(host.Memory)}
	g := newRoom(t, host.Config{Store: store, OnError: ignore}).start(host.Setup{Rules: longGame}, board.Red, board.Blue)
	req := next(g.status().View)
	store.after.Store(true)
	_, err := g.Do(ctx, "red", req)
	require.ErrorIs(t, err, errDisk)
	store.after.Store(false)
	_, err = g.Do(ctx, "red", req)
	require.ErrorIs(t, err, variant.ErrStale)
	assert.Equal(t, 1, g.status().View.Number)
}

func TestAWatcherMissesNothing(t *testing.T) {
	r := newRoom(t, host.Config{MaxActions: 1200})
	g := r.start(host.Setup{Rules: "ludo/maedn tokens=4 play-on=on"}, board.Red)
	watched, joined := make(chan []variant.Action), make(chan struct{})
	go func() {
		var actions []variant.Action
		join := sync.OnceFunc(func() { close(joined) })
		for s, err := range g.Watch(ctx, 0) {
			if join(); err != nil {
				assert.ErrorIs(t, err, host.ErrClosed)
			} else if actions = append(actions, s.Actions...); s.Stage == host.Ended && !s.More {
				watched <- actions
			}
		}
		close(watched)
	}()
	<-joined
	g.must(g.Do(ctx, "red", variant.Request{Number: 1, Kind: variant.ResignAction}))
	all, err := g.record().Since(0)
	require.NoError(t, err)
	assert.Equal(t, all, <-watched)
	require.NoError(t, r.Close())
	<-watched
}

func TestAStatusHasABoundedNumberOfActions(t *testing.T) {
	// The dice have no seed. These rules usually take about 3,600 actions, far over the limit.
	g := newRoom(t, host.Config{MaxActions: 1100}).open(host.Setup{Rules: "ludo/classic arms=6 players=6 tokens=5 enter=1 play-on=on"})
	s := g.must(g.Start(ctx))
	require.Equal(t, "out-of-actions", s.Ending.Code)
	var numbers []int
	for ; ; s = g.must(g.Since(ctx, len(numbers))) {
		require.LessOrEqual(t, len(s.Actions), 500)
		for _, a := range s.Actions {
			numbers = append(numbers, a.Number)
		}
		if !s.More {
			break
		}
	}
	assert.Len(t, numbers, 1101)
	assert.IsIncreasing(t, numbers)
}

func TestARematchKeepsTheSeats(t *testing.T) {
	r := newRoom(t, host.Config{})
	g := r.start(host.Setup{Rules: shortGame, TurnTime: turnTime, Tags: map[string]string{"room": "7"}}, board.Red, board.Blue)
	last := g.finish()
	table, err := g.Rematch(ctx)
	require.NoError(t, err)

	r = r.restart(t)
	g, rematch := r.find(g.ID()), r.find(table.ID())
	again, err := g.Rematch(ctx)
	require.NoError(t, err)
	assert.Equal(t, []string{table.ID(), table.ID()}, []string{again.ID(), g.status().Rematch})
	_, err = rematch.Sit(ctx, board.Red, host.Person{Key: "blue"})
	assert.ErrorIs(t, err, host.ErrSeatTaken)
	s := rematch.must(rematch.Sit(ctx, board.Red, host.Person{Key: "red"}))
	assert.True(t, s.Seats[1].Kept)
	last.Setup.Tags = nil
	assert.Equal(t, last.Setup, s.Setup, "a stake in a tag is not inherited")
	assert.NotEqual(t, last.View.Pledge.Commitment, s.View.Pledge.Commitment)
}

package host_test

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/variant"
)

func (g game) role(key string) host.Role {
	role, err := g.Role(ctx, key)
	require.NoError(g.tb, err)
	return role
}

// list returns the ids on every page.
func (r *room) list(q host.Query) (ids []string) {
	for {
		page, err := r.Tables(ctx, q)
		require.NoError(r.tb, err)
		for _, s := range page.Tables {
			ids = append(ids, s.ID)
		}
		if q.After = page.Next; page.Next == "" {
			return ids
		}
	}
}

func TestOpeningUnderAnIDIsSafeToRepeat(t *testing.T) {
	a, b := twoProcesses(t, host.Config{})
	setup := host.Setup{Rules: "ludo", ID: "Room-7", Owner: "red"}
	first := a.open(setup, board.Red).status()
	assert.Equal(t, []any{"Room-7", host.Setup{Rules: "ludo"}}, []any{first.ID, first.Setup})
	setup.ID, setup.Rules = " rOOM-7 ", " LUDO "
	assert.Equal(t, "Room-7", b.find("ROOM-7").ID())
	assert.Equal(t, first, b.open(setup).status())
	for _, other := range []host.Setup{{Rules: "ludo", ID: "Room-7", Owner: "blue"}, {Rules: "ludo players=2", ID: "Room-7", Owner: "red"}} {
		_, err := b.Open(ctx, other)
		assert.ErrorIs(t, err, host.ErrExists)
	}
	for _, id := range []string{"", "room-8", ".heartbeat", "a/b"} {
		_, err := a.Table(ctx, id)
		assert.ErrorIs(t, err, host.ErrNoTable)
		assert.ErrorIs(t, a.Delete(ctx, id), host.ErrNoTable)
	}
}

func TestListing(t *testing.T) {
	r := newRoom(t, host.Config{})
	open := func(id string, public bool, seats ...board.Seat) game {
		r.clock.Advance(time.Second)
		return r.open(host.Setup{Rules: longGame, ID: id, Public: public}, seats...)
	}
	open("z-old", true, board.Red)
	open("private", false, board.Red)
	open("full", true, board.Red, board.Blue)
	ended, left := open("ended", true, board.Red), open("left", true, board.Red)
	ended.must(ended.Start(ctx))
	ended.end()
	left.must(left.Leave(ctx, "red"))
	r = r.restart(t)
	for _, limit := range []int{0, 1, 2} {
		assert.Equal(t, []string{"z-old", "left"}, r.list(host.Query{Limit: limit}))
		assert.Equal(t, []string{"full", "private", "z-old", "ended"}, r.list(host.Query{Key: "red", Limit: limit}))
	}
	assert.Empty(t, r.list(host.Query{Key: "stranger"}))
	for _, q := range []host.Query{{Limit: -1}, {Limit: 101}, {After: "x"}, {After: "1.\x00"}} {
		_, err := r.Tables(ctx, q)
		assert.ErrorIs(t, err, host.ErrInvalid)
	}
}

func TestQuickMatchFillsTablesWhoeverComesAtOnce(t *testing.T) {
	a, b := twoProcesses(t, host.Config{})
	const people = 24
	var mu sync.Mutex
	var callers sync.WaitGroup
	seats, tables := map[string]bool{}, map[string]bool{}
	for i := range people {
		callers.Go(func() {
			r, p := []*room{a, b}[i%2], host.Person{Key: fmt.Sprint(i)}
			table, err := r.QuickMatch(ctx, host.Setup{Rules: []string{"ludo", "Ludo players=4", "ludo "}[i%3]}, p)
			if !assert.NoError(t, err) {
				return
			}
			again, err := b.QuickMatch(ctx, host.Setup{Rules: "ludo"}, p)
			assert.True(t, err == nil && again.ID() == table.ID(), "it is safe to repeat")
			own, err := table.Seats(ctx, p.Key)
			assert.NoError(t, err)
			mu.Lock()
			defer mu.Unlock()
			seats[fmt.Sprint(table.ID(), own)], tables[table.ID()] = true, true
		})
	}
	callers.Wait()
	assert.Len(t, seats, people)
	assert.Len(t, tables, people/4)
	assert.Equal(t, people/4, a.stats().Tables)
	for id := range tables {
		assert.Equal(t, host.Playing, a.find(id).status().Stage)
	}
}

func TestQuickMatchKeepsSetupsApartAndBringsBotsInTime(t *testing.T) {
	r := newRoom(t, host.Config{})
	match := func(key string, s host.Setup) game {
		table, err := r.QuickMatch(ctx, s, host.Person{Key: key})
		require.NoError(t, err)
		return game{table, t}
	}
	r.open(host.Setup{Rules: "ludo"})
	public := r.open(host.Setup{Rules: "ludo", Public: true})
	assert.Equal(t, public.ID(), match("a", host.Setup{Rules: "ludo"}).ID())
	impatient := match("b", host.Setup{Rules: "ludo", WaitTime: time.Minute})
	assert.NotEqual(t, public.ID(), impatient.ID())
	r.clock.Advance(time.Minute)
	assert.Equal(t, []host.Stage{host.Open, host.Playing}, []host.Stage{public.status().Stage, impatient.status().Stage})

	_, err := r.QuickMatch(ctx, host.Setup{Rules: longGame, Bots: map[board.Seat]string{board.Red: "easy", board.Blue: "easy"}}, host.Person{Key: "c"})
	assert.ErrorIs(t, err, host.ErrSeatTaken)
}

func TestAnySeat(t *testing.T) {
	g := newRoom(t, host.Config{}).open(host.Setup{Rules: "ludo players=3", Bots: map[board.Seat]string{board.Red: "easy"}})
	for _, key := range []string{"a", "a", "b"} {
		g.must(g.Sit(ctx, board.NoSeat, host.Person{Key: key}))
	}
	assert.Equal(t, []board.Seat{board.Yellow, board.Blue}, g.status().People)
	assert.ErrorIs(t, refusal(g.Sit(ctx, board.NoSeat, host.Person{Key: "c"})), host.ErrSeatTaken)
}

func TestChangingSeatAndName(t *testing.T) {
	r := newRoom(t, host.Config{})
	g := r.open(host.Setup{Rules: "ludo"}, board.Red, board.Blue)
	g.must(g.Rename(ctx, "red", board.NoSeat, "Player 1"))
	for range 2 {
		g.must(g.ChangeSeat(ctx, "red", board.Red, board.Green))
	}
	assert.ErrorIs(t, refusal(g.ChangeSeat(ctx, "red", board.NoSeat, board.Blue)), host.ErrSeatTaken)
	assert.ErrorIs(t, refusal(g.ChangeSeat(ctx, "red", board.Blue, board.Red)), host.ErrWrongSeat)
	assert.ErrorIs(t, refusal(g.Rename(ctx, "red", board.Blue, "x")), host.ErrWrongSeat)
	assert.ErrorIs(t, refusal(g.Rename(ctx, "red", board.NoSeat, "\x1b")), host.ErrInvalid)
	assert.ErrorIs(t, refusal(g.Rename(ctx, "", board.NoSeat, "x")), host.ErrNotSeated)
	g = r.restart(t).find(g.ID())
	assert.Equal(t, []any{[]board.Seat{board.Green, board.Blue}, "Player 1"}, []any{g.status().People, g.record().Name(board.Green)})

	g.must(g.Start(ctx))
	assert.ErrorIs(t, refusal(g.Rename(ctx, "red", board.NoSeat, "x")), host.ErrStarted)
	assert.ErrorIs(t, refusal(g.ChangeSeat(ctx, "red", board.NoSeat, board.Red)), host.ErrStarted)
}

func TestOnlyTheOwnerStartsOrCancels(t *testing.T) {
	r := newRoom(t, host.Config{})
	g := r.open(host.Setup{Rules: "ludo", Owner: "opener"}, board.Blue, board.Red, board.Green)
	for key, want := range map[string]error{"blue": host.ErrNotOwner, "": host.ErrNotSeated, "stranger": host.ErrNotSeated} {
		assert.ErrorIs(t, refusal(g.StartAs(ctx, key, host.StartOptions{})), want)
		assert.ErrorIs(t, refusal(g.CancelAs(ctx, key)), want)
		assert.ErrorIs(t, refusal(g.Unseat(ctx, key, board.Red)), want)
	}
	assert.Equal(t, []board.Seat{board.Blue, board.Red}, g.must(g.Unseat(ctx, "opener", board.Green)).People)
	assert.True(t, g.must(g.Leave(ctx, "opener")).Seats[board.Blue].Owner, "it passes to whoever has sat longest")
	g.must(g.Leave(ctx, "blue"))
	assert.Equal(t, host.Role{Seats: []board.Seat{board.Red}, Owner: true}, g.role("red"))
	g.must(g.StartAs(ctx, "red", host.StartOptions{}))
	assert.ErrorIs(t, refusal(g.CancelAs(ctx, "red")), host.ErrStarted, "a loser cannot call a game off")
	assert.Equal(t, host.Cancelled, g.must(g.Cancel(ctx)).Stage)
	assert.ErrorIs(t, refusal(g.Do(ctx, "red", next(g.status().View))), host.ErrCancelled)

	g = r.open(host.Setup{Rules: "ludo", AnyoneStarts: true}, board.Red, board.Blue)
	for range 2 {
		assert.Equal(t, "cancelled", g.must(g.CancelAs(ctx, "blue")).Ending.Code)
	}
}

func TestStartingWithThoseWhoCame(t *testing.T) {
	r, alone := newRoom(t, host.Config{}), host.StartOptions{NoBots: true}
	g := r.open(host.Setup{Rules: "ludo players=4 tokens=2"}, board.Green)
	assert.ErrorIs(t, refusal(g.StartAs(ctx, "green", alone)), host.ErrInvalid)
	g.must(g.Sit(ctx, board.Red, host.Person{Key: "red"}))
	s := g.must(g.StartAs(ctx, "green", alone))
	assert.Equal(t, []host.SeatStatus{{Seat: board.Red, Person: true}, {Seat: board.Green, Person: true}}, s.Seats)
	assert.Len(t, s.View.Seats[0].Places, 2)

	rematch, err := r.restart(t).find(g.ID()).end().Rematch(ctx)
	require.NoError(t, err)
	assert.Len(t, game{rematch, t}.status().Seats, 4, "the others may come this time")
}

func TestANewcomerTakesOverABot(t *testing.T) {
	r, newcomer := newRoom(t, host.Config{}), host.Person{Key: "blue", Name: "Player 2"}
	assert.ErrorIs(t, refusal(r.start(timed, board.Red).Sit(ctx, board.NoSeat, newcomer)), host.ErrStarted)

	g := r.start(host.Setup{Rules: longGame, TakeOver: true}, board.Red)
	before := g.step()
	assert.ErrorIs(t, refusal(g.Sit(ctx, board.Blue, host.Person{Key: "red"})), host.ErrStarted, "nobody takes over their rival")
	s := g.must(g.Sit(ctx, board.NoSeat, newcomer))
	assert.Equal(t, []any{before.View.Pledge, before.Commitments}, []any{s.View.Pledge, s.Commitments})
	g = r.restart(t).find(g.ID())
	assert.Equal(t, board.Blue, g.playTurn(board.Red).View.Turn)
	assert.Equal(t, "Player 2", g.record().Name(board.Blue))
	assert.Equal(t, variant.ByPerson, g.step().Actions[0].By)
}

func TestALobbyThatNobodyTouchesLapses(t *testing.T) {
	r := newRoom(t, host.Config{})
	g := r.open(host.Setup{Rules: "ludo", Public: true})
	r.clock.Advance(59 * time.Minute)
	g.must(g.Sit(ctx, board.Red, host.Person{Key: "red"}))
	r.clock.Advance(59 * time.Minute)
	require.Equal(t, host.Open, g.status().Stage)
	r.clock.Advance(time.Minute)
	assert.Empty(t, r.list(host.Query{}))
	assert.Equal(t, "lapsed", g.status().Ending.Code)
}

func TestTheAppHasTheLastWord(t *testing.T) {
	var refuse host.AskKind
	var last host.Ask
	errBroke := errors.New("you have no coins")
	r := newRoom(t, host.Config{Allow: func(_ context.Context, ask host.Ask) error {
		if last = ask; ask.Kind == refuse {
			return errBroke
		} else if ask.Kind == host.AskRematch {
			ask.Setup.Tags = ask.Tags
		}
		return nil
	}})
	// try has a call refused, and then allowed.
	try := func(kind host.AskKind, call func() error) {
		refuse = kind
		err := call()
		require.ErrorIs(t, err, host.ErrRefused)
		require.ErrorIs(t, err, errBroke)
		require.EqualError(t, err, "you have no coins")
		refuse = ""
		require.NoError(t, call())
		assert.Equal(t, []any{kind, "red"}, []any{last.Kind, last.Key})
	}
	g, rematch, stake := game{tb: t}, game{tb: t}, map[string]string{"stake": "10"}
	try(host.AskOpen, func() (err error) {
		g.Table, err = r.Open(ctx, host.Setup{Rules: longGame, Owner: "red", Tags: stake})
		return err
	})
	assert.Equal(t, g.ID(), last.Table)
	try(host.AskSit, func() error { return refusal(g.Sit(ctx, board.NoSeat, host.Person{Key: "red"})) })
	try(host.AskStart, func() error { return refusal(g.StartAs(ctx, "red", host.StartOptions{})) })
	assert.Equal(t, []host.Player{{Seat: board.Red, Key: "red"}, {Seat: board.Blue, Bot: "heuristic"}}, last.Players)
	g.end()
	try(host.AskRematch, func() (err error) {
		rematch.Table, err = g.RematchAs(ctx, "red", func(s *host.Setup) error {
			s.StartWhenFull = true
			return nil
		})
		return err
	})
	assert.Equal(t, stake, rematch.status().Setup.Tags)
	assert.Equal(t, host.Role{Kept: []board.Seat{board.Red}, Owner: true}, rematch.role("red"))
	assert.Equal(t, 1, r.stats().Tables)

	refuse = host.AskStart
	rematch.must(rematch.Sit(ctx, board.NoSeat, host.Person{Key: "blue"}))
	s := rematch.must(rematch.Sit(ctx, board.NoSeat, host.Person{Key: "red"}))
	assert.Equal(t, []any{host.Cancelled, "you have no coins"}, []any{s.Stage, s.Ending.Text})
}

func TestQuickMatchPassesOverATableThatTheAppRefuses(t *testing.T) {
	r := newRoom(t, host.Config{Allow: func(_ context.Context, ask host.Ask) error {
		if ask.Kind == host.AskSit && ask.Key == "picky" && ask.Table == "first" {
			return errors.New("you have blocked a player there")
		}
		return nil
	}})
	r.open(host.Setup{ID: "first", Rules: "ludo", Public: true}, board.Red)
	_, err := r.QuickMatch(ctx, host.Setup{Rules: "ludo"}, host.Person{Key: "picky"})
	require.ErrorIs(t, err, host.ErrRefused)
	r.open(host.Setup{ID: "second", Rules: "ludo", Public: true})
	table, err := r.QuickMatch(ctx, host.Setup{Rules: "ludo"}, host.Person{Key: "picky"})
	require.NoError(t, err)
	assert.Equal(t, "second", table.ID())
}

func TestATableThatFilledBeforeACrashStartsBeforeTheNextRequest(t *testing.T) {
	store := &faulty{Store: new(host.Memory)}
	var once sync.Once
	r := newRoom(t, host.Config{Store: store, OnError: ignore, Allow: func(_ context.Context, ask host.Ask) error {
		if ask.Kind == host.AskStart {
			once.Do(func() { store.full.Store(true) })
		}
		return nil
	}})
	id := r.open(host.Setup{Rules: longGame, StartWhenFull: true}, board.Red, board.Blue).ID()
	r.crash()
	store.full.Store(false)
	g := r.restart(t).find(id)
	assert.Equal(t, host.Playing, g.must(g.Sit(ctx, board.Blue, host.Person{Key: "blue"})).Stage)
}

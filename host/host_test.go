package host_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosttest"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

const (
	shortGame = "ludo board=52 tokens=1 head-start=on finish=any players=2"
	// longGame has a choice at nearly every roll, and cannot end within 100 actions.
	longGame = "ludo/classic players=2 enter=1,2,3,4,5,6"
	turnTime = 15 * time.Second
)

var ctx = context.Background()

// A room is a host on a clock that the test moves.
type room struct {
	*host.Host
	tb     require.TestingT
	config host.Config
	clock  *hosttest.Clock
}

type cleaner interface {
	require.TestingT
	Cleanup(func())
}

func newRoom(tb cleaner, c host.Config) *room {
	if c.Store == nil && c.Dir == "" {
		c.Store = new(host.Memory)
	}
	if c.Clock == nil {
		c.Clock = new(hosttest.Clock)
	}
	if c.OnError == nil {
		c.OnError = func(err error) { tb.Errorf("reported: %v", err) }
	}
	h, err := host.New(ctx, c)
	require.NoError(tb, err)
	tb.Cleanup(func() { require.NoError(tb, h.Close()) })
	clock, _ := c.Clock.(*hosttest.Clock)
	return &room{h, tb, c, clock}
}

// restart closes the host, and opens another on its store.
func (r *room) restart(tb cleaner) *room {
	require.NoError(tb, r.Close())
	return newRoom(tb, r.config)
}

// A game is a table whose people have their seats' names as keys.
type game struct {
	*host.Table
	tb require.TestingT
}

func (r *room) open(s host.Setup, seats ...board.Seat) game {
	table, err := r.Open(ctx, s)
	require.NoError(r.tb, err)
	g := game{table, r.tb}
	for _, seat := range seats {
		g.must(g.Sit(ctx, seat, host.Person{Key: seat.String()}))
	}
	return g
}

func (r *room) start(s host.Setup, seats ...board.Seat) game {
	g := r.open(s, seats...)
	g.must(g.Start(ctx))
	return g
}

func (r *room) find(id string) game {
	table, err := r.Table(ctx, id)
	require.NoError(r.tb, err)
	return game{table, r.tb}
}

func (g game) must(s host.Status, err error) host.Status {
	require.NoError(g.tb, err)
	return s
}

func (g game) status() host.Status { return g.must(g.Status(ctx)) }

func (g game) record() *variant.Game {
	record, err := g.Record(ctx)
	require.NoError(g.tb, err)
	return record
}

func (g game) recordText() string {
	text, err := g.record().MarshalText()
	require.NoError(g.tb, err)
	return string(text)
}

// next returns a roll, or the first move, for the seat whose turn it is.
func next(v variant.View) variant.Request {
	req := variant.Request{Number: v.Number + 1, Seat: v.Turn, Kind: variant.RollAction}
	if len(v.Moves) > 0 {
		req.Kind, req.Move = variant.MoveAction, v.Moves[0]
	}
	return req
}

func (g game) step() host.Status {
	v := g.status().View
	return g.must(g.Do(ctx, v.Turn.String(), next(v)))
}

// playTurn acts for as long as it is the seat's turn.
func (g game) playTurn(seat board.Seat) (s host.Status) {
	for s = g.status(); s.Stage == host.Playing && s.View.Turn == seat; {
		s = g.step()
	}
	return s
}

func (g game) finish() (s host.Status) {
	for s = g.status(); s.Stage == host.Playing; {
		s = g.step()
	}
	return s
}

// actors returns who made a seat's actions after the number seen.
func (g game) actors(seat board.Seat, seen int) map[variant.Actor]bool {
	found := map[variant.Actor]bool{}
	for a := range g.record().Actions() {
		if a.Seat == seat && a.Number > seen {
			found[a.By] = true
		}
	}
	return found
}

func only(actor variant.Actor) map[variant.Actor]bool { return map[variant.Actor]bool{actor: true} }

var errDisk = errors.New("the disk is full")

// A faulty store fails when told to, before saving or after it.
type faulty struct {
	host.Store
	before, after atomic.Bool
}

func (f *faulty) Append(ctx context.Context, id string, n int, change []byte) error {
	if f.before.Load() {
		return errDisk
	}
	err := f.Store.Append(ctx, id, n, change)
	if err == nil && f.after.Load() {
		return errDisk
	}
	return err
}

func TestABadConfig(t *testing.T) {
	_, err := host.New(ctx, host.Config{Store: new(host.Memory), MaxTables: -1})
	require.ErrorContains(t, err, "MaxTables")
}

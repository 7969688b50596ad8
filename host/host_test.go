package host_test

import (
	"context"
	"errors"
	"iter"
	"log/slog"
	"sync"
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
	if c.Animation == nil {
		c.Animation = func(variant.Action) time.Duration { return 0 }
	}
	if c.Logger == nil {
		c.Logger = slog.New(slog.DiscardHandler)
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

func ignore(error) {}

// refusal returns the error of a table's method.
func refusal(_ host.Status, err error) error { return err }

// follow returns a function that waits for a watch's next status.
func follow(t *testing.T, watch iter.Seq2[host.Status, error]) (next func() host.Status, stop func()) {
	pull, stop := iter.Pull2(watch)
	t.Cleanup(stop)
	return func() host.Status {
		s, err, ok := pull()
		require.True(t, ok)
		require.NoError(t, err)
		return s
	}, stop
}

// until returns the first status that next gives and ok accepts.
func until(next func() host.Status, ok func(host.Status) bool) host.Status {
	for {
		if s := next(); ok(s) {
			return s
		}
	}
}

// A faulty store fails when told to: in everything, in saving a table while the
// heartbeat still fits, or after it has saved a table.
type faulty struct {
	host.Store
	down, full, after atomic.Bool
	reads             atomic.Int64 // of tables
}

func isTable(id string) bool { return id[0] != '.' }

func (f *faulty) Save(ctx context.Context, w host.Write) error {
	if f.down.Load() || f.full.Load() && isTable(w.ID) {
		return errDisk
	}
	err := f.Store.Save(ctx, w)
	if err == nil && f.after.Load() && isTable(w.ID) {
		return errDisk
	}
	return err
}

func (f *faulty) Read(ctx context.Context, id string, n int) (host.Version, [][]byte, error) {
	if f.down.Load() {
		return host.Version{}, nil, errDisk
	} else if isTable(id) {
		f.reads.Add(1)
	}
	return f.Store.Read(ctx, id, n)
}

func (f *faulty) List(ctx context.Context, index string, after host.Entry, limit int) ([]host.Entry, error) {
	if f.down.Load() {
		return nil, errDisk
	}
	return f.Store.List(ctx, index, after, limit)
}

// crash ends a host whose store is faulty, and lets it save nothing more.
func (r *room) crash() {
	store := r.config.Store.(*faulty)
	store.down.Store(true)
	require.NoError(r.tb, r.Close())
	store.down.Store(false)
}

// A shared store is one that several hosts use as if they were processes.
type shared struct {
	host.Store
	mu    sync.Mutex
	ears  []chan []byte
	ready sync.WaitGroup
}

func (s *shared) Publish(notice []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, ear := range s.ears {
		select {
		case ear <- notice:
		default:
		}
	}
}

func (s *shared) Subscribe(ctx context.Context, ready func(), heard func([]byte)) error {
	ear := make(chan []byte, 1000)
	s.mu.Lock()
	s.ears = append(s.ears, ear)
	s.mu.Unlock()
	ready()
	s.ready.Done()
	for {
		select {
		case notice := <-ear:
			heard(notice)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// twoProcesses returns two hosts on one store and one clock.
func twoProcesses(t *testing.T, c host.Config) (a, b *room) {
	store := &shared{Store: c.Store}
	if c.Store == nil {
		store.Store = new(host.Memory)
	}
	store.ready.Add(2)
	c.Store, c.Clock = store, new(hosttest.Clock)
	a, b = newRoom(t, c), newRoom(t, c)
	store.ready.Wait()
	return a, b
}

func TestABadConfig(t *testing.T) {
	_, err := host.New(ctx, host.Config{Store: new(host.Memory), MaxTables: -1})
	require.ErrorContains(t, err, "MaxTables")
}

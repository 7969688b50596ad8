package host

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"maps"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/variant"
)

// A Config sets up a [Host]. Every field has a default. Give the same to every
// process that shares a store.
type Config struct {
	// Store keeps the tables. By default it is the [Folder] at Dir, which by
	// default is "games". The host closes only a store that it opened itself.
	Store Store
	Dir   string

	// Bot plays the empty seats, missed turns and people who are away. By
	// default it is ai.Heuristic. It must return soon after its context ends.
	Bot ai.Bot
	// Bots are those that a [Setup] may name. By default they are the levels
	// easy, medium and hard.
	Bots map[string]ai.Bot

	// Allow has the last word on opening, sitting, starting and a rematch. Its
	// error refuses the step, and is shown to the person: as it is if it is a
	// variant.Reason, or else as the text of an [ErrRefused]. It may be asked
	// more than once, and a step that it allows may still fail. It must not
	// change the table. By default everything is allowed.
	Allow func(context.Context, Ask) error
	// Settle hears of each table that has ended or been cancelled, again and
	// again until it returns nil, also after a crash. So it may hear of one
	// twice. A host makes one call at a time.
	Settle func(context.Context, Result) error

	// MaxTables is the most live tables in the store, by default 1000. A game
	// with no clock stops counting once nobody has touched it for a week.
	MaxTables int
	// MaxActions ends a game on score, since some rules allow one without end.
	// By default it is 20,000.
	MaxActions int
	// LobbyTime is how long an open table may go untouched before it is
	// cancelled. By default it is an hour.
	LobbyTime time.Duration
	// Keep is how long after its end a table is deleted, once Settle is done
	// with it. By default it is kept for ever.
	Keep time.Duration
	// Animation is how long your front end takes to show an action. A turn's
	// clock waits until the actions that no person made have been shown. By
	// default a roll takes 700 ms, and a token 160 ms for each cell.
	Animation func(variant.Action) time.Duration

	// Clock is by default the system's.
	Clock Clock
	// Logger is by default slog's. It is never given a key, a name or a secret.
	Logger *slog.Logger
	// OnError hears of the faults that no caller does: a damaged table, a bot
	// that fails, a clock that cannot save. By default they go to Logger.
	OnError func(error)
}

func (c Config) withDefaults() Config {
	c.MaxTables, c.MaxActions, c.LobbyTime = cmp.Or(c.MaxTables, 1000), cmp.Or(c.MaxActions, 20_000), cmp.Or(c.LobbyTime, time.Hour)
	c.Logger = cmp.Or(c.Logger, slog.Default())
	if c.Bot == nil {
		c.Bot = ai.Heuristic{}
	}
	if c.Bots = maps.Clone(c.Bots); c.Bots == nil {
		c.Bots = map[string]ai.Bot{string(ai.Easy): ai.Easy, string(ai.Medium): ai.Medium, string(ai.Hard): ai.Hard}
	}
	if c.Animation == nil {
		c.Animation = defaultAnimation
	}
	if c.Clock == nil {
		c.Clock = systemClock{}
	}
	if c.OnError == nil {
		c.OnError = func(err error) { c.Logger.Error("host fault", "error", err) }
	}
	return c
}

// A Host runs the tables of a [Store], with their bots and clocks. The store is
// the truth: a table is loaded when someone asks for it or its deadline comes,
// and let go when it is idle. A Host is safe for concurrent use.
type Host struct {
	config  Config
	shared  SharedStore // nil if this process has the store to itself
	process int64       // tells this process's notices from the others'
	folder  *Folder     // if the host opened it

	life context.Context // ends with Close
	end  context.CancelFunc
	busy sync.WaitGroup

	uptime     uptime
	opening    lock          // so that two calls cannot both take the last room
	finished   chan struct{} // signals that a table has a result to settle
	subscribed chan struct{} // signals that notices may have been missed
	indexed    chan struct{} // closed once the tables of earlier releases are indexed
	reserved   atomic.Int64  // tables that are being opened
	actions    atomic.Int64
	// searching has a place for each processor. With no more searches than that
	// under way, a person's request is never far back in the scheduler's queue.
	searching lock

	mu    sync.Mutex // for what follows, and for parts of each cachedTable
	cache map[string]*cachedTable
	tick  timer
	sweep timer
}

// New returns a host for the tables in its store, without loading any. Their
// clocks go on from where they stood when a host last ran. ctx is only for New
// itself.
func New(ctx context.Context, c Config) (_ *Host, err error) {
	if c.MaxTables < 0 || c.MaxActions < 0 || c.LobbyTime < 0 || c.Keep < 0 {
		return nil, errors.New("host: MaxTables, MaxActions, LobbyTime and Keep cannot be below 0")
	}
	h := &Host{
		config: c.withDefaults(), uptime: uptime{writing: newLock(), interrupted: true}, opening: newLock(),
		finished: make(chan struct{}, 1), subscribed: make(chan struct{}, 1), indexed: make(chan struct{}),
		searching: make(lock, runtime.GOMAXPROCS(0)), process: newStamp(), cache: map[string]*cachedTable{},
	}
	if c.Store == nil {
		if h.folder, err = OpenFolder(cmp.Or(c.Dir, "games")); err != nil {
			return nil, err
		}
		h.config.Store = h.folder
	}
	h.shared, _ = c.Store.(SharedStore)
	h.life, h.end = context.WithCancel(context.Background())
	if err := h.checkDeadlines(ctx); err != nil {
		return nil, errors.Join(err, h.Close())
	}
	h.spawn(h.indexOldTables)
	if h.shared != nil {
		h.spawn(h.subscribe)
		h.spawn(h.pollWatched)
	}
	if c.Settle != nil {
		h.spawn(h.settleResults)
	}
	if c.Keep > 0 {
		h.scheduleSweep(h.now())
	}
	return h, nil
}

// Close stops the clocks and the bots, ends every Watch, and waits for what is
// being saved. The games go on when a host next opens the store.
func (h *Host) Close() error {
	h.mu.Lock()
	closed := h.life.Err() != nil
	h.end()
	h.tick.cancel()
	h.sweep.cancel()
	for _, c := range h.cache {
		c.timer.cancel()
	}
	h.mu.Unlock()
	h.busy.Wait()
	if closed {
		return nil
	}
	h.lastBeat()
	if h.folder != nil {
		return h.folder.Close()
	}
	return nil
}

// Stats are a host's counts, for monitoring. All but Tables are of this process.
type Stats struct {
	Tables  int   `json:"tables"`  // live in the store, as Config.MaxTables counts them
	Loaded  int   `json:"loaded"`  // tables in memory
	Streams int   `json:"streams"` // calls of Watch and WatchAs that are running
	Actions int64 `json:"actions"` // saved since New
}

// Stats returns the host's counts.
func (h *Host) Stats(ctx context.Context) (Stats, error) {
	live, err := h.countLive(ctx)
	s := Stats{Tables: live, Actions: h.actions.Load()}
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, c := range h.cache {
		if s.Streams += c.streams; c.latest.Load() != nil {
			s.Loaded++
		}
	}
	return s, err
}

// Logger returns the logger of the host's [Config], for a server to share.
func (h *Host) Logger() *slog.Logger { return h.config.Logger }

// begin counts some work that Close must wait for.
func (h *Host) begin() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.life.Err() != nil {
		return ErrClosed
	}
	h.busy.Add(1)
	return nil
}

func (h *Host) spawn(work func()) {
	if h.begin() == nil {
		go func() {
			defer h.busy.Done()
			work()
		}()
	}
}

const storeTime = 10 * time.Second

// withStore runs work that calls the store, for a limited time and holding l,
// unless that is nil. The host does not close meanwhile.
func (h *Host) withStore(ctx context.Context, l lock, work func(context.Context) error) error {
	if err := h.begin(); err != nil {
		return err
	}
	defer h.busy.Done()
	ctx, cancel := context.WithTimeout(ctx, storeTime)
	defer cancel()
	if l != nil {
		if err := l.acquire(ctx); err != nil {
			return err
		}
		defer l.release()
	}
	return work(ctx)
}

// A lock has as many holders at once as its capacity. It serves callers in
// order, and they can give up on it.
type lock chan struct{}

func newLock() lock { return make(lock, 1) }

// acquire takes a lock that is free even if ctx has ended.
func (l lock) acquire(ctx context.Context) error {
	select {
	case l <- struct{}{}:
		return nil
	default:
	}
	select {
	case l <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (l lock) release() { <-l }

func (h *Host) now() moment { return momentOf(h.config.Clock.Now()) }

func (h *Host) report(err error) {
	if err != nil && h.life.Err() == nil {
		h.config.OnError(err)
	}
}

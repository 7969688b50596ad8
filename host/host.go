package host

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

// A Config sets up a [Host]. Every field has a default.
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

	// MaxTables is the most tables to hold, by default 1000. A full host deletes
	// those that have not changed for Keep, by default 24 hours.
	MaxTables int
	Keep      time.Duration
	// MaxActions ends a game on score, since some rules allow one without end.
	// By default it is 20,000.
	MaxActions int

	// Clock is by default the system's.
	Clock Clock
	// OnError hears of the faults that no caller does: a damaged table that is
	// skipped, a bot that fails, a clock that cannot save. By default it logs them.
	OnError func(error)
}

// A Host holds tables, and runs their bots and clocks. A table that waits has a
// timer and no goroutine. A Host is safe for concurrent use.
type Host struct {
	config Config
	shared bool
	folder *Folder // if the host opened it

	life context.Context // ends with Close
	end  context.CancelFunc
	busy sync.WaitGroup

	mu      sync.Mutex
	tables  map[string]*Table
	opening int
}

// New returns a host with the tables that are in its store. Their clocks go on
// from the times that were saved. A damaged table is reported and left as it is.
// ctx is only for the loading.
func New(ctx context.Context, c Config) (_ *Host, err error) {
	if c.MaxTables < 0 || c.MaxActions < 0 || c.Keep < 0 {
		return nil, errors.New("host: MaxTables, MaxActions and Keep cannot be below 0")
	}
	h := &Host{config: c.withDefaults(), tables: map[string]*Table{}}
	if c.Store == nil {
		if h.folder, err = OpenFolder(cmp.Or(c.Dir, "games")); err != nil {
			return nil, err
		}
		h.config.Store = h.folder
	}
	h.life, h.end = context.WithCancel(context.Background())
	shared, ok := c.Store.(SharedStore)
	h.shared = ok
	if err := h.loadAll(ctx); err != nil {
		return nil, errors.Join(err, h.Close())
	}
	if h.shared {
		h.spawn(func() { h.follow(shared) })
	}
	return h, nil
}

func (c Config) withDefaults() Config {
	c.MaxTables, c.Keep, c.MaxActions = cmp.Or(c.MaxTables, 1000), cmp.Or(c.Keep, 24*time.Hour), cmp.Or(c.MaxActions, 20_000)
	if c.Bot == nil {
		c.Bot = ai.Heuristic{}
	}
	if c.Bots = maps.Clone(c.Bots); c.Bots == nil {
		c.Bots = map[string]ai.Bot{string(ai.Easy): ai.Easy, string(ai.Medium): ai.Medium, string(ai.Hard): ai.Hard}
	}
	if c.Clock == nil {
		c.Clock = systemClock{}
	}
	if c.OnError == nil {
		c.OnError = func(err error) { log.Print(err) }
	}
	return c
}

// Close stops the clocks and the bots, ends every Watch, and waits for what is
// being saved. The games go on when a host next opens the store.
func (h *Host) Close() error {
	h.mu.Lock()
	h.end()
	h.mu.Unlock()
	h.busy.Wait()
	for _, t := range h.all() {
		t.mu.Lock()
		t.setTimer(0)
		t.mu.Unlock()
	}
	if h.folder != nil {
		return h.folder.Close()
	}
	return nil
}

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

func (h *Host) now() moment { return momentOf(h.config.Clock.Now()) }

func (h *Host) report(err error) {
	if err != nil && h.life.Err() == nil {
		h.config.OnError(err)
	}
}

func (h *Host) all() []*Table {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Values(h.tables))
}

func (h *Host) held(id string) *Table {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.tables[id]
}

const idBytes = 16

// Table returns the table with an id, or [ErrNoTable].
func (h *Host) Table(ctx context.Context, id string) (*Table, error) {
	if t := h.held(id); t != nil {
		return t, nil
	}
	if !h.shared || len(id) != 2*idBytes || strings.Trim(id, "0123456789abcdef") != "" {
		return nil, ErrNoTable
	}
	return h.fetch(ctx, id, h.now())
}

// Open opens a table, at which people may sit down. It refuses with
// [ErrInvalid] and all that is wrong with the setup, or with [ErrFull].
func (h *Host) Open(ctx context.Context, s Setup) (*Table, error) {
	rules, err := variant.Parse(s.Rules)
	faults := []error{err}
	s = s.clone()
	for _, seat := range slices.Sorted(maps.Keys(s.Bots)) {
		if h.config.Bots[s.Bots[seat]] == nil {
			s.Bots[seat] = words.Clean(s.Bots[seat])
		}
		if h.config.Bots[s.Bots[seat]] == nil {
			faults = append(faults, words.Unknown("bot", s.Bots[seat], slices.Sorted(maps.Keys(h.config.Bots))))
		}
	}
	if err := errors.Join(faults...); err != nil {
		return nil, invalid(err)
	}
	var id [idBytes]byte
	if _, err := rand.Read(id[:]); err != nil {
		return nil, fmt.Errorf("host: %w", err)
	}
	return h.open(ctx, hex.EncodeToString(id[:]), rules, s, nil)
}

func (h *Host) open(ctx context.Context, id string, rules variant.Rules, s Setup, kept map[board.Seat]player) (*Table, error) {
	secret, err := dice.NewSecret()
	if err != nil {
		return nil, failure(id, err)
	}
	m, c := new(match), change{Version: changeVersion, At: h.now(), Secret: &secret, Setup: &s, Kept: kept}
	if c.Rules, err = rules.FullText(); err == nil {
		err = m.open(c)
	}
	if err != nil {
		return nil, invalid(err)
	}
	m.revision = 1
	line, err := json.Marshal(c)
	if err != nil {
		return nil, failure(id, err)
	}

	if err := h.begin(); err != nil {
		return nil, err
	}
	defer h.busy.Done()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeTime)
	defer cancel()
	if !h.reserve() {
		if h.deleteIdle(ctx); !h.reserve() {
			return nil, ErrFull
		}
	}
	defer h.unreserve()
	switch err := h.config.Store.Append(ctx, id, 1, line); {
	case errors.Is(err, ErrConflict): // a rematch that someone else has just opened
		return h.fetch(ctx, id, h.now())
	case err != nil:
		return nil, failure(id, err)
	}
	return h.hold(id, m, false), nil
}

func (h *Host) reserve() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	room := len(h.tables)+h.opening < h.config.MaxTables
	if room {
		h.opening++
	}
	return room
}

func (h *Host) unreserve() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.opening--
}

func (h *Host) deleteIdle(ctx context.Context) {
	now := h.now()
	for _, t := range h.all() {
		m := t.latest.Load()
		if m == nil || !m.at.after(h.config.Keep).reached(now) {
			continue
		}
		if err := h.config.Store.Delete(ctx, t.id, m.revision); err == nil {
			t.forget()
		} else if !errors.Is(err, ErrConflict) {
			h.report(failure(t.id, err))
			return
		}
	}
}

// hold takes a table in, unless another call has done so meanwhile.
func (h *Host) hold(id string, m *match, foreign bool) *Table {
	t := &Table{id: id, host: h}
	t.latest.Store(&snapshot{m, make(chan struct{})})
	h.mu.Lock()
	t = cmp.Or(h.tables[id], t)
	h.tables[id] = t
	h.mu.Unlock()

	t.mu.Lock()
	defer t.mu.Unlock()
	if latest := t.latest.Load(); latest != nil && latest.revision <= m.revision {
		t.publish(m, foreign)
	}
	return t
}

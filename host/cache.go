package host

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
)

// A cachedTable is all that this process holds of one table. It stays in
// Host.cache while it is in use, has visitors or has a deadline near, and for
// idleTime after that. It has a timer and no goroutine.
type cachedTable struct {
	id   string // in lower case, as the store has it
	host *Host

	latest atomic.Pointer[snapshot] // nil until it is loaded, and once it is deleted
	// doubtful says that a save has failed, and may have been made all the same.
	doubtful atomic.Bool

	io       lock         // for reading from the store, and for saving
	reads    atomic.Int64 // how many have begun
	lastRead int64        // the last that succeeded; io guards it
	playing  sync.Mutex   // so that only one goroutine thinks for the bots
	// wasted is how long the bots have thought, in nanoseconds, since the last
	// person left.
	wasted atomic.Int64

	// Host.mu guards the rest.
	users int
	used  moment
	timer timer
	wakes moment // when it next has something to do
	// failed is when the store first failed this table, less the downtime
	// until then. The table's clocks stand still from then on.
	failed moment
	audience
}

// A snapshot is a match as the store had it.
type snapshot struct {
	*match
	// reloads counts the times that the table's history turned out to be another.
	reloads int
	foreign bool // another process may have made the last change
}

const (
	idleTime = minute
	// courtesy is how long a process leaves a table to the one that changed it
	// last. Both may try to act, but it would waste the thinking of one.
	courtesy = second
	// damagedRetryTime is the pause after a table could not be replayed.
	damagedRetryTime = minute
)

// acquire keeps a table in the cache until release. It loads nothing.
func (h *Host) acquire(id string) *cachedTable {
	id = strings.ToLower(id)
	h.mu.Lock()
	defer h.mu.Unlock()
	c := h.cache[id]
	if c == nil {
		c = &cachedTable{id: id, host: h, io: newLock()}
		h.cache[id] = c
	}
	c.users++
	return c
}

func (c *cachedTable) release() {
	c.host.mu.Lock()
	defer c.host.mu.Unlock()
	c.users--
	c.used = c.host.now()
	c.schedule()
}

// schedule sets the table's timer, or drops the table if it is idle; then
// checkDeadlines brings it back in time. The caller holds Host.mu.
func (c *cachedTable) schedule() {
	h, at := c.host, c.wakes
	if h.cache[c.id] != c {
		return
	}
	if now := h.now(); c.users == 0 && len(c.visitors) == 0 && c.failed == 0 && !c.wakes.reached(now+2*lookAhead) {
		if c.latest.Load() == nil || c.used+idleTime <= now || len(h.cache)/2 > h.config.MaxTables {
			c.timer.cancel()
			delete(h.cache, c.id)
			return
		}
		at = earliest(at, c.used+idleTime)
	}
	h.callBy(&c.timer, at, c.wake)
}

// wakeBy has a table do what is due at a moment, for which the index names it.
func (h *Host) wakeBy(id string, at moment) {
	c := h.acquire(id)
	defer c.release()
	if h.shared != nil {
		at += courtesy
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if c.failed == 0 {
		c.wakes = earliest(c.wakes, at)
	}
}

// wake is the timer's work.
func (c *cachedTable) wake() {
	h := c.host
	h.mu.Lock()
	due := c.wakes.reached(h.now()) && h.cache[c.id] == c
	if !due {
		c.schedule()
		h.mu.Unlock()
		return
	}
	c.wakes = 0
	c.users++
	h.mu.Unlock()
	defer c.release()
	// Whoever is playing sets the timer afterwards.
	if c.playing.TryLock() {
		defer c.playing.Unlock()
		_ = c.playLocked(h.life) // it reports its faults
	}
}

// plan sets the timer for the latest match. The caller holds Host.mu.
func (c *cachedTable) plan() {
	c.failed, c.wakes = 0, 0
	if m := c.latest.Load(); m != nil {
		c.wakes = m.postponed(c.host.uptime.downtime(0) - m.down).wakes()
		if m.foreign && c.wakes != 0 {
			c.wakes += courtesy
		}
	}
	c.schedule()
}

// fail stops the table's clocks until the store works again, and has the timer
// try that. It reports whether the failure is news.
func (c *cachedTable) fail(err error) bool {
	h := c.host
	h.mu.Lock()
	defer h.mu.Unlock()
	now, first := h.now(), c.failed == 0
	if first {
		c.failed = now - h.uptime.downtime(now)
	}
	if c.wakes = now + retryTime; errors.Is(err, errDamaged) {
		c.wakes = now + damagedRetryTime
	}
	c.schedule()
	return first
}

// lostTime returns the downtime of the whole store, and that of this table alone.
func (c *cachedTable) lostTime(now moment) (down, pause moment) {
	c.host.mu.Lock()
	defer c.host.mu.Unlock()
	if down = c.host.uptime.downtime(now); c.failed != 0 {
		pause = max(now-down-c.failed, 0)
	}
	return down, pause
}

// publish shows a saved match, or with nil that the table is gone. The caller
// holds c.io.
func (c *cachedTable) publish(m *match, foreign, reloaded bool) {
	var next *snapshot
	if m != nil {
		next = &snapshot{match: m, foreign: foreign}
		if old := c.latest.Load(); old != nil {
			next.reloads = old.reloads
		}
		if reloaded {
			next.reloads++
		}
	}
	c.host.mu.Lock()
	defer c.host.mu.Unlock()
	c.latest.Store(next)
	c.plan()
	c.notify()
}

// cached returns the latest match that this process knows of.
func (c *cachedTable) cached(ctx context.Context) (*snapshot, error) {
	if c.host.life.Err() != nil {
		return nil, ErrClosed
	}
	if m := c.latest.Load(); m != nil {
		return m, nil
	}
	return c.refresh(ctx)
}

// mayBeStale reports whether the store may have a change that this process lacks.
func (c *cachedTable) mayBeStale() bool { return c.host.shared != nil || c.doubtful.Load() }

// read returns the latest match that any process has saved.
func (c *cachedTable) read(ctx context.Context) (m *snapshot, err error) {
	if c.host.shared != nil {
		m, err = c.refresh(ctx)
	} else {
		m, err = c.cached(ctx)
	}
	if err == nil && m.format < changeVersion {
		_, m, err = c.update(ctx, func(d *draft) (bool, error) { return d.change.Version != 0, nil })
	}
	return m, err
}

// refresh brings the table up to date with the store. Callers who wait
// together share one read.
func (c *cachedTable) refresh(ctx context.Context) (m *snapshot, err error) {
	begun := c.reads.Load()
	err = c.host.withStore(ctx, c.io, func(ctx context.Context) error {
		if c.lastRead <= begun {
			read := c.reads.Add(1)
			if err := c.load(ctx); err != nil {
				return err
			}
			c.lastRead = read
			c.doubtful.Store(false)
		}
		if m = c.latest.Load(); m == nil {
			return ErrNoTable
		}
		return nil
	})
	return m, failure(c.id, err)
}

// load replays the changes that this process lacks. If they do not follow from
// those that it has, the store has lost commits or someone was erased, and it
// starts again. The caller holds c.io.
func (c *cachedTable) load(ctx context.Context) error {
	store, base := c.host.config.Store, new(match)
	if known := c.latest.Load(); known != nil {
		base = known.match
	}
	version, saved, err := store.Read(ctx, c.id, base.version.Changes)
	if err == nil && version == base.version {
		return nil
	}
	reloaded := err == nil && base.version.Changes > 0 && !follows(saved, base.version)
	if reloaded {
		c.host.config.Logger.Warn("table reloaded, since its history has changed", "table", c.id)
		base = new(match)
		version, saved, err = store.Read(ctx, c.id, 0)
	}
	if errors.Is(err, ErrNoTable) {
		c.publish(nil, false, false)
		return nil
	} else if err != nil {
		return err
	}
	m, err := replay(base, saved)
	if err != nil {
		return err
	}
	m.id, m.version = cmp.Or(m.id, c.id), version
	c.publish(m, c.host.shared != nil, reloaded)
	return nil
}

// save makes a write, and publishes the match that comes of it. The caller holds c.io.
func (c *cachedTable) save(ctx context.Context, w Write, m *match) error {
	h := c.host
	if w.ID, w.Stamp = c.id, newStamp(); m != nil {
		m.version.Stamp, w.Index = w.Stamp, m.index()
	}
	if err := h.config.Store.Save(ctx, w); err != nil {
		c.doubtful.Store(true)
		return err
	}
	c.publish(m, false, w.Replace)
	h.announce(notice{Table: c.id, Stamp: w.Stamp})
	if m == nil {
		return nil
	}
	if m.wakes() != 0 {
		h.checkDeadlinesBy(h.now() + beatTime)
	}
	if m.finished() && !m.settled {
		signal(h.finished)
	}
	return nil
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

package host

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
)

// Time in which nobody could act is given back on every clock. While a clock
// runs, the hosts of a store write a heartbeat to it. Whoever finds a gap adds
// it to the heartbeat's total of downtime. Each table remembers the total that
// it last saw, and moves its deadlines by the difference, so the end of an
// outage takes one write however many tables there are.

// A heartbeat is the only change of the table heartbeatID, which no caller can name.
type heartbeat struct {
	At   moment `json:"at"`
	Next moment `json:"next"` // when the next is due
	Down moment `json:"down"` // all the downtime so far
}

const (
	heartbeatID = ".heartbeat"

	// A gap counts from the last beat, so a crash gives back up to one interval
	// too much. The interval is beatTime, or a hundredth of the time to the
	// next deadline if that is longer.
	beatTime         = second
	beatsPerDeadline = 100

	// A beat is missing once it is lateBeat overdue. A process that has run
	// without a fault allows stallTime, since it may only be busy.
	lateBeat  = second / 4
	stallTime = 2 * second

	// lookAhead is how long before its deadline a table gets a timer.
	lookAhead = 2 * beatTime
)

// uptime is what this process knows of the heartbeat.
type uptime struct {
	writing lock

	mu   sync.Mutex
	last heartbeat
	// interrupted says that the process has just started, or that the store
	// has failed since it last read the heartbeat.
	interrupted bool
	running     bool // some table had a deadline at the last look
}

// downtime returns all the downtime so far, with that of an outage that is not over.
func (u *uptime) downtime(now moment) moment {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.interrupted {
		return u.last.Down + max(now-u.last.At, 0)
	}
	return u.last.Down
}

// serves reports whether a heartbeat is recent enough for an interval.
func (b heartbeat) serves(now, interval moment) bool {
	return now < b.Next && b.Next-b.At <= 2*interval
}

// beat makes sure that the store has a heartbeat within the interval, and that
// any outage has been counted. Every change to a table begins with one.
func (h *Host) beat(ctx context.Context, interval moment) error {
	u := &h.uptime
	recent := func() bool {
		u.mu.Lock()
		defer u.mu.Unlock()
		return !u.interrupted && u.last.serves(h.now(), interval)
	}
	if recent() {
		return nil
	}
	before := u.downtime(0)
	err := h.withStore(ctx, u.writing, func(ctx context.Context) error {
		if recent() {
			return nil
		}
		return h.writeBeat(ctx, interval)
	})
	if err != nil {
		return h.interrupt(err)
	}
	h.checkDeadlinesBy(h.now() + interval)
	if u.downtime(0) != before {
		h.notifyAll()
	}
	return nil
}

func (h *Host) writeBeat(ctx context.Context, interval moment) error {
	u := &h.uptime
	u.mu.Lock()
	interrupted, running := u.interrupted, u.running
	u.mu.Unlock()
	for {
		var b heartbeat
		version, saved, err := h.config.Store.Read(ctx, heartbeatID, 0)
		if len(saved) > 0 {
			err = json.Unmarshal(saved[0], &b)
		}
		if err != nil && !errors.Is(err, ErrNoTable) {
			return err
		}
		now := h.now()
		gap := h.gapSince(b, now, interrupted)
		if gap > 0 || !b.serves(now, interval) {
			b = heartbeat{At: now, Next: now + interval, Down: b.Down + gap}
			line, err := json.Marshal(b)
			if err == nil {
				err = h.config.Store.Save(ctx, Write{ID: heartbeatID, Old: version, Stamp: newStamp(), Replace: true, Changes: [][]byte{line}})
			}
			if errors.Is(err, ErrConflict) {
				continue
			} else if err != nil {
				return err
			}
		}
		if gap > 0 && running {
			h.config.Logger.Info("clocks given time back", "outage", gap.duration())
		}
		u.mu.Lock()
		defer u.mu.Unlock()
		u.last, u.interrupted = b, false
		return nil
	}
}

// gapSince returns the downtime since a heartbeat.
func (h *Host) gapSince(b heartbeat, now moment, interrupted bool) moment {
	// A test's clock may jump, but a jump of the system's means that the
	// process was suspended, or that the store hung.
	_, realTime := h.config.Clock.(systemClock)
	if b.At != 0 && (interrupted && (h.shared == nil || now > b.Next+lateBeat) || realTime && now > b.Next+stallTime) {
		return max(now-b.At, 0)
	}
	return 0
}

// interrupt notes that the heartbeat has failed, and has it tried again.
func (h *Host) interrupt(err error) error {
	if h.life.Err() != nil {
		return ErrClosed
	}
	err = fmt.Errorf("host: the clocks have stopped, since the store fails: %w", err)
	h.uptime.mu.Lock()
	known := h.uptime.interrupted
	h.uptime.interrupted = true
	h.uptime.mu.Unlock()
	if !known {
		h.report(err)
	}
	h.checkDeadlinesBy(h.now() + retryTime)
	return err
}

// lastBeat records the very moment of a clean stop. If it fails, the stop
// counts as a crash, which loses nothing.
func (h *Host) lastBeat() {
	h.uptime.mu.Lock()
	interrupted := h.uptime.interrupted
	h.uptime.mu.Unlock()
	if interrupted {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), storeTime)
	defer cancel()
	_ = h.writeBeat(ctx, 0)
}

// checkDeadlines keeps the heartbeat going, and gives a timer to each table
// whose deadline is near, loaded or not. It has itself called again.
func (h *Host) checkDeadlines(ctx context.Context) error {
	u, now := &h.uptime, h.now()
	if h.shared != nil { // another process may set a deadline, and then die
		h.checkDeadlinesBy(now + beatTime)
	}
	first, err := h.list(ctx, dueIndex, firstEntry, 1)
	if err != nil {
		return h.interrupt(err)
	}
	u.mu.Lock()
	u.running = len(first) > 0
	interrupted, down := u.interrupted, u.last.Down
	u.mu.Unlock()
	interval := beatTime
	switch {
	case interrupted: // the downtime is not yet known, so neither is the time left
	case len(first) == 0:
		return nil
	default:
		interval = max(beatTime, (moment(first[0].At)+down-now)/beatsPerDeadline)
	}
	if err := h.beat(ctx, interval); err != nil {
		return err
	}
	u.mu.Lock()
	last := u.last
	u.mu.Unlock()
	h.checkDeadlinesBy(last.Next)
	near := func(e Entry) bool { return moment(e.At)+last.Down <= now+lookAhead }
	if len(first) == 0 || !near(first[0]) {
		return nil
	}
	for e, err := range h.entries(ctx, dueIndex) {
		if err != nil {
			return h.interrupt(err)
		} else if !near(e) {
			break
		}
		h.wakeBy(e.ID, moment(e.At)+last.Down)
	}
	return nil
}

func (h *Host) checkDeadlinesBy(at moment) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.callBy(&h.tick, at, func() { _ = h.checkDeadlines(h.life) }) // interrupt reports it
}

// newStamp returns the stamp for a [Write]. Zero is for the tables of earlier releases.
func newStamp() int64 { return rand.Int64() | 1 }

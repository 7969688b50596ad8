package host

import (
	"context"
	"encoding/json"
	"errors"
	"time"
)

const (
	// glance is how long a person's change waits for the bots, so that quick
	// replies are saved along with it, and slow ones do not hold it up.
	glance = 20 * time.Millisecond
	// thinkingTime is for all the bots' moves in a row. Past it they hurry.
	thinkingTime = 5 * time.Second
	storeTime    = 10 * time.Second
)

// An edit says what change to make to a match, which it must not alter. It
// returns nil if there is none to make. It is asked again if the match turns out
// to be out of date.
type edit func(*match) (*change, error)

// commit makes a change, lets the bots answer it, and returns what came of both.
func (t *Table) commit(ctx context.Context, e edit) (Status, error) {
	if err := t.enter(); err != nil {
		return Status{}, err
	}
	var pause time.Duration
	defer func() { t.exit(pause) }()
	// A client must not weaken the bots, or leave a save in doubt, by hanging up.
	ctx = context.WithoutCancel(ctx)
	before, m, err := t.update(ctx, func(m *match) (*draft, error) {
		c, err := e(m)
		if c == nil || err != nil {
			return nil, err
		}
		d, err := t.host.draft(m, *c)
		if err == nil {
			thinking, cancel := context.WithTimeout(t.host.life, glance)
			defer cancel()
			err = d.playOn(thinking, thinking)
		}
		return d, err
	})
	if err != nil {
		return Status{}, err
	}
	if m != before {
		// The person's change is saved, so a fault now is not theirs to hear of.
		if m, err = t.settle(ctx, m); err != nil {
			t.host.report(err)
			pause = retryTime
		}
	}
	return t.statusSince(m, before.game.Number())
}

// settle plays until the match waits for a person or a clock, saving as it goes.
// With an error too, it returns the last match that it saved.
func (t *Table) settle(ctx context.Context, m *match) (*match, error) {
	h := t.host
	thinking, cancel := context.WithTimeout(h.life, thinkingTime)
	defer cancel()
	for now := h.now(); h.life.Err() == nil && m.wakes(now, h.config.MaxActions).reached(now); {
		before, next, err := t.update(ctx, func(m *match) (*draft, error) {
			cancelled := m.revealEnds.reached(now)
			d, err := h.draft(m, change{Cancel: cancelled})
			if err == nil {
				err = d.playOn(thinking, h.life)
			}
			if err != nil || !cancelled && d.change.Requests == nil {
				return nil, err
			}
			return d, nil
		})
		if err != nil {
			return m, err
		}
		if m = next; next == before {
			break
		}
	}
	return m, nil
}

// update saves a draft of the latest match, and returns the match before and
// after it. It holds no lock while the draft is made. If another change is saved
// first, here or by another process, it starts again.
func (t *Table) update(ctx context.Context, propose func(*match) (*draft, error)) (before, after *match, err error) {
	for {
		base, err := t.current()
		if err != nil {
			return nil, nil, err
		}
		d, err := propose(base.match)
		if d != nil && err == nil {
			if err = t.save(ctx, base, d); err == nil {
				return base.match, d.match, nil
			} else if !errors.Is(err, ErrConflict) {
				return nil, nil, err
			}
		}
		// A refusal, too, stands only if the match was the latest.
		if t.host.shared || errors.Is(err, ErrConflict) && t.latest.Load() == base {
			if err := t.catchUp(ctx); err != nil {
				return nil, nil, err
			}
		}
		if t.latest.Load() == base {
			return base.match, base.match, err
		}
	}
}

func (t *Table) save(ctx context.Context, base *snapshot, d *draft) error {
	line, err := json.Marshal(d.change)
	if err != nil {
		return failure(t.id, err)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.latest.Load() != base {
		return ErrConflict
	}
	ctx, cancel := context.WithTimeout(ctx, storeTime)
	defer cancel()
	if err := t.host.config.Store.Append(ctx, t.id, d.revision, line); err != nil {
		return failure(t.id, err)
	}
	t.publish(d.match, false)
	return nil
}

// publish shows a saved match, or with nil that the table is gone. The caller
// holds t.mu.
func (t *Table) publish(m *match, foreign bool) {
	var next *snapshot
	if m != nil {
		next = &snapshot{m, make(chan struct{})}
	}
	if old := t.latest.Swap(next); old != nil {
		close(old.outdated)
	}
	t.foreign = foreign
	t.setTimer(0)
}

// current returns the latest match that this process knows of.
func (t *Table) current() (*snapshot, error) {
	m := t.latest.Load()
	switch {
	case t.host.life.Err() != nil:
		return nil, ErrClosed
	case m == nil:
		return nil, ErrNoTable
	}
	return m, nil
}

// read returns the latest match that any process has saved.
func (t *Table) read(ctx context.Context) (*snapshot, error) {
	if t.host.shared {
		if err := t.catchUp(ctx); err != nil {
			return nil, err
		}
	}
	return t.current()
}

// catchUp applies the changes that the store has and this process lacks.
func (t *Table) catchUp(ctx context.Context) error {
	base, err := t.current()
	if err != nil {
		return err
	}
	m, err := t.host.load(ctx, t.id, base.match)
	switch {
	case errors.Is(err, ErrNoTable):
		t.forget()
	case err == nil && m != base.match:
		t.mu.Lock()
		defer t.mu.Unlock()
		if latest := t.latest.Load(); latest != nil && latest.revision < m.revision {
			t.publish(m, t.host.shared)
		}
	}
	return err
}

// forget drops a table that has left the store.
func (t *Table) forget() {
	t.mu.Lock()
	t.publish(nil, false)
	t.mu.Unlock()
	t.host.mu.Lock()
	defer t.host.mu.Unlock()
	if t.host.tables[t.id] == t {
		delete(t.host.tables, t.id)
	}
}

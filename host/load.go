package host

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"
)

// load returns m after the changes that the store has beyond it, or m itself if
// there are none. With nil it reads the whole table.
func (h *Host) load(ctx context.Context, id string, m *match) (*match, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTime)
	defer cancel()
	known := 0
	if m != nil {
		known = m.revision
	}
	saved, err := h.config.Store.Read(ctx, id, known)
	switch {
	case errors.Is(err, ErrNoTable):
		return nil, ErrNoTable
	case err == nil && (m == nil || len(saved) > 0):
		m, err = replay(m, saved)
	}
	if err != nil {
		return nil, failure(id, err)
	}
	return m, nil
}

// fetch takes in a table from the store. saved is for one whose changes have no times.
func (h *Host) fetch(ctx context.Context, id string, saved moment) (*Table, error) {
	m, err := h.load(ctx, id, nil)
	if err != nil {
		return nil, err
	}
	m.at = cmp.Or(m.at, saved)
	return h.hold(id, m, h.shared), nil
}

// loadAll brings the host up to date with every table of the store.
func (h *Host) loadAll(ctx context.Context) error {
	unlisted := map[string]bool{}
	for _, t := range h.all() {
		unlisted[t.id] = true
	}
	entries, err := h.config.Store.List(ctx)
	if err != nil {
		return fmt.Errorf("host: listing the tables: %w", err)
	}
	for _, e := range entries {
		if err := ctx.Err(); err != nil {
			return err
		}
		delete(unlisted, e.ID)
		h.refresh(ctx, e)
	}
	for id := range unlisted {
		h.refresh(ctx, Entry{ID: id})
	}
	return nil
}

// refresh brings one table up to an entry. One with no changes was deleted.
func (h *Host) refresh(ctx context.Context, e Entry) {
	t := h.held(e.ID)
	if t == nil {
		if _, err := h.fetch(ctx, e.ID, momentOf(e.Saved)); err != nil && !errors.Is(err, ErrNoTable) {
			h.report(fmt.Errorf("%w; the table is skipped", err))
		}
		return
	}
	// The lock waits for a save of this process's own, which may be the news.
	t.mu.Lock()
	m := t.latest.Load()
	t.mu.Unlock()
	if m == nil || e.Changes != 0 && e.Changes <= m.revision {
		return
	}
	if err := t.catchUp(ctx); err != nil && !errors.Is(err, ErrNoTable) {
		h.report(err)
		t.mu.Lock()
		defer t.mu.Unlock()
		t.setTimer(retryTime)
	}
}

// maxRefreshes bounds the goroutines that read what other processes have saved.
const maxRefreshes = 32

// follow keeps up with the other processes of a store, until the host closes.
func (h *Host) follow(store SharedStore) {
	slots := make(chan struct{}, maxRefreshes)
	for h.life.Err() == nil {
		ctx, lost := context.WithCancelCause(h.life)
		err := store.Watch(ctx, func() {
			// Whatever was saved while nobody listened.
			if err := h.loadAll(ctx); err != nil {
				lost(err)
			}
		}, func(id string, n int) {
			select {
			case slots <- struct{}{}:
			case <-ctx.Done():
				return
			}
			h.spawn(func() {
				defer func() { <-slots }()
				h.refresh(h.life, Entry{id, n, h.config.Clock.Now()})
			})
		})
		lost(err)
		h.report(fmt.Errorf("host: watching the store: %w", context.Cause(ctx)))
		select {
		case <-time.After(retryTime):
		case <-h.life.Done():
		}
	}
}

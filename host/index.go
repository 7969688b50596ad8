package host

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
)

// The store's indexes, each with what it is sorted by.
const (
	dueIndex       = "due"       // when the table next acts by itself, less the downtime so far
	liveIndex      = "live"      // until when it counts against Config.MaxTables
	publicIndex    = "public"    // open with a seat to take: when it was opened
	unsettledIndex = "unsettled" // when it ended
	settledIndex   = "settled"   // the same

	// These are followed by the fingerprint of a setup.
	waitingIndex = "waiting/" // public with a free seat: when it was opened
	quickIndex   = "quick/"   // opened by QuickMatch: the last one first

	// These are followed by a player.
	playerIndex = "player/" // they sit there, own it or have a seat kept: live ones first, then the newest
	formerIndex = "former/" // only its history has them, which Erase must find
)

const (
	// dormantTime is how long a game without a deadline counts as live, untouched.
	dormantTime = 7 * day
	// liveFirst is added to a live table's place in playerIndex.
	liveFirst = -1 << 52
	pageSize  = 100
)

var firstEntry = Entry{At: math.MinInt64}

// index returns the match's entries in the store's indexes.
func (m *match) index() map[string]int64 {
	index, own := map[string]int64{}, -int64(m.opened)
	switch wakes := m.wakes(); {
	case m.settled:
		index[settledIndex] = int64(m.ended)
	case m.finished():
		index[unsettledIndex] = int64(m.ended)
	case wakes == 0:
		index[liveIndex], own = int64(m.at/day*day+dormantTime), own+liveFirst
	default:
		index[dueIndex], index[liveIndex], own = int64(wakes-m.down), math.MaxInt64, own+liveFirst
	}
	if m.stage == Open && m.setup.Public {
		if _, err := m.anySeat(""); err == nil {
			index[publicIndex] = int64(m.opened)
		}
		if m.seatsWhere(m.free) != nil {
			index[waitingIndex+m.asked] = int64(m.opened)
		}
	}
	if m.quick != 0 {
		index[quickIndex+m.asked] = -m.quick
	}
	for _, who := range m.named {
		if m.seatsOf(who) != nil || m.keptFor(who) != nil || who == m.owner {
			index[playerIndex+string(who)] = own
		} else {
			index[formerIndex+string(who)] = 0
		}
	}
	return index
}

func (h *Host) list(ctx context.Context, index string, after Entry, limit int) (entries []Entry, err error) {
	err = h.withStore(ctx, nil, func(ctx context.Context) error {
		if entries, err = h.config.Store.List(ctx, index, after, limit); err != nil {
			return fmt.Errorf("host: listing tables: %w", err)
		}
		return nil
	})
	return entries, err
}

// entries yields a whole index, which may change meanwhile. It ends after an error.
func (h *Host) entries(ctx context.Context, index string) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		for after := firstEntry; ; {
			page, err := h.list(ctx, index, after, pageSize)
			if err != nil {
				yield(Entry{}, err)
				return
			}
			for _, after = range page {
				if !yield(after, nil) {
					return
				}
			}
			if len(page) < pageSize {
				return
			}
		}
	}
}

func (h *Host) countLive(ctx context.Context) (n int, err error) {
	err = h.withStore(ctx, nil, func(ctx context.Context) error {
		if n, err = h.config.Store.Count(ctx, liveIndex, int64(h.now())); err != nil {
			return fmt.Errorf("host: counting tables: %w", err)
		}
		return nil
	})
	return n, err
}

// indexOldTables brings the tables of earlier releases to this one's format,
// which indexes them. One that cannot be replayed is left as it is.
func (h *Host) indexOldTables() {
	defer close(h.indexed)
	for {
		var failed error
		for e, err := range h.entries(h.life, Unindexed) {
			if err == nil {
				_, err = (&Table{e.ID, h}).read(h.life)
			}
			if errors.Is(err, errDamaged) {
				h.report(err)
			} else if err != nil && !errors.Is(err, ErrNoTable) {
				failed = err
				break
			}
		}
		if h.report(failed); failed == nil || !h.sleep(10*retryTime, nil) {
			return
		}
	}
}

// sleep waits for a time, unless that is zero, or for a signal. It reports
// whether the host is still open.
func (h *Host) sleep(d moment, early <-chan struct{}) bool {
	woken := make(chan struct{})
	if d != 0 {
		defer h.config.Clock.AfterFunc(d.duration(), func() { close(woken) })()
	}
	select {
	case <-woken:
	case <-early:
	case <-h.life.Done():
	}
	return h.life.Err() == nil
}

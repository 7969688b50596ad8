package host

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/homeward-go/homeward/variant"
)

// A Result is how a table ended, for Config.Settle. To pay out exactly once,
// note Table in the same transaction as the payout, and skip a result that is
// noted. If you use an id again after deleting its table, note Opened too.
type Result struct {
	Table   string          `json:"table"`
	Opened  time.Time       `json:"opened"`
	Ended   time.Time       `json:"ended"`
	Stage   Stage           `json:"stage"`            // Ended or Cancelled
	Ending  *variant.Reason `json:"ending,omitempty"` // as in Status
	Setup   Setup           `json:"setup"`
	Players []Player        `json:"players"`
}

func (m *match) result() Result {
	return Result{
		Table: m.id, Opened: m.opened.utc(), Ended: m.ended.utc(), Stage: m.stage, Ending: m.endingCopy(), Setup: m.setup.clone(), Players: m.players(),
	}
}

// Unsettled is for an app that asks for results, in place of Config.Settle. It
// returns up to 100 that [Table.MarkSettled] has not had, the oldest first. If
// there are more, give next as after.
func (h *Host) Unsettled(ctx context.Context, after string) (results []Result, next string, err error) {
	results = []Result{}
	next, err = h.page(ctx, unsettledIndex, after, pageSize, func(t *Table) error {
		m, err := t.read(ctx)
		if err == nil && m.finished() && !m.settled {
			results = append(results, m.result())
		}
		return err
	})
	return results, next, err
}

// MarkSettled says that the app is done with the table's [Result]. It is safe
// to repeat. While the table is live it returns [ErrNotOver].
func (t *Table) MarkSettled(ctx context.Context) error {
	return t.markSettled(ctx, func(*match) bool { return true })
}

func (t *Table) markSettled(ctx context.Context, meant func(*match) bool) error {
	_, err := t.commit(ctx, func(m *match) (*step, error) {
		switch {
		case m.settled || !meant(m):
			return nil, nil
		case !m.finished():
			return nil, ErrNotOver
		}
		return &step{Settled: true}, nil
	})
	return err
}

const (
	hookTime = time.Minute // for one call of Config.Allow or Config.Settle
	// pollTime is how often a process looks for what another has left undone.
	pollTime = 5 * second
)

// A retry says when to offer a result again. The pause doubles, up to a minute.
type retry struct{ at, pause moment }

// settleResults offers each result to the app, until the host closes.
func (h *Host) settleResults() {
	var retries map[string]retry
	for {
		var next moment
		if retries, next = h.settleDue(retries); h.shared != nil {
			next = earliest(next, h.now()+pollTime)
		}
		if next != 0 {
			next = max(next-h.now(), 1)
		}
		if !h.sleep(next, h.finished) {
			return
		}
	}
}

// settleDue goes through the unsettled tables once. It returns those that are
// left, and when the first of them is due.
func (h *Host) settleDue(retries map[string]retry) (left map[string]retry, next moment) {
	left = map[string]retry{}
	for e, err := range h.entries(h.life, unsettledIndex) {
		if err != nil {
			h.report(err)
			return retries, h.now() + pollTime
		}
		r, known := retries[e.ID]
		if !known && !h.changedHere(e.ID) {
			r.at = moment(e.At) + pollTime // the process that ended it goes first
		}
		if r.at <= h.now() {
			err := h.settle(e.ID)
			if err == nil || errors.Is(err, ErrNoTable) {
				continue
			}
			h.report(fmt.Errorf("host: settling table %s: %w", e.ID, err))
			r.pause = min(max(2*r.pause, retryTime), minute)
			r.at = h.now() + r.pause
		}
		left[e.ID], next = r, earliest(next, r.at)
	}
	return left, next
}

// changedHere reports whether a table's last change was this process's.
func (h *Host) changedHere(id string) bool {
	c := h.acquire(id)
	defer c.release()
	m := c.latest.Load()
	return h.shared == nil || m != nil && !m.foreign
}

func (h *Host) settle(id string) error {
	t := &Table{id, h}
	m, err := t.read(h.life)
	if err != nil || m.settled || !m.finished() {
		return err
	}
	ctx, cancel := context.WithTimeout(h.life, hookTime)
	defer cancel()
	if err := recovered(func() error { return h.config.Settle(ctx, m.result()) }); err != nil {
		return errors.New(err.Error()) // the app's ErrNoTable is not ours
	}
	// Meanwhile the table may have been deleted, and its id used again.
	return t.markSettled(ctx, func(latest *match) bool { return latest.finished() && latest.secret == m.secret })
}

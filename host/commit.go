package host

import (
	"context"
	"encoding/json"
	"errors"
	"time"
)

const (
	// replyTime is how long a person's change waits for the bots, so that quick
	// replies are saved along with it, and slow ones do not hold it up.
	replyTime = 20 * time.Millisecond
	// thinkingTime is for all the bots' moves in a row. Past it they hurry.
	thinkingTime = 5 * time.Second
)

// An edit says what happens to a match, which it must not alter. It returns nil
// if nothing does. It is asked again if the match turns out to be out of date.
type edit func(*match) (*step, error)

var errOverdue = errors.New("host: a deadline comes first")

// commit makes a change, lets the bots answer it, and returns what came of both.
// A deadline that had passed when it was called takes effect first, and so does
// a start that a crash has held up.
func (t *Table) commit(ctx context.Context, e edit) (Status, error) {
	c, arrived := t.host.acquire(t.id), t.host.now()
	defer c.release()
	// A client must not weaken the bots, or leave a save in doubt, by hanging up.
	ctx = context.WithoutCancel(ctx)
	propose := func(d *draft) (bool, error) {
		if d.deadline().reached(arrived) || d.startsItself() {
			return false, errOverdue
		}
		s, err := e(d.match)
		if s == nil || err != nil {
			return false, err
		}
		if err := d.add(*s); err != nil {
			return false, err
		}
		thinking, cancel := context.WithTimeout(t.host.life, replyTime)
		defer cancel()
		return true, d.playOn(thinking, thinking)
	}
	before, m, err := c.update(ctx, propose)
	for errors.Is(err, errOverdue) {
		if err = c.play(ctx); err == nil {
			before, m, err = c.update(ctx, propose)
		}
	}
	if err != nil {
		return Status{}, err
	}
	if m != before && m.ready() {
		// The person's change is saved, so a fault now is not theirs to hear of.
		_ = c.play(ctx)
		if latest := c.latest.Load(); latest != nil && latest.reloads == m.reloads {
			m = latest
		}
	}
	return c.statusSince(m.match, before.game.Number())
}

// play does all that is due, saving as it goes, until the table waits for a
// person or a later deadline. If it fails, the timer tries again.
func (c *cachedTable) play(ctx context.Context) error {
	c.playing.Lock()
	defer c.playing.Unlock()
	return c.playLocked(ctx)
}

func (c *cachedTable) playLocked(ctx context.Context) error {
	h := c.host
	thinking, cancel := context.WithTimeout(h.life, thinkingTime)
	defer cancel()
	propose := func(d *draft) (bool, error) {
		s := h.dueInLobby(ctx, d.match)
		if s != nil {
			if err := d.add(*s); err != nil {
				return false, err
			}
		}
		err := d.playOn(thinking, h.life)
		return s != nil || d.change.Requests != nil || d.change.Pause > 0 || d.change.Version != 0, err
	}
	for {
		before, m, err := c.update(ctx, propose)
		switch {
		case errors.Is(err, ErrNoTable), errors.Is(err, ErrClosed):
			return err
		case err != nil:
			if c.fail(err) {
				h.report(err)
			}
			return err
		case m == before || !m.ready():
			h.mu.Lock()
			defer h.mu.Unlock()
			c.plan()
			return nil
		}
	}
}

// update has propose fill in a draft of the latest match, and saves it if
// propose says so. It returns the match before and after. It holds no lock while
// propose runs, so if another change is saved first, here or by another process,
// it starts again.
func (c *cachedTable) update(ctx context.Context, propose func(*draft) (save bool, err error)) (before, after *snapshot, err error) {
	for {
		base, err := c.cached(ctx)
		if err == nil {
			err = c.host.beat(context.WithoutCancel(ctx), beatTime)
		}
		if err != nil {
			return nil, nil, err
		}
		d := c.draft(base.match)
		save, err := propose(d)
		if save && err == nil {
			if after, err = c.saveDraft(ctx, base, d); !errors.Is(err, ErrConflict) {
				return base, after, err
			}
		}
		// A refusal, too, stands only if the match was the latest.
		if c.latest.Load() == base && c.mayBeStale() {
			if _, err := c.refresh(ctx); err != nil {
				return nil, nil, err
			}
		}
		if c.latest.Load() == base {
			return base, base, err
		}
	}
}

func (c *cachedTable) saveDraft(ctx context.Context, base *snapshot, d *draft) (saved *snapshot, err error) {
	h := c.host
	line, err := json.Marshal(d.change)
	if err != nil {
		return nil, failure(c.id, err)
	}
	err = h.withStore(context.WithoutCancel(ctx), c.io, func(ctx context.Context) error {
		if c.latest.Load() != base {
			return ErrConflict
		}
		err := c.save(ctx, Write{Old: base.version, Changes: [][]byte{line}}, d.match)
		saved = c.latest.Load()
		return err
	})
	if err != nil {
		if !errors.Is(err, ErrConflict) && c.fail(err) {
			h.report(failure(c.id, err))
		}
		return nil, failure(c.id, err)
	}
	h.actions.Add(int64(len(d.change.Requests)))
	if d.stage != base.stage {
		h.config.Logger.Debug("table changed stage", "table", c.id, "stage", d.stage)
	}
	return saved, nil
}

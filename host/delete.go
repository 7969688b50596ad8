package host

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
)

// Delete removes a table for good, whatever its stage and even if it is damaged.
// Config.Settle does not hear of it, so cancel a live one first if it should.
// Deleting a table that does not exist is [ErrNoTable].
func (h *Host) Delete(ctx context.Context, id string) error {
	if id = strings.TrimSpace(id); !isID(id) {
		return ErrNoTable
	}
	return h.rewrite(ctx, id, func(ctx context.Context, c *cachedTable) error {
		version, _, err := h.config.Store.Read(ctx, c.id, math.MaxInt32)
		if err != nil {
			return err
		}
		return c.save(ctx, Write{Old: version, Replace: true}, nil)
	})
}

// rewrite gives work a table to itself, and calls it again after a conflict.
func (h *Host) rewrite(ctx context.Context, id string, work func(context.Context, *cachedTable) error) error {
	c := h.acquire(id)
	defer c.release()
	return failure(id, h.withStore(ctx, c.io, func(ctx context.Context) error {
		for {
			if err := work(ctx, c); !errors.Is(err, ErrConflict) || ctx.Err() != nil {
				return err
			}
		}
	}))
}

func (h *Host) scheduleSweep(at moment) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.callBy(&h.sweep, at, h.deleteExpired)
}

// deleteExpired deletes the tables that Config.Keep is done with, and has
// itself called again.
func (h *Host) deleteExpired() {
	now, keep := h.now(), lengthOf(h.config.Keep)
	next, indexes := now+min(max(keep, second), hour), []string{settledIndex}
	if h.config.Settle == nil {
		indexes = append(indexes, unsettledIndex)
	}
	for _, index := range indexes {
		for e, err := range h.entries(h.life, index) {
			if expires := moment(e.At) + keep; err == nil && expires > now {
				next = min(next, expires)
				break
			}
			if err == nil {
				err = h.rewrite(h.life, e.ID, func(ctx context.Context, c *cachedTable) error {
					// Since it was listed, its id may have gone to a new table.
					err := c.load(ctx)
					if m := c.latest.Load(); err == nil && m != nil && m.ended == moment(e.At) {
						return c.save(ctx, Write{Old: m.version, Replace: true}, nil)
					}
					return err
				})
			}
			h.report(err)
		}
	}
	h.scheduleSweep(next)
}

// Erase removes a person's key and names from every table that ever had them.
// The games stay whole for the others. In one that is still being played, the
// person is away for good. If it fails, call it again.
func (h *Host) Erase(ctx context.Context, key string) error {
	who := playerOf(key)
	if who == "" {
		return invalidf("a person needs a key")
	}
	var faults []error
	// In this order, since a table may move on from one to the next meanwhile.
	for _, index := range []string{Unindexed, playerIndex + string(who), formerIndex + string(who)} {
		for e, err := range h.entries(ctx, index) {
			if err == nil {
				err = h.beat(context.WithoutCancel(ctx), beatTime)
			}
			if err != nil {
				return err
			}
			err = h.rewrite(ctx, e.ID, func(ctx context.Context, c *cachedTable) error { return c.erase(ctx, who) })
			if !errors.Is(err, ErrNoTable) {
				faults = append(faults, err)
			}
		}
	}
	if store, ok := h.config.Store.(Scrubber); ok {
		if err := h.begin(); err != nil {
			return err
		}
		defer h.busy.Done()
		faults = append(faults, store.Scrub(ctx))
	}
	return errors.Join(faults...)
}

// erase rewrites a table's changes, with a player that is nobody in place of
// who. The caller holds c.io.
func (c *cachedTable) erase(ctx context.Context, who player) error {
	version, saved, err := c.host.config.Store.Read(ctx, c.id, 0)
	names := func(line []byte) bool { return bytes.Contains(line, []byte(who)) }
	if err != nil || !slices.ContainsFunc(saved, names) {
		return err
	}
	nobody := player("erased-" + rand.Text())
	for i, line := range saved {
		if names(line) {
			if saved[i], err = withoutPlayer(line, who, nobody); err != nil {
				return err
			}
		}
	}
	m, err := replay(new(match), saved)
	if err != nil {
		return err
	}
	// No process has this stamp, so each reloads the table.
	m.id, m.version.Stamp = cmp.Or(m.id, c.id), newStamp()
	d := c.draft(m)
	if err := d.add(step{Erased: nobody}); err != nil {
		return err
	}
	line, err := json.Marshal(d.change)
	if err != nil {
		return err
	}
	return c.save(ctx, Write{Old: version, Replace: true, Changes: append(saved, line)}, d.match)
}

func withoutPlayer(line []byte, who, nobody player) ([]byte, error) {
	c, err := parseChange(bytes.ReplaceAll(line, []byte(who), []byte(nobody)))
	if err != nil {
		return nil, err
	}
	for _, p := range []*sitter{c.Person, c.Rename} {
		if p != nil && p.Player == nobody {
			p.Name, p.Key = "", ""
		}
	}
	return json.Marshal(c)
}

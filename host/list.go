package host

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A Query says which tables to list.
type Query struct {
	// Key asks for the tables at which this person sits, has a seat kept or is
	// the owner: the live ones first, and of each kind the newest first. Without
	// it, the tables are the public ones that are open and have a seat to take,
	// the oldest first.
	Key string
	// After is the Next of the page before.
	After string
	// Limit is the most tables on the page: by default 20, and at most 100.
	Limit int
}

// A Page is some of the tables that a [Query] asks for.
type Page struct {
	Tables []Status `json:"tables"`
	Next   string   `json:"next,omitempty"` // set if there are more
}

// Tables lists tables. A damaged one is reported and left out.
func (h *Host) Tables(ctx context.Context, q Query) (page Page, err error) {
	index, limit := publicIndex, cmp.Or(q.Limit, 20)
	if limit < 1 || limit > pageSize {
		return Page{}, invalidf("the limit is %d; it must be from 1 to %d", limit, pageSize)
	}
	if q.Key != "" {
		index = playerIndex + string(playerOf(q.Key))
		select {
		case <-h.indexed:
		case <-ctx.Done():
			return Page{}, ctx.Err()
		}
	}
	page.Tables = []Status{}
	page.Next, err = h.page(ctx, index, q.After, limit, func(t *Table) error {
		s, err := t.Status(ctx)
		if err == nil {
			page.Tables = append(page.Tables, s)
		}
		return err
	})
	return page, err
}

// page visits some tables of an index, and returns where the next page begins,
// if there is one. It passes over a table that is gone or damaged.
func (h *Host) page(ctx context.Context, index, after string, limit int, visit func(*Table) error) (next string, err error) {
	from := firstEntry
	if after != "" {
		at, id, _ := strings.Cut(after, ".")
		n, err := strconv.ParseInt(at, 10, 64)
		if from = (Entry{ID: id, At: n}); err != nil || !isID(id) {
			return "", invalidf("after must be the next of an earlier page")
		}
	}
	entries, err := h.list(ctx, index, from, limit+1)
	if err != nil {
		return "", err
	}
	if len(entries) > limit {
		entries = entries[:limit]
		next = fmt.Sprintf("%d.%s", entries[limit-1].At, entries[limit-1].ID)
	}
	for _, e := range entries {
		if err := visit(&Table{e.ID, h}); errors.Is(err, errDamaged) {
			h.report(err)
		} else if err != nil && !errors.Is(err, ErrNoTable) {
			return "", err
		}
	}
	return next, nil
}

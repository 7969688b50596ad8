package host

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/board"
)

// QuickMatch seats a person at the public table with this setup that has waited
// longest, or opens one, which starts when it is full. s.ID and s.Owner are not
// used. Callers who come together, to any process, fill the same table. If
// Config.Allow refuses the person at every waiting table, that is the answer.
//
// It is safe to repeat: until the person has acted or missed a turn at the
// table, they get the same one.
func (h *Host) QuickMatch(ctx context.Context, s Setup, p Person) (*Table, error) {
	s.Public, s.StartWhenFull = true, true
	asked, err := h.fingerprint(s)
	if err = cmp.Or(p.check(), err); err != nil {
		return nil, err
	}
	for {
		// The next table is named before the waiting ones are listed. So a caller
		// who misses one that is just being opened tries to open that very one.
		last, err := h.list(ctx, quickIndex+asked, firstEntry, 1)
		if err != nil {
			return nil, err
		}
		waiting, err := h.list(ctx, waitingIndex+asked, firstEntry, pageSize)
		if err != nil {
			return nil, err
		}
		if t, err := h.matchedAlready(ctx, playerOf(p.Key), asked); t != nil || err != nil {
			return t, err
		}
		var refused error
		for _, e := range waiting {
			if t, err := h.join(ctx, e.ID, p); errors.Is(err, ErrRefused) {
				refused = err
			} else if t != nil || err != nil {
				return t, err
			}
		}
		if refused != nil { // or each such call would leave another empty table
			return nil, refused
		}
		number := int64(1)
		if len(last) > 0 {
			number -= last[0].At
		}
		// With the hour, the id is not that of a table that was deleted long ago.
		t := &Table{"_" + idOf(fmt.Sprint(asked, number, h.now()/hour)), h}
		m, err := t.open(ctx, Ask{Kind: AskOpen, Key: p.Key, Setup: &s}, step{Asked: asked, Quick: number})
		if err != nil {
			return nil, err
		}
		if m.version.Changes == 1 && m.seatsWhere(m.free) == nil {
			_, err := t.Cancel(ctx)
			return nil, cmp.Or(err, errNoFreeSeat)
		}
		if t, err := h.join(ctx, t.id, p); t != nil || err != nil {
			return t, err
		}
	}
}

// join seats a person at a table that is waiting. It returns nil if the table no longer is.
func (h *Host) join(ctx context.Context, id string, p Person) (*Table, error) {
	errTooLate := errors.New("too late")
	s, err := (&Table{id, h}).sit(ctx, board.NoSeat, p, func(m *match) error {
		if m.stage != Open || m.seatsWhere(m.free) == nil {
			return errTooLate
		}
		return nil
	})
	switch {
	case errors.Is(err, errTooLate), errors.Is(err, ErrNoTable), errors.Is(err, errDamaged):
		return nil, nil
	case err != nil:
		return nil, err
	}
	return &Table{s.ID, h}, nil
}

// matchedAlready returns a live table with a fingerprint at which a person sits
// and has yet to play, or nil.
func (h *Host) matchedAlready(ctx context.Context, who player, asked string) (*Table, error) {
	own, err := h.list(ctx, playerIndex+string(who), firstEntry, pageSize)
	for _, e := range own {
		if e.At > liveFirst {
			break
		}
		m, err := (&Table{e.ID, h}).read(ctx)
		if errors.Is(err, ErrNoTable) || errors.Is(err, errDamaged) {
			continue
		} else if err != nil {
			return nil, err
		}
		fresh := func(p sitter) bool { return p.Player == who && !p.acted && !p.away && p.misses == 0 }
		if m.asked == asked && !m.finished() && slices.ContainsFunc(m.people, fresh) {
			return &Table{m.id, h}, nil
		}
	}
	return nil, err
}

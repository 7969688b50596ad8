package host

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

const maxID = 64

func isID(id string) bool {
	const allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"
	return id != "" && len(id) <= maxID && strings.Trim(id, allowed) == ""
}

// idOf makes an id that cannot be guessed unless the text can.
func idOf(text string) string { return hashOf(text)[:32] }

// Open opens a table, at which people may sit down. It refuses with
// [ErrInvalid] and all that is wrong with the setup, or with [ErrFull].
//
// If s.ID is that of a table which the same owner opened with the same setup,
// Open returns that table, so a retry is safe. Any other use of it is [ErrExists].
func (h *Host) Open(ctx context.Context, s Setup) (*Table, error) {
	if s.ID = strings.TrimSpace(s.ID); s.ID != "" && (!isID(s.ID) || s.ID[0] == '-' || s.ID[0] == '_') {
		return nil, invalidf("the id %s is not up to %d letters, digits, - and _, with a letter or digit first", words.Quote(s.ID), maxID)
	}
	asked, err := h.fingerprint(s)
	if err != nil {
		return nil, err
	}
	t := &Table{cmp.Or(s.ID, idOf(rand.Text())), h}
	m, err := t.open(ctx, Ask{Kind: AskOpen, Key: s.Owner, Setup: &s}, step{Asked: asked})
	if err != nil {
		return nil, err
	}
	if m.asked != asked || m.opener != playerOf(s.Owner) {
		return nil, ErrExists
	}
	return &Table{m.id, h}, nil
}

// normalise checks a setup. It returns the rules in full, and the setup as a
// table keeps it.
func (h *Host) normalise(s Setup) (string, Setup, error) {
	rules, err := variant.Parse(s.Rules)
	faults := []error{err}
	s = s.clone()
	s.ID, s.Owner = "", ""
	for _, seat := range slices.Sorted(maps.Keys(s.Bots)) {
		if h.config.Bots[s.Bots[seat]] == nil {
			s.Bots[seat] = words.Clean(s.Bots[seat])
		}
		if h.config.Bots[s.Bots[seat]] == nil {
			faults = append(faults, words.Unknown("bot", s.Bots[seat], slices.Sorted(maps.Keys(h.config.Bots))))
		}
	}
	if err := errors.Join(faults...); err != nil {
		return "", s, invalid(err)
	}
	text, err := rules.FullText()
	if err == nil {
		err = new(match).open(step{Rules: text, Secret: new(dice.Secret), Setup: &s})
	}
	return text, s, invalid(err)
}

// fingerprint is the same for setups that play alike, however their rules are spelled.
func (h *Host) fingerprint(s Setup) (string, error) {
	rules, s, err := h.normalise(s)
	if err != nil {
		return "", err
	}
	s.Rules, s.StartWhenFull = rules, false
	text, err := json.Marshal(s)
	return idOf(string(text)), err
}

// open makes the table, with the ask's setup and what first already has. If the
// table exists it returns that instead, whoever opened it.
func (t *Table) open(ctx context.Context, ask Ask, first step) (*snapshot, error) {
	h, c := t.host, t.host.acquire(t.id)
	defer c.release()
	if m, err := c.refresh(ctx); !errors.Is(err, ErrNoTable) {
		return m, err
	}
	setup := ask.Setup.clone()
	ask.Table, ask.Seat, ask.Setup = t.id, board.NoSeat, &setup
	err := h.allow(ctx, ask)
	if err != nil {
		return nil, err
	}
	if first.Rules, setup, err = h.normalise(setup); err != nil {
		return nil, err
	}
	secret, err := dice.NewSecret()
	if err != nil {
		return nil, failure(t.id, err)
	}
	first.ID, first.Secret, first.Setup = t.id, &secret, &setup
	if first.Quick == 0 {
		first.Owner = playerOf(ask.Key)
	}

	ctx = context.WithoutCancel(ctx)
	if err := h.beat(ctx, beatTime); err != nil {
		return nil, err
	}
	d := c.draft(new(match))
	if err := d.add(first); err != nil {
		return nil, invalid(err)
	}
	line, err := json.Marshal(d.change)
	if err != nil {
		return nil, failure(t.id, err)
	}
	if err := h.reserve(ctx); err != nil {
		return nil, err
	}
	defer h.reserved.Add(-1)
	err = h.withStore(ctx, c.io, func(ctx context.Context) error { return c.save(ctx, Write{Changes: [][]byte{line}}, d.match) })
	switch {
	case errors.Is(err, ErrConflict):
		return c.refresh(ctx)
	case err != nil:
		return nil, failure(t.id, err)
	}
	h.config.Logger.Debug("table opened", "table", t.id, "rules", d.rules)
	return &snapshot{match: d.match}, nil
}

// reserve takes the room for one more live table, until it is saved.
func (h *Host) reserve(ctx context.Context) error {
	return h.withStore(ctx, h.opening, func(ctx context.Context) error {
		others := int(h.reserved.Load())
		live, err := h.countLive(ctx)
		if err == nil && live+others >= h.config.MaxTables {
			return ErrFull
		} else if err == nil {
			h.reserved.Add(1)
		}
		return err
	})
}

// Rematch returns the table for the next game, once this one has ended or been
// cancelled. The first call opens it, with new dice and the same setup but for
// its tags, and offers it to the others in [Status]. Each person's seats are
// kept for their key until it starts; they sit down again, with a new seed.
func (t *Table) Rematch(ctx context.Context) (*Table, error) { return t.rematch(ctx, "", nil) }

// RematchAs is [Table.Rematch] for one of the players, who owns the next table
// if this call opens it. Only then is adjust called, unless it is nil, to change
// the setup or refuse it before Config.Allow is asked.
func (t *Table) RematchAs(ctx context.Context, key string, adjust func(*Setup) error) (*Table, error) {
	if _, err := t.Seats(ctx, key); err != nil {
		return nil, err
	}
	return t.rematch(ctx, key, adjust)
}

func (t *Table) rematch(ctx context.Context, key string, adjust func(*Setup) error) (*Table, error) {
	m, err := t.read(ctx)
	switch {
	case err != nil:
		return nil, err
	case !m.finished():
		return nil, ErrNotOver
	case m.rematch != "":
		return t.host.Table(ctx, m.rematch)
	}
	setup, kept := m.setup.clone(), map[board.Seat]player{}
	tags := setup.Tags
	// A preset may have changed since, so its short text may now mean other rules.
	if now, err := variant.Parse(setup.Rules); err != nil || now.String() != m.rules.String() {
		setup.Rules = m.rules.String()
	}
	if setup.Tags = nil; adjust != nil {
		if err := adjust(&setup); err != nil {
			return nil, err
		}
	}
	for _, p := range m.people {
		if !p.erased {
			kept[p.Seat] = p.Player
		}
	}
	asked, err := t.host.fingerprint(setup)
	if err != nil {
		return nil, err
	}
	// With an id that follows from this table's, all who ask get the same one.
	// The secret is public by now, so the id begins as no caller's may.
	next := &Table{"_" + idOf(string(m.secret[:])+t.id), t.host}
	if _, err := next.open(ctx, Ask{Kind: AskRematch, Key: key, Setup: &setup, Players: m.players(), Tags: tags}, step{Asked: asked, Kept: kept}); err != nil {
		return nil, err
	}
	_, err = t.commit(ctx, func(m *match) (*step, error) {
		if m.rematch != "" {
			return nil, nil
		}
		return &step{Rematch: next.id}, nil
	})
	return next, err
}

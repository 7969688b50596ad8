package host

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

// A Table is one game and the people at it. It is only a handle, which is cheap
// to keep and safe for concurrent use. A reader never waits for a bot.
//
// A method that takes a key acts for that person, and checks that they may. One
// that takes none is for the app itself, and checks nobody's right.
//
// A method that changes the table returns once the change is saved and the bots
// have answered it. If it refuses, the error is a variant.Reason and nothing has
// changed. Any other error is the store's. A database that is cut off may have
// saved the change all the same, so it is safe to repeat every call.
type Table struct {
	id   string
	host *Host
}

// Table returns the table with an id, in any letter case, or [ErrNoTable].
func (h *Host) Table(ctx context.Context, id string) (*Table, error) {
	if id = strings.TrimSpace(id); !isID(id) {
		return nil, ErrNoTable
	}
	c := h.acquire(id)
	defer c.release()
	m, err := c.cached(ctx)
	if err != nil {
		return nil, err
	}
	return &Table{m.id, h}, nil
}

// ID returns the table's id.
func (t *Table) ID() string { return t.id }

func (t *Table) read(ctx context.Context) (*snapshot, error) {
	c := t.host.acquire(t.id)
	defer c.release()
	return c.read(ctx)
}

// Status returns how the table stands.
func (t *Table) Status(ctx context.Context) (Status, error) {
	c := t.host.acquire(t.id)
	defer c.release()
	m, err := c.read(ctx)
	if err != nil {
		return Status{}, err
	}
	return c.status(m.match), nil
}

// Since is Status with the actions after the number seen.
func (t *Table) Since(ctx context.Context, seen int) (Status, error) {
	c := t.host.acquire(t.id)
	defer c.release()
	m, err := c.read(ctx)
	if err != nil {
		return Status{}, err
	}
	return c.statusSince(m.match, seen)
}

// Record returns the game so far, with nothing about the dice to come. It says
// who held each seat and who made each action, and has the setup's tags.
func (t *Table) Record(ctx context.Context) (*variant.Game, error) {
	m, err := t.read(ctx)
	if err != nil {
		return nil, err
	}
	return m.game.Public(), nil
}

// A Role is what one person is at a table. A stranger's is zero.
type Role struct {
	Seats []board.Seat `json:"seats,omitempty"`
	Kept  []board.Seat `json:"kept,omitempty"` // empty, and kept for them in a rematch
	Owner bool         `json:"owner,omitempty"`
}

// Role returns what the person with a key is at the table.
func (t *Table) Role(ctx context.Context, key string) (Role, error) {
	m, err := t.read(ctx)
	if err != nil {
		return Role{}, err
	}
	who := playerOf(key)
	return Role{m.seatsOf(who), m.keptFor(who), who != "" && who == m.owner}, nil
}

// Seats returns the seats of the person with a key, or [ErrNotSeated].
func (t *Table) Seats(ctx context.Context, key string) ([]board.Seat, error) {
	role, err := t.Role(ctx, key)
	if err == nil && role.Seats == nil {
		err = ErrNotSeated
	}
	return role.Seats, err
}

// Leave frees a person's seats at an open table, and if they own it, passes it
// to whoever has sat longest. After the start they keep their seats, but are
// away until they return.
func (t *Table) Leave(ctx context.Context, key string) (Status, error) {
	who := playerOf(key)
	return t.commit(ctx, func(m *match) (*step, error) {
		if m.finished() || who == "" {
			return nil, m.checkSeated(who)
		}
		return &step{Leave: who}, nil
	})
}

// Return takes a person's seats back from the bot, if they were away. So does
// any action of theirs that is accepted.
func (t *Table) Return(ctx context.Context, key string) (Status, error) {
	who := playerOf(key)
	return t.commit(ctx, func(m *match) (*step, error) {
		if m.finished() || !m.isAway(who) {
			return nil, m.checkSeated(who)
		}
		return &step{Return: who}, nil
	})
}

// Reveal takes the seed that a person committed to. Knowing it is proof enough
// of who they are.
func (t *Table) Reveal(ctx context.Context, seed string) (Status, error) {
	return t.commit(ctx, func(m *match) (*step, error) {
		err := invalidf("nobody at this table has committed to that seed")
		for _, p := range m.people {
			switch {
			case p.Commitment == nil || *p.Commitment != dice.CommitTo(seed):
			case p.sealed():
				return &step{Reveal: seed}, nil
			default:
				err = nil
			}
		}
		return nil, err
	})
}

// Do rolls, moves or resigns for the person with a key, as variant.Game.Do does.
// If req.Seat is board.NoSeat it stands for their only seat, or for the one of
// theirs whose turn it is.
func (t *Table) Do(ctx context.Context, key string, req variant.Request) (Status, error) {
	who := playerOf(key)
	return t.commit(ctx, func(m *match) (*step, error) {
		req := req
		if turn := m.game.State().Turn(); req.Seat == board.NoSeat && slices.Contains(m.seatsOf(who), turn) {
			req.Seat = turn
		} else if seats := m.seatsOf(who); req.Seat == board.NoSeat && seats != nil && req.Kind != variant.ResignAction {
			req.Seat = seats[0] // for the game to say whose turn it is
		}
		var err error
		if req.Seat, err = m.ownSeat(who, req.Seat); err != nil {
			return nil, err
		}
		// Game.Do knows what a client may ask for, which is less than a clock may.
		if m.stage == Playing || m.stage == Ended {
			if _, err := m.game.Clone().Do(req); err != nil {
				return nil, err
			}
		}
		return &step{request: &request{Number: req.Number, Seat: req.Seat, Kind: req.Kind, Move: req.Move, By: variant.ByPerson}}, nil
	})
}

// ownSeat checks that a seat is a person's. board.NoSeat stands for their only one.
func (m *match) ownSeat(who player, seat board.Seat) (board.Seat, error) {
	switch seats := m.seatsOf(who); {
	case seats == nil:
		return seat, ErrNotSeated
	case seat == board.NoSeat && len(seats) > 1:
		return seat, invalidf("say which seat: %s", words.List(seats))
	case seat == board.NoSeat:
		return seats[0], nil
	case !slices.Contains(seats, seat):
		return seat, variant.Because(ErrWrongSeat, "the player has "+words.List(seats)+", not {seat}",
			"case", "seats", "seats", strings.Join(variant.Values(seats...), ","), "seat", seat.String())
	}
	return seat, nil
}

// Cancel calls the table off, in play too. It then has no winner.
func (t *Table) Cancel(ctx context.Context) (Status, error) {
	return t.commit(ctx, func(m *match) (*step, error) {
		if m.stage == Ended {
			return nil, variant.ErrOver
		}
		return m.cancel(ErrCancelled), nil
	})
}

// CancelAs calls an open table off for its owner.
func (t *Table) CancelAs(ctx context.Context, key string) (Status, error) {
	return t.commit(ctx, func(m *match) (*step, error) {
		err := m.checkMayStart(playerOf(key))
		if m.stage != Cancelled {
			err = cmp.Or(err, m.checkOpen())
		}
		return m.cancel(ErrCancelled), err
	})
}

// cancel returns the step that calls a match off for a variant.Reason, if it needs one.
func (m *match) cancel(why error) *step {
	if m.stage == Cancelled {
		return nil
	}
	return &step{Cancel: true, Why: reasonOf(why)}
}

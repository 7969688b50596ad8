package host

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"iter"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

// A Table is one game and the people at it. It is safe for concurrent use, and
// a reader never waits for a bot.
//
// A method that changes the table returns once the change is saved and the bots
// have answered it. If it refuses, the error is a variant.Reason and nothing has
// changed. Any other error is the store's. A database that is cut off may have
// saved the change all the same, so it is safe to repeat every call.
type Table struct {
	id   string
	host *Host
	// latest is nil once the table is deleted.
	latest atomic.Pointer[snapshot]

	mu       sync.Mutex // for saving and publishing, and for what follows
	stop     func()     // stops the timer, if one is set
	visitors int        // calls that will play on, and so need no timer
	foreign  bool       // another process made the last change
}

// A snapshot is a saved match, and a channel that closes when it is out of date.
type snapshot struct {
	*match
	outdated chan struct{}
}

// ID returns the table's id, which nobody can guess.
func (t *Table) ID() string { return t.id }

// Status returns how the table stands.
func (t *Table) Status(ctx context.Context) (Status, error) {
	m, err := t.read(ctx)
	if err != nil {
		return Status{}, err
	}
	return t.status(m.match), nil
}

// Since is Status with the actions after the number seen.
func (t *Table) Since(ctx context.Context, seen int) (Status, error) {
	m, err := t.read(ctx)
	if err != nil {
		return Status{}, err
	}
	return t.statusSince(m.match, seen)
}

// Watch yields what [Table.Since] returns, and then a status with the new
// actions whenever the table has changed. A slow watcher holds nobody up and
// misses no action. It ends with ctx, or after yielding an error.
func (t *Table) Watch(ctx context.Context, seen int) iter.Seq2[Status, error] {
	return func(yield func(Status, error) bool) {
		seen := seen
		m, err := t.read(ctx)
		for ; err == nil; m, err = t.current() {
			var s Status
			if s, err = t.statusSince(m.match, seen); err != nil {
				break
			}
			if seen += len(s.Actions); !yield(s, nil) || ctx.Err() != nil {
				return
			}
			if s.More {
				continue
			}
			select {
			case <-m.outdated:
			case <-t.host.life.Done():
			case <-ctx.Done():
				return
			}
		}
		yield(Status{}, err)
	}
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

// Seats returns the seats of the person with a key, or [ErrNotSeated].
func (t *Table) Seats(ctx context.Context, key string) ([]board.Seat, error) {
	m, err := t.read(ctx)
	if err != nil {
		return nil, err
	}
	who := playerOf(key)
	return m.seatsOf(who), m.checkSeated(who)
}

// Sit gives a person an empty seat of an open table. If it is already theirs,
// nothing changes.
func (t *Table) Sit(ctx context.Context, seat board.Seat, p Person) (Status, error) {
	if p.Key == "" {
		return Status{}, invalidf("a person needs a key")
	}
	who := &sitter{Seat: seat, Name: p.Name, Seed: p.Seed, Player: playerOf(p.Key)}
	if p.Commitment != nil {
		commitment := *p.Commitment
		who.Commitment = &commitment
	}
	return t.commit(ctx, func(m *match) (*change, error) {
		if slices.Contains(m.seatsOf(who.Player), seat) {
			return nil, nil
		}
		return &change{Person: who}, nil
	})
}

// Leave frees a person's seats at an open table. After the start they keep
// them, but are away until they return.
func (t *Table) Leave(ctx context.Context, key string) (Status, error) {
	who := playerOf(key)
	return t.commit(ctx, func(m *match) (*change, error) {
		if m.finished() {
			return nil, m.checkSeated(who)
		}
		return &change{Leave: who}, nil
	})
}

// Return takes a person's seats back from the bot, if they were away. So does
// any action of theirs that is accepted.
func (t *Table) Return(ctx context.Context, key string) (Status, error) {
	who := playerOf(key)
	return t.commit(ctx, func(m *match) (*change, error) {
		if m.finished() || !m.isAway(who) {
			return nil, m.checkSeated(who)
		}
		return &change{Return: who}, nil
	})
}

// Start gives the empty seats to the host's bot. The game begins once every
// commitment has been opened by [Table.Reveal]. If that takes over a minute, the
// table is [Cancelled]. Who may start a table is for the caller to say.
func (t *Table) Start(ctx context.Context) (Status, error) {
	return t.commit(ctx, func(*match) (*change, error) {
		return &change{Start: true, Bot: nameOf(t.host.config.Bot)}, nil
	})
}

// Reveal takes the seed that a person committed to. Knowing it is proof enough
// of who they are.
func (t *Table) Reveal(ctx context.Context, seed string) (Status, error) {
	return t.commit(ctx, func(m *match) (*change, error) {
		err := invalidf("nobody at this table has committed to that seed")
		for _, p := range m.people {
			switch {
			case p.Commitment == nil || *p.Commitment != dice.CommitTo(seed):
			case p.sealed():
				return &change{Reveal: seed}, nil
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
	return t.commit(ctx, func(m *match) (*change, error) {
		req, seats := req, m.seatsOf(who)
		switch turn := m.game.State().Turn(); {
		case seats == nil:
			return nil, ErrNotSeated
		case req.Seat == board.NoSeat && slices.Contains(seats, turn):
			req.Seat = turn
		case req.Seat == board.NoSeat && len(seats) > 1 && req.Kind == variant.ResignAction:
			return nil, invalidf("say which seat resigns: %s", words.List(seats))
		case req.Seat == board.NoSeat:
			req.Seat = seats[0]
		case !slices.Contains(seats, req.Seat):
			return nil, variant.Because(ErrWrongSeat, "the player has "+words.List(seats)+", not {seat}",
				"case", "seats", "seats", strings.Join(variant.Values(seats...), ","), "seat", req.Seat.String())
		}
		// Game.Do knows what a client may ask for, which is less than a clock may.
		if m.stage == Playing || m.stage == Ended {
			if _, err := m.game.Clone().Do(req); err != nil {
				return nil, err
			}
		}
		return &change{Requests: []request{{Number: req.Number, Seat: req.Seat, Kind: req.Kind, Move: req.Move, By: variant.ByPerson}}}, nil
	})
}

// Rematch returns the table for the next game, once this one has ended or been
// cancelled. The first call opens it, with the same setup and new dice, and
// offers it to the others in [Status]. Each person's seats are kept for their
// key until it starts; they sit down again, with a new seed.
func (t *Table) Rematch(ctx context.Context) (*Table, error) {
	m, err := t.read(ctx)
	if err != nil {
		return nil, err
	}
	if !m.finished() {
		return nil, ErrNotOver
	}
	// With an id that follows from this table's, all who ask get the same one.
	hash := sha256.Sum256(slices.Concat(m.secret[:], []byte(t.id)))
	id := hex.EncodeToString(hash[:idBytes])
	next, err := t.host.Table(ctx, id)
	if errors.Is(err, ErrNoTable) {
		kept := map[board.Seat]player{}
		for _, p := range m.people {
			kept[p.Seat] = p.Player
		}
		next, err = t.host.open(ctx, id, m.game.Rules(), m.setup, kept)
	}
	if err != nil {
		return nil, err
	}
	_, err = t.commit(ctx, func(m *match) (*change, error) {
		if m.rematch != "" {
			return nil, nil
		}
		return &change{Rematch: id}, nil
	})
	return next, err
}

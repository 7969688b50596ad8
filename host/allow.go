package host

import (
	"context"
	"errors"
	"fmt"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// An AskKind is a kind of step that Config.Allow may refuse.
type AskKind string

// The kinds of [Ask].
const (
	AskOpen    AskKind = "open"
	AskSit     AskKind = "sit"   // also a change of seat or of name
	AskStart   AskKind = "start" // a refusal cancels a table that starts by itself
	AskRematch AskKind = "rematch"
)

// An Ask is a step that the host is about to take, and that its rules allow.
type Ask struct {
	Kind  AskKind
	Table string     // the table's id; for AskOpen and AskRematch, the new one's
	Key   string     // who asks, or "" for the app or the table itself
	Seat  board.Seat // for AskSit; otherwise board.NoSeat
	// Setup is the table's. For AskOpen and AskRematch the hook may change it,
	// but for its ID and Owner.
	Setup *Setup
	// Players are as they will be after AskSit or AskStart. For AskRematch they
	// are those of the last game.
	Players []Player
	// Tags are those of the last game, for AskRematch. The new one has none,
	// unless the hook gives it some.
	Tags map[string]string
}

// A Player is the person or the bot in a seat, as only the app may see them.
type Player struct {
	Seat board.Seat `json:"seat"`
	// Key is the person's. It is "" for a bot, a guest, someone who was erased,
	// and whoever sat down under a release that kept no keys.
	Key  string `json:"key,omitempty"`
	Name string `json:"name,omitempty"`
	Bot  string `json:"bot,omitempty"` // the bot's name, or "" for a person
	// Rank counts from 1, and is 0 for a seat still in play. Won is true for
	// the whole of a winning team. Neither is set at a cancelled table.
	Rank int  `json:"rank,omitempty"`
	Won  bool `json:"won,omitempty"`
}

func (m *match) players() []Player {
	players := []Player{}
	for _, seat := range m.game.View().Seats {
		p := Player{Seat: seat.Seat, Name: seat.Name, Bot: m.botAt(seat.Seat)}
		if who := m.sitterAt(seat.Seat); who != nil {
			p.Key = who.Key
		}
		if m.stage != Cancelled {
			p.Rank, p.Won = seat.Rank, seat.Won
		}
		if !m.empty(seat.Seat) {
			players = append(players, p)
		}
	}
	return players
}

// allowStep asks the app about a step at a table, unless the match refuses it.
func (h *Host) allowStep(ctx context.Context, m *match, s *step, ask Ask) error {
	if h.config.Allow == nil {
		return nil
	}
	after, setup := m.clone(), m.setup.clone()
	if err := after.take(*s); err != nil {
		return err
	}
	ask.Table, ask.Setup, ask.Players = m.id, &setup, after.players()
	return h.allow(ctx, ask)
}

func (h *Host) allow(ctx context.Context, ask Ask) error {
	if h.config.Allow == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, hookTime)
	defer cancel()
	defer context.AfterFunc(h.life, cancel)()
	switch err := recovered(func() error { return h.config.Allow(ctx, ask) }); {
	case errors.Is(err, errPanicked):
		h.report(failure(ask.Table, err))
		return ErrRefused
	case err == nil || errors.As(err, new(variant.Reason)):
		return err
	case h.life.Err() != nil:
		return ErrClosed
	default:
		return refusal{variant.Because(ErrRefused, "{detail}", "case", "detail", "detail", fmt.Sprint(err)), err}
	}
}

// A refusal is an [ErrRefused] that matches the app's own error too.
type refusal struct {
	error
	cause error
}

func (r refusal) Unwrap() []error { return []error{r.error, r.cause} }

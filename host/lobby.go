package host

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// A Person is someone who asks for a seat.
type Person struct {
	// Key says who they are in later calls: your own id for the user. It is
	// stored for your hooks, and never shown to a player. Seats that are taken
	// with one key are one person's.
	Key string
	// Guest says that Key is a secret token, of which only the hash is stored.
	// A [Player] then has no Key.
	Guest bool
	// Name is shown to everyone, and goes into the record.
	Name string
	// Commitment binds them to a seed for the dice, which they give to
	// [Table.Reveal] after the start. See [Receipt].
	Commitment *dice.Commitment
}

const maxKey = 1024

func (p Person) check() error {
	if p.Key == "" || !p.Guest && (len(p.Key) > maxKey || !utf8.ValidString(p.Key)) {
		return invalidf("a person needs a key, of at most %d bytes of UTF-8", maxKey)
	}
	return nil
}

// Sit gives a person an empty seat of an open table, or a bot's seat if the
// setup has TakeOver. If it is already theirs, nothing changes. board.NoSeat
// stands for any seat, and for their own if they have one.
func (t *Table) Sit(ctx context.Context, seat board.Seat, p Person) (Status, error) {
	return t.sit(ctx, seat, p, func(*match) error { return nil })
}

// sit is Sit at a table that suits.
func (t *Table) sit(ctx context.Context, seat board.Seat, p Person, suits func(*match) error) (Status, error) {
	if err := p.check(); err != nil {
		return Status{}, err
	}
	return t.commit(ctx, func(m *match) (_ *step, err error) {
		who := sitter{Seat: seat, Name: p.Name, Player: playerOf(p.Key)}
		if own := m.seatsOf(who.Player); slices.Contains(own, seat) || seat == board.NoSeat && own != nil {
			return nil, nil
		}
		if !p.Guest {
			who.Key = p.Key
		}
		if p.Commitment != nil {
			commitment := *p.Commitment
			who.Commitment = &commitment
		}
		if err = suits(m); err == nil && seat == board.NoSeat {
			who.Seat, err = m.anySeat(who.Player)
		}
		if err != nil {
			return nil, err
		}
		s := &step{Person: &who}
		return s, t.host.allowStep(ctx, m, s, Ask{Kind: AskSit, Key: p.Key, Seat: who.Seat})
	})
}

// ChangeSeat moves a person to an empty seat of an open table. from may be
// board.NoSeat, for their only seat.
func (t *Table) ChangeSeat(ctx context.Context, key string, from, to board.Seat) (Status, error) {
	who := playerOf(key)
	return t.commit(ctx, func(m *match) (*step, error) {
		if own := m.seatsOf(who); slices.Contains(own, to) && (from == to || !slices.Contains(own, from)) {
			return nil, nil
		}
		from, err := m.ownSeat(who, from)
		if err != nil {
			return nil, err
		}
		s := &step{Move: []board.Seat{from, to}}
		return s, t.host.allowStep(ctx, m, s, Ask{Kind: AskSit, Key: key, Seat: to})
	})
}

// Rename changes a person's name at an open table. seat may be board.NoSeat,
// for all their seats.
func (t *Table) Rename(ctx context.Context, key string, seat board.Seat, name string) (Status, error) {
	who := playerOf(key)
	return t.commit(ctx, func(m *match) (*step, error) {
		asked := seat
		if own := m.seatsOf(who); seat == board.NoSeat && own != nil {
			asked = own[0]
		}
		if _, err := m.ownSeat(who, asked); err != nil {
			return nil, err
		}
		s := &step{Rename: &sitter{Seat: seat, Name: name, Player: who}}
		return s, t.host.allowStep(ctx, m, s, Ask{Kind: AskSit, Key: key, Seat: asked})
	})
}

// Unseat lets the owner of an open table free a seat that is taken or kept, as
// when its person has gone.
func (t *Table) Unseat(ctx context.Context, key string, seat board.Seat) (Status, error) {
	return t.commit(ctx, func(m *match) (*step, error) {
		err := cmp.Or(m.checkOwner(playerOf(key)), m.checkOpen(), invalid(checkSeat(m.rules, seat)))
		if m.sitterAt(seat) == nil && m.kept[seat] == "" {
			return nil, err
		}
		return &step{Unseat: &seat}, err
	})
}

func (m *match) checkOwner(who player) error {
	if who != "" && who == m.owner {
		return nil
	}
	return cmp.Or(m.checkSeated(who), ErrNotOwner)
}

func (m *match) checkMayStart(who player) error {
	// A table of an earlier release has no fingerprint, and nobody was told of an owner.
	if (m.setup.AnyoneStarts || m.asked == "") && m.seatsOf(who) != nil {
		return nil
	}
	return m.checkOwner(who)
}

// Start gives the empty seats to the host's bot. The game begins once every
// commitment has been opened by [Table.Reveal]. If that takes over a minute, the
// table is [Cancelled].
func (t *Table) Start(ctx context.Context) (Status, error) {
	return t.commit(ctx, func(m *match) (*step, error) { return t.host.startStep(ctx, m, "", StartOptions{}) })
}

// StartOptions say how a table starts.
type StartOptions struct {
	// NoBots leaves the empty seats out of the game. The bots that the setup
	// names still play.
	NoBots bool `json:"noBots,omitempty"`
}

// StartAs is [Table.Start] for the table's owner. Someone must have sat down.
func (t *Table) StartAs(ctx context.Context, key string, o StartOptions) (Status, error) {
	return t.commit(ctx, func(m *match) (*step, error) {
		if err := cmp.Or(m.checkMayStart(playerOf(key)), m.checkOpen()); err != nil {
			return nil, err
		}
		if len(m.people) == 0 {
			return nil, ErrNotSeated
		}
		return t.host.startStep(ctx, m, key, o)
	})
}

func (h *Host) startStep(ctx context.Context, m *match, key string, o StartOptions) (_ *step, err error) {
	s := &step{Start: true, Bot: nameOf(h.config.Bot)}
	if o.NoBots && m.seatsWhere(m.empty) != nil {
		came := m.seatsWhere(func(seat board.Seat) bool { return !m.empty(seat) })
		if s.Rules, err = withSeats(m.rules, came); err != nil {
			return nil, invalid(fmt.Errorf("the game cannot be played by those who came: %w", err))
		}
	}
	return s, h.allowStep(ctx, m, s, Ask{Kind: AskStart, Key: key, Seat: board.NoSeat})
}

// withSeats returns the text of the same rules for other seats.
func withSeats(r variant.Rules, seats []board.Seat) (string, error) {
	text, err := r.FullText()
	if err != nil {
		return "", err
	}
	fields := slices.DeleteFunc(strings.Fields(text), func(field string) bool {
		return strings.HasPrefix(field, "players=") || strings.HasPrefix(field, "seats=")
	})
	r, err = variant.Parse(strings.Join(fields, " ") + " seats=" + strings.Join(variant.Values(seats...), ","))
	if err != nil {
		return "", err
	}
	return r.FullText()
}

// dueInLobby returns what a table that has not begun does now by itself, or nil.
func (h *Host) dueInLobby(ctx context.Context, m *match) *step {
	switch {
	case m.startsItself():
		s, err := h.startStep(ctx, m, "", StartOptions{})
		if err != nil {
			return m.cancel(err)
		}
		return s
	case !m.lobbyEnds.reached(m.at):
		return nil
	case m.stage == Open:
		return m.cancel(errLapsed)
	}
	return m.cancel(errSeedWithheld)
}

package host

import (
	"cmp"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// A Person is someone who asks for a seat.
type Person struct {
	// Key says who they are in later calls: your own id for the user, or a
	// secret token. It is never shown, and only its hash is stored. Seats that
	// are taken with one key are one person's.
	Key string
	// Name is shown to everyone, and goes into the record.
	Name string
	// Commitment binds them to a seed for the dice, which they give to
	// [Table.Reveal] after the start. See [Receipt].
	Commitment *dice.Commitment
	// Seed is a seed that is shown at once, in place of a Commitment. It does
	// not keep the server, or whoever sits down later, from steering the dice.
	Seed string
}

// A sitter is a person in one seat.
type sitter struct {
	Seat       board.Seat       `json:"seat"`
	Name       string           `json:"name"`
	Seed       string           `json:"seed"`
	Commitment *dice.Commitment `json:"commitment,omitempty"`
	Player     player           `json:"tokenHash"`

	misses int // in a row
	away   bool
}

// sealed reports whether the seat's seed has yet to be revealed.
func (p sitter) sealed() bool { return p.Commitment != nil && p.Seed == "" }

const (
	maxSeed     = 256
	revealTime  = time.Minute
	maxLeavings = 1000 // so that coming and going cannot fill the store
)

func (m *match) sitterAt(seat board.Seat) *sitter {
	if i := slices.IndexFunc(m.people, func(p sitter) bool { return p.Seat == seat }); i >= 0 {
		return &m.people[i]
	}
	return nil
}

func (m *match) seatsOf(who player) (seats []board.Seat) {
	for _, p := range m.people {
		if p.Player == who {
			seats = append(seats, p.Seat)
		}
	}
	return seats
}

func (m *match) checkSeated(who player) error {
	if m.seatsOf(who) == nil {
		return ErrNotSeated
	}
	return nil
}

func checkSeed(seed string) error {
	if len(seed) > maxSeed || !utf8.ValidString(seed) {
		return invalidf("a seed is UTF-8, and has at most %d bytes", maxSeed)
	}
	return nil
}

func (m *match) sit(p sitter) error {
	switch err := cmp.Or(checkSeed(p.Seed), invalid(checkSeat(m.game.Rules(), p.Seat))); {
	case m.stage != Open:
		return ErrStarted
	case err != nil:
		return err
	case p.Commitment != nil && p.Seed != "":
		return invalidf("give a commitment or a seed, not both: a committed seed is revealed after the start")
	case p.Commitment != nil && *p.Commitment == dice.CommitTo(""):
		return invalidf("the commitment is to an empty seed")
	case m.sitterAt(p.Seat) != nil || m.setup.Bots[p.Seat] != "":
		return ErrSeatTaken
	case cmp.Or(m.kept[p.Seat], p.Player) != p.Player:
		return variant.Because(ErrSeatTaken, "the seat is kept for its player in the last game", "case", "kept")
	}
	m.people = append(m.people, p)
	return m.deal(m.game.Rules())
}

// leave frees a person's seats, or once they are settled has the bot take over.
func (m *match) leave(who player) error {
	if err := m.checkSeated(who); err != nil {
		return err
	}
	if m.leavings++; m.leavings > maxLeavings {
		return errRestless
	}
	if m.stage == Open {
		m.people = slices.DeleteFunc(m.people, func(p sitter) bool { return p.Player == who })
		return m.deal(m.game.Rules())
	}
	for _, seat := range m.seatsOf(who) {
		m.sitterAt(seat).away = true
	}
	return nil
}

func (m *match) isAway(who player) bool {
	return slices.ContainsFunc(m.people, func(p sitter) bool { return p.Player == who && p.away })
}

// welcome gives a person their seats back, with a whole turn's time.
func (m *match) welcome(who player) error {
	if p := m.sitterAt(m.game.State().Turn()); m.stage == Playing && p != nil && p.Player == who && p.away {
		m.turnEnds = m.at.after(m.setup.TurnTime)
	}
	m.bringBack(who)
	return m.checkSeated(who)
}

func (m *match) bringBack(who player) {
	for i := range m.people {
		if p := &m.people[i]; p.Player == who {
			p.misses, p.away = 0, false
			m.missed = m.missed && p.Seat != m.game.State().Turn()
		}
	}
}

// start settles the seats, and with them the list of commitments.
func (m *match) start(bot string) error {
	if m.stage != Open {
		return ErrStarted
	}
	m.stage, m.bot, m.revealEnds = Revealing, bot, m.at.after(revealTime)
	return m.beginOnceRevealed()
}

// reveal opens every commitment that is to the seed.
func (m *match) reveal(seed string) error {
	if m.stage != Revealing {
		return cmp.Or(m.calledOff(), variant.Because(ErrNotStarted, "a seed is revealed only after the start", "case", "seed"))
	}
	for i := range m.people {
		if p := &m.people[i]; p.sealed() && *p.Commitment == dice.CommitTo(seed) {
			p.Seed = seed
		}
	}
	return cmp.Or(checkSeed(seed), m.beginOnceRevealed())
}

// beginOnceRevealed never goes on without a seed. If it did, the last player to
// reveal could choose between two sets of rolls.
func (m *match) beginOnceRevealed() error {
	if !slices.ContainsFunc(m.people, sitter.sealed) {
		m.stage, m.revealEnds = Playing, 0
		m.turnEnds, m.gameEnds = m.at.after(m.setup.TurnTime), m.at.after(m.setup.GameTime)
	}
	return m.deal(m.game.Rules())
}

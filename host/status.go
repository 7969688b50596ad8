package host

import (
	"cmp"
	"time"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// A Stage is how far a table has come.
type Stage string

// The stages, in order. A table at which nobody gave a commitment goes straight
// from Open to Playing.
const (
	Open      Stage = "open"      // people may sit down
	Revealing Stage = "revealing" // the seats are settled, and the seeds are awaited for a minute
	Playing   Stage = "playing"
	Ended     Stage = "ended"
	Cancelled Stage = "cancelled" // it was called off, and has no winner
)

// A Status is all that anyone may know of a table. It is plain data that shares
// no memory with the table, and encoding/json writes and reads it.
type Status struct {
	ID string `json:"id"`
	// Revision rises with every change, so the higher of two is the newer,
	// unless the store has lost changes.
	Revision int          `json:"revision"`
	Stage    Stage        `json:"stage"`
	Started  bool         `json:"started"` // the stage is Playing or Ended
	Setup    Setup        `json:"setup"`
	People   []board.Seat `json:"people"` // the seats that people took, in that order
	Seats    []SeatStatus `json:"seats"`
	View     variant.View `json:"view"`
	// MaxActions is the number of actions after which the game ends on score.
	MaxActions int `json:"maxActions"`
	// Watchers is how many follow the table by [Table.WatchAs], and have no seat.
	Watchers int `json:"watchers,omitempty"`

	// Now is the host's time, against which to count down to the others.
	Now    time.Time `json:"now"`
	Opened time.Time `json:"opened"`
	// LobbyEnds is when a table that has not begun starts by itself, or is cancelled.
	LobbyEnds *time.Time `json:"lobbyEnds,omitempty"`
	// TurnEnds allows for the showing of the bots' moves, so it may be more
	// than Setup.TurnTime away.
	TurnEnds *time.Time `json:"turnEnds,omitempty"`
	GameEnds *time.Time `json:"gameEnds,omitempty"`

	// Commitments has one for each of People who sat down before the start.
	// Whoever gave none is committed to the empty seed.
	Commitments []dice.Commitment `json:"commitments"`
	// Unseeded says that no player gave a seed, so the host alone chose the dice.
	Unseeded bool `json:"unseeded"`
	// Secret is the dice's secret, once the game has ended.
	Secret *dice.Secret `json:"secret,omitempty"`

	// Ending says why the table ended the game on score, or called it off. Its
	// code is "out-of-time", "out-of-actions", "stuck", "seed-withheld",
	// "lapsed", "cancelled", or that of a refusal to let it start by itself.
	Ending *variant.Reason `json:"ending,omitempty"`
	// Rematch is the id of the next table, once someone has asked for one.
	Rematch string `json:"rematch,omitempty"`

	// Actions has what a call did, or what a watcher has missed: at most 500.
	// If More is set, View is further on, and [Table.Since] has the rest.
	Actions []variant.Action `json:"actions,omitempty"`
	More    bool             `json:"more,omitempty"`

	// Only a watcher gets these. Messages are those since its last status. Reset
	// says to forget all that came before: the table's history has changed, as
	// when a database is restored, and Actions begin again at the first.
	Messages []Message `json:"messages,omitempty"`
	Reset    bool      `json:"reset,omitempty"`
}

// A SeatStatus says who has a seat. One with neither Person nor Bot is empty.
type SeatStatus struct {
	Seat      board.Seat `json:"seat"`
	Person    bool       `json:"person,omitempty"`
	Bot       string     `json:"bot,omitempty"`       // the name of the bot that holds it
	Kept      bool       `json:"kept,omitempty"`      // it is empty, but only for its player in the last game
	Sealed    bool       `json:"sealed,omitempty"`    // its seed has yet to be revealed
	Misses    int        `json:"misses,omitempty"`    // turns missed in a row
	Away      bool       `json:"away,omitempty"`      // the host's bot plays for its person
	Owner     bool       `json:"owner,omitempty"`     // its person owns the table, which is open
	Connected bool       `json:"connected,omitempty"` // its person follows the table by Table.WatchAs
}

const actionsInStatus = 500

func (c *cachedTable) status(m *match) Status {
	now := c.host.now()
	down, pause := c.lostTime(now)
	m = m.postponed(max(down-m.down, 0) + pause)
	s := Status{
		ID: m.id, Revision: m.version.Changes, Stage: m.stage, Started: m.stage == Playing || m.stage == Ended,
		Setup: m.setup.clone(), People: []board.Seat{}, View: m.game.View(), MaxActions: m.maxActions,
		Now: now.utc(), Opened: m.opened.utc(), LobbyEnds: earliest(m.lobbyEnds, m.waitEnds).time(), TurnEnds: m.turnEnds.time(), GameEnds: m.gameEnds.time(),
		Commitments: []dice.Commitment{}, Unseeded: true, Ending: m.endingCopy(), Rematch: m.rematch,
	}
	s.View.CanUndo = false // a table offers none
	for _, p := range m.people {
		if s.People = append(s.People, p.Seat); !p.late {
			commitment := dice.CommitTo(p.Seed)
			s.Commitments = append(s.Commitments, *cmp.Or(p.Commitment, &commitment))
			s.Unseeded = s.Unseeded && p.Seed == "" && !p.sealed()
		}
	}
	var connected map[player]bool
	connected, s.Watchers = c.presence(m)
	for _, seat := range m.game.Rules().Seats() {
		held := SeatStatus{Seat: seat, Bot: m.botAt(seat), Kept: m.stage == Open && m.kept[seat] != ""}
		if p := m.sitterAt(seat); p != nil {
			held = SeatStatus{
				Seat: seat, Person: true, Sealed: p.sealed(), Misses: p.misses, Away: p.away,
				Owner: m.stage == Open && p.Player == m.owner, Connected: connected[p.Player],
			}
		}
		s.Seats = append(s.Seats, held)
	}
	if secret := m.secret; m.stage == Ended {
		s.Secret = &secret
	}
	return s
}

func (m *match) endingCopy() *variant.Reason {
	if m.ending == nil {
		return nil
	}
	return reasonOf(*m.ending)
}

// statusSince adds the actions after the number seen.
func (c *cachedTable) statusSince(m *match, seen int) (s Status, err error) {
	s = c.status(m)
	if s.More = seen >= 0 && m.game.Number()-seen > actionsInStatus; !s.More {
		s.Actions, err = m.game.Since(seen)
		return s, err
	}
	s.Actions = make([]variant.Action, 0, actionsInStatus)
	for a := range m.game.ActionsAfter(seen) {
		if s.Actions = append(s.Actions, a); len(s.Actions) == actionsInStatus {
			break
		}
	}
	return s, nil
}

package host

import (
	"slices"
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
	Cancelled Stage = "cancelled" // a seed was not revealed, so there was no game
)

// A Status is all that anyone may know of a table. It is plain data that shares
// no memory with the table, and encoding/json writes and reads it.
type Status struct {
	ID string `json:"id"`
	// Revision rises with every change, so the higher of two is the newer.
	Revision int          `json:"revision"`
	Stage    Stage        `json:"stage"`
	Started  bool         `json:"started"` // the stage is Playing or Ended
	Setup    Setup        `json:"setup"`
	People   []board.Seat `json:"people"` // the seats that people took, in that order
	Seats    []SeatStatus `json:"seats"`
	View     variant.View `json:"view"`

	// Now is the host's time, against which to count down to the others.
	Now      time.Time  `json:"now"`
	TurnEnds *time.Time `json:"turnEnds,omitempty"`
	GameEnds *time.Time `json:"gameEnds,omitempty"`

	// Commitments has one for each of People. A seed that was shown at once, or
	// left out, is committed to all the same.
	Commitments []dice.Commitment `json:"commitments"`
	// Unseeded says that no player gave a seed, so the host alone chose the dice.
	Unseeded bool `json:"unseeded"`
	// Secret is the dice's secret, once the game has ended.
	Secret *dice.Secret `json:"secret,omitempty"`

	// Ending says why the table ended the game on score, or called it off. Its
	// code is "out-of-time", "out-of-actions", "stuck" or "seed-withheld".
	Ending *variant.Reason `json:"ending,omitempty"`
	// Rematch is the id of the next table, once someone has asked for one.
	Rematch string `json:"rematch,omitempty"`

	// Actions has what a call did, or what a watcher has missed: at most 500.
	// If More is set, View is further on, and [Table.Since] has the rest.
	Actions []variant.Action `json:"actions,omitempty"`
	More    bool             `json:"more,omitempty"`
}

// A SeatStatus says who has a seat. One with neither Person nor Bot is empty.
type SeatStatus struct {
	Seat   board.Seat `json:"seat"`
	Person bool       `json:"person,omitempty"`
	Bot    string     `json:"bot,omitempty"`    // the name of the bot that holds it
	Kept   bool       `json:"kept,omitempty"`   // it is empty, but only for its player in the last game
	Sealed bool       `json:"sealed,omitempty"` // its seed has yet to be revealed
	Misses int        `json:"misses,omitempty"` // turns missed in a row
	Away   bool       `json:"away,omitempty"`   // the host's bot plays for its person
}

const actionsInStatus = 500

func (t *Table) status(m *match) Status {
	s := Status{
		ID: t.id, Revision: m.revision, Stage: m.stage, Started: m.stage == Playing || m.stage == Ended,
		Setup: m.setup.clone(), People: []board.Seat{}, View: m.game.View(), Commitments: []dice.Commitment{},
		Now: *t.host.now().time(), TurnEnds: m.turnEnds.time(), GameEnds: m.gameEnds.time(), Unseeded: true, Rematch: m.rematch,
	}
	s.View.CanUndo = false // a table offers none
	for _, p := range m.people {
		commitment := dice.CommitTo(p.Seed)
		if p.Commitment != nil {
			commitment = *p.Commitment
		}
		s.People, s.Commitments = append(s.People, p.Seat), append(s.Commitments, commitment)
		s.Unseeded = s.Unseeded && p.Seed == "" && !p.sealed()
	}
	for _, seat := range m.game.Rules().Seats() {
		held := SeatStatus{Seat: seat, Bot: m.botAt(seat), Kept: m.stage == Open && m.kept[seat] != ""}
		if p := m.sitterAt(seat); p != nil {
			held = SeatStatus{Seat: seat, Person: true, Sealed: p.sealed(), Misses: p.misses, Away: p.away}
		}
		s.Seats = append(s.Seats, held)
	}
	if secret := m.secret; m.stage == Ended {
		s.Secret = &secret
	}
	if m.ending != nil {
		s.Ending = reasonOf(*m.ending)
	}
	return s
}

// statusSince adds the actions after the number seen.
func (t *Table) statusSince(m *match, seen int) (s Status, err error) {
	s = t.status(m)
	if s.More = seen >= 0 && m.game.Number()-seen > actionsInStatus; !s.More {
		s.Actions, err = m.game.Since(seen)
		return s, err
	}
	s.Actions = slices.Grow(s.Actions, actionsInStatus)
	for a := range m.game.Actions() {
		if a.Number > seen+actionsInStatus {
			break
		} else if a.Number > seen {
			s.Actions = append(s.Actions, a)
		}
	}
	return s, nil
}

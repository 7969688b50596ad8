package host

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// A match is a game and the people at it: a value to which changes are applied,
// with no goroutine, clock or I/O. It never changes once it is shared, so
// readers need no lock, and a change that cannot be saved is simply dropped.
type match struct {
	revision int    // how many changes it has had
	at       moment // of the last that had one
	setup    Setup
	secret   dice.Secret
	kept     map[board.Seat]player
	bot      string   // what the host's bot was called at the start
	people   []sitter // in the order of their seeds
	leavings int
	stage    Stage
	game     *variant.Game
	ending   *variant.Reason // why it did not end in the usual way
	rematch  string

	turnEnds, gameEnds, revealEnds moment
	// missed says that the clock, or the bot of an absent person, has begun
	// this turn, and so plays the rest of it at once.
	missed bool
}

// clone returns a match that may be changed.
func (m *match) clone() *match {
	c := *m
	c.people, c.game = slices.Clone(m.people), m.game.Clone()
	return &c
}

// open sets the match up from its first change.
func (m *match) open(c change) error {
	if c.Secret == nil {
		return errors.New("it has no secret")
	}
	rules, err := variant.Parse(c.Rules)
	if err != nil {
		return err
	}
	*m = match{at: c.At, setup: *cmp.Or(c.Setup, new(Setup)), secret: *c.Secret, kept: c.Kept, stage: Open}
	m.setup.Rules = cmp.Or(m.setup.Rules, c.Rules)
	return errors.Join(m.setup.check(rules), m.deal(rules))
}

// deal sets the game up afresh, with the people and the seeds so far.
func (m *match) deal(rules variant.Rules) error {
	var opts []variant.GameOption
	for _, key := range slices.Sorted(maps.Keys(m.setup.Tags)) {
		opts = append(opts, variant.WithTag(key, m.setup.Tags[key]))
	}
	var seeds []string
	for _, p := range m.people {
		opts, seeds = append(opts, variant.WithPerson(p.Seat), variant.WithName(p.Seat, p.Name)), append(seeds, p.Seed)
	}
	for _, seat := range rules.Seats() {
		if name := m.botAt(seat); name != "" {
			opts = append(opts, variant.WithBot(seat, name))
		}
	}
	source, _ := dice.Pledge{Commitment: m.secret.Commitment(), Seeds: seeds}.Open(m.secret)
	game, err := variant.NewGame(rules, append(opts, variant.WithDice(source))...)
	if err == nil {
		m.game = game
	}
	return invalid(err)
}

// botAt returns the name of the bot that holds a seat, or "".
func (m *match) botAt(seat board.Seat) string {
	if m.sitterAt(seat) != nil {
		return ""
	}
	return cmp.Or(m.setup.Bots[seat], m.bot)
}

// apply makes a change. After an error the match is of no use.
func (m *match) apply(c change) (err error) {
	m.at = max(m.at, c.At) // the clocks of two processes may differ
	switch {
	case c.Person != nil:
		err = m.sit(*c.Person)
	case c.Leave != "":
		err = m.leave(c.Leave)
	case c.Return != "":
		err = m.welcome(c.Return)
	case c.Start:
		err = m.start(cmp.Or(c.Bot, unnamedBot))
	case c.Reveal != "":
		err = m.reveal(c.Reveal)
	case c.Cancel:
		m.stage, m.ending, m.revealEnds = Cancelled, reasonOf(errSeedWithheld), 0
	case c.Rematch != "":
		m.rematch = c.Rematch
	}
	for i := 0; err == nil && i < len(c.Requests); i++ {
		err = m.act(c.Requests[i])
	}
	m.allow(c)
	return err
}

// allow keeps the bots' thinking in a change off the clock of the turn after it.
func (m *match) allow(c change) {
	if c.Requests != nil && m.turnEnds != 0 && m.turnEnds == m.at.after(m.setup.TurnTime) {
		m.turnEnds += c.Took
	}
}

func (m *match) finished() bool { return m.stage == Ended || m.stage == Cancelled }

// act plays one action, and keeps the clocks and the count of misses.
func (m *match) act(req request) error {
	if m.stage != Playing && m.stage != Ended {
		return cmp.Or(m.calledOff(), ErrNotStarted)
	}
	turn, p := m.game.State().Turn(), m.sitterAt(req.Seat)
	if req.By == 0 { // as in version 1
		if req.By = variant.ByBot; p != nil {
			req.By = variant.ByPerson
		}
	}
	a, err := m.game.Apply(variant.Action{Number: req.Number, Seat: req.Seat, Kind: req.Kind, Move: req.Move, By: req.By, Reason: req.Reason})
	if err != nil {
		return err
	}
	switch {
	case p == nil || req.Kind == variant.EndAction:
	case req.By == variant.ByPerson:
		m.bringBack(p.Player)
	case req.By == variant.ByClock && !m.missed:
		p.misses++
		p.away, m.missed = p.misses == m.setup.Misses && !m.setup.Resign, true
	case req.By == variant.ByBot:
		m.missed = true
	}

	s := m.game.State()
	newTurn := s.Turn() != turn || slices.ContainsFunc(a.Events, func(e variant.Event) bool { return e.Kind == variant.TurnBegan })
	m.missed = m.missed && !newTurn
	if s.Phase() == variant.Over {
		m.stage, m.ending, m.turnEnds, m.gameEnds = Ended, req.Reason, 0, 0
	} else if newTurn || req.Seat == turn && s.Phase() == variant.Rolling {
		m.turnEnds = m.at.after(m.setup.TurnTime)
	}
	return nil
}

func (m *match) calledOff() error {
	if m.stage == Cancelled {
		return errSeedWithheld
	}
	return nil
}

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
	id         string // as it was spelled when the table was opened
	version    Version
	format     int // of its last change
	maxActions int
	lobbyTime  moment

	setup   Setup
	rules   variant.Rules // as it was opened; the game's may have fewer seats
	asked   string
	quick   int64
	secret  dice.Secret
	oldDice bool // play began before each seat had dice of its own

	opener, owner player
	kept          map[board.Seat]player
	people        []sitter // in the order that they sat down, which is that of their seeds
	named         []player // everyone who is in any of its changes
	reseatings    int
	bot           string // what the host's bot was called at the start

	stage   Stage
	game    *variant.Game
	ending  *variant.Reason // why it did not end in the usual way
	rematch string
	settled bool

	opened, at, ended moment // at is of the last change
	down              moment // the store's downtime that the deadlines allow for
	// The deadlines. lobbyEnds is for lapsing, and then for the seeds.
	turnEnds, gameEnds, lobbyEnds, waitEnds moment
	shownBy                                 moment // when every action will have been shown
	// missed says that the clock, or the bot of an absent person, has begun
	// this turn, and so plays the rest of it at once.
	missed bool
	// turnBegan says that the change being applied has started a turn's clock.
	turnBegan bool
}

// clone returns a match that may be changed.
func (m *match) clone() *match {
	c := *m
	c.people, c.named, c.kept = slices.Clone(m.people), slices.Clip(m.named), maps.Clone(m.kept)
	if m.game != nil {
		c.game = m.game.Clone()
	}
	return &c
}

// apply makes a change. After an error the match is of no use.
func (m *match) apply(c change) error {
	m.passTime(c)
	err := m.take(c.step)
	for i := 0; err == nil && i < len(c.Requests); i++ {
		_, err = m.act(c.Requests[i])
	}
	m.waitForBots(c)
	return err
}

// passTime begins a change. It gives back the time in which nobody could act.
func (m *match) passTime(c change) {
	m.at, m.turnBegan = max(m.at, c.At), false // the clocks of two processes may differ
	if c.Version == changeVersion {
		m.maxActions, m.lobbyTime, m.down = c.MaxActions, c.LobbyTime, c.Down
		// Earlier releases kept no keys to settle with, and version 1 no times.
		m.settled, m.opened = m.finished(), cmp.Or(m.opened, m.at)
		if m.finished() {
			m.ended = cmp.Or(m.ended, m.at)
		}
	}
	m.format = max(m.format, c.Version)
	*m = *m.postponed(max(c.Down-m.down, 0) + c.Pause)
	if m.down = max(m.down, c.Down); c.Version == changeVersion {
		m.touchLobby()
	}
}

// postponed returns the match with its deadlines later by d.
func (m *match) postponed(d moment) *match {
	if d <= 0 {
		return m
	}
	later := *m
	for _, deadline := range []*moment{&later.turnEnds, &later.gameEnds, &later.lobbyEnds, &later.waitEnds, &later.shownBy} {
		if *deadline != 0 {
			*deadline += d
		}
	}
	return &later
}

// waitForBots ends a change. It keeps the bots' thinking, and the showing of
// their moves, off the clock of the turn after them.
func (m *match) waitForBots(c change) {
	if c.Requests == nil {
		return
	}
	if m.shownBy = m.at + c.Shown; m.turnBegan && m.turnEnds != 0 {
		m.turnEnds += max(c.Took, c.Shown)
	}
}

// take has a step happen, or refuses it.
func (m *match) take(s step) (err error) {
	switch {
	case m.game == nil:
		err = m.open(s)
	case s.Person != nil:
		err = m.sit(*s.Person)
	case s.Rename != nil:
		err = m.rename(*s.Rename)
	case len(s.Move) == 2:
		err = m.move(s.Move[0], s.Move[1])
	case s.Unseat != nil:
		err = m.unseat(*s.Unseat)
	case s.Leave != "":
		err = m.leave(s.Leave)
	case s.Return != "":
		err = m.welcome(s.Return)
	case s.Erased != "":
		err = m.forget(s.Erased)
	case s.Start:
		err = m.start(cmp.Or(s.Bot, unnamedBot), s.Rules)
	case s.Reveal != "":
		err = m.reveal(s.Reveal)
	case s.Cancel:
		m.finish(Cancelled, cmp.Or(s.Why, reasonOf(errSeedWithheld)))
	case s.Rematch != "":
		m.rematch = s.Rematch
	case s.Settled:
		m.settled = true
	default:
		return nil
	}
	m.touchLobby()
	return err
}

// open sets the match up from its first change.
func (m *match) open(s step) (err error) {
	if s.Secret == nil {
		return errors.New("it has no secret")
	}
	if m.rules, err = variant.Parse(s.Rules); err != nil {
		return err
	}
	m.id, m.setup, m.secret, m.asked, m.quick = s.ID, *cmp.Or(s.Setup, new(Setup)), *s.Secret, s.Asked, s.Quick
	m.setup.Rules = cmp.Or(m.setup.Rules, s.Rules)
	m.stage, m.opened, m.opener, m.owner, m.kept = Open, m.at, s.Owner, s.Owner, maps.Clone(s.Kept)
	m.name(s.Owner)
	for _, who := range s.Kept {
		m.name(who)
	}
	return errors.Join(m.setup.check(m.rules), m.deal(m.rules))
}

// deal sets the game up afresh, with the people and the seeds so far.
func (m *match) deal(rules variant.Rules) error {
	var opts []variant.GameOption
	for _, key := range slices.Sorted(maps.Keys(m.setup.Tags)) {
		opts = append(opts, variant.WithTag(key, m.setup.Tags[key]))
	}
	pledge := dice.Pledge{Commitment: m.secret.Commitment(), PerSeat: !m.oldDice}
	for _, p := range m.people {
		opts, pledge.Seeds = append(opts, variant.WithPerson(p.Seat), variant.WithName(p.Seat, p.Name)), append(pledge.Seeds, p.Seed)
	}
	for _, seat := range rules.Seats() {
		if name := m.botAt(seat); name != "" {
			opts = append(opts, variant.WithBot(seat, name))
		}
	}
	source, err := pledge.Open(m.secret)
	if err != nil {
		return err
	}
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

func (m *match) finished() bool { return m.stage == Ended || m.stage == Cancelled }

func (m *match) finish(stage Stage, why *variant.Reason) {
	m.stage, m.ending, m.ended = stage, why, m.at
	m.turnEnds, m.gameEnds, m.lobbyEnds, m.waitEnds = 0, 0, 0, 0
}

// calledOff returns why the table was cancelled, if it was.
func (m *match) calledOff() error {
	if m.stage == Cancelled {
		return *m.ending
	}
	return nil
}

// act plays one action, and keeps the clocks and the count of misses.
func (m *match) act(req request) (variant.Action, error) {
	if m.stage != Playing && m.stage != Ended {
		return variant.Action{}, cmp.Or(m.calledOff(), ErrNotStarted)
	}
	turn, p := m.game.State().Turn(), m.sitterAt(req.Seat)
	if req.By == 0 { // as in version 1
		if req.By = variant.ByBot; p != nil {
			req.By = variant.ByPerson
		}
	}
	a, err := m.game.Apply(variant.Action{Number: req.Number, Seat: req.Seat, Kind: req.Kind, Move: req.Move, By: req.By, Reason: req.Reason})
	if err != nil {
		return a, err
	}
	switch {
	case p == nil || req.Kind == variant.EndAction:
	case req.By == variant.ByPerson:
		p.acted = true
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
		m.finish(Ended, req.Reason)
	} else if newTurn || req.Seat == turn && s.Phase() == variant.Rolling {
		m.beginTurn()
	}
	return a, nil
}

func (m *match) beginTurn() { m.turnEnds, m.turnBegan = m.at.after(m.setup.TurnTime), true }

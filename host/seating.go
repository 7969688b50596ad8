package host

import (
	"cmp"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// A sitter is a person in one seat.
type sitter struct {
	Seat board.Seat `json:"seat"`
	Name string     `json:"name,omitempty"`
	// Seed is set by a reveal. Up to version 2 it could be given at once.
	Seed       string           `json:"seed,omitempty"`
	Commitment *dice.Commitment `json:"commitment,omitempty"`
	Player     player           `json:"tokenHash"`
	Key        string           `json:"key,omitempty"` // unless they are a guest

	misses int // in a row
	away   bool
	acted  bool
	late   bool // they took over from a bot in play, and so have no seed
	erased bool
}

// sealed reports whether the seat's seed has yet to be revealed.
func (p sitter) sealed() bool { return p.Commitment != nil && p.Seed == "" }

const (
	maxSeed       = 256
	revealTime    = minute
	maxReseatings = 1000 // so that coming and going cannot fill the store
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

func (m *match) seatsWhere(f func(board.Seat) bool) (seats []board.Seat) {
	for _, seat := range m.game.Rules().Seats() {
		if f(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// empty reports whether a seat has neither a person nor a bot.
func (m *match) empty(seat board.Seat) bool { return m.sitterAt(seat) == nil && m.botAt(seat) == "" }

// free reports whether a seat is empty, and kept for nobody.
func (m *match) free(seat board.Seat) bool { return m.empty(seat) && m.kept[seat] == "" }

// keptFor returns the seats that wait for a person.
func (m *match) keptFor(who player) []board.Seat {
	return m.seatsWhere(func(seat board.Seat) bool {
		return m.stage == Open && who != "" && m.kept[seat] == who && m.sitterAt(seat) == nil
	})
}

func (m *match) name(who player) {
	if who != "" && !slices.Contains(m.named, who) {
		m.named = append(m.named, who)
	}
}

func (m *match) checkSeated(who player) error {
	if m.seatsOf(who) == nil {
		return ErrNotSeated
	}
	return nil
}

func (m *match) checkOpen() error {
	if m.stage != Open {
		return cmp.Or(m.calledOff(), ErrStarted)
	}
	return nil
}

// checkVacant says why a person may not take a seat.
func (m *match) checkVacant(seat board.Seat, who player) error {
	takesOver := m.stage == Playing && m.setup.TakeOver && m.seatsOf(who) == nil
	switch err := checkSeat(m.game.Rules(), seat); {
	case m.stage != Open && !takesOver:
		return m.checkOpen()
	case err != nil:
		return invalid(err)
	case m.sitterAt(seat) != nil || m.botAt(seat) != "" && !m.setup.TakeOver || m.game.State().Rank(seat) != 0:
		return ErrSeatTaken
	case m.stage == Open && cmp.Or(m.kept[seat], who) != who:
		return variant.Because(ErrSeatTaken, "the seat is kept for its player in the last game", "case", "kept")
	}
	return nil
}

// anySeat picks a seat for a person: one that is kept for them, or else a free
// one, or else a bot's.
func (m *match) anySeat(who player) (board.Seat, error) {
	for _, seat := range slices.Concat(m.keptFor(who), m.seatsWhere(m.free), m.game.Rules().Seats()) {
		if m.checkVacant(seat, who) == nil {
			return seat, nil
		}
	}
	return board.NoSeat, cmp.Or(m.checkOpen(), errNoFreeSeat)
}

func (m *match) sit(p sitter) error {
	if err := m.checkVacant(p.Seat, p.Player); err != nil {
		return err
	}
	m.name(p.Player)
	if m.stage == Playing {
		p.late, p.Commitment = true, nil
		if m.people = append(m.people, p); m.game.State().Turn() == p.Seat {
			m.beginTurn()
		}
		return invalid(m.game.Set(variant.WithPerson(p.Seat), variant.WithName(p.Seat, p.Name)))
	}
	if p.Commitment != nil && *p.Commitment == dice.CommitTo("") {
		return invalidf("the commitment is to an empty seed")
	}
	m.people = append(m.people, p)
	return m.reseated()
}

// reseated follows every change to the seats of an open table.
func (m *match) reseated() error {
	if len(m.people) == 0 {
		m.waitEnds = 0
	} else {
		m.owner = cmp.Or(m.owner, m.people[0].Player)
		m.waitEnds = cmp.Or(m.waitEnds, m.at.after(m.setup.WaitTime))
	}
	return m.deal(m.game.Rules())
}

// touchLobby starts an open table's time to lapse afresh.
func (m *match) touchLobby() {
	if m.stage == Open && m.lobbyTime != 0 {
		m.lobbyEnds = m.at + m.lobbyTime
	}
}

func (m *match) countReseating() error {
	if m.reseatings++; m.reseatings > maxReseatings {
		return errRestless
	}
	return nil
}

// rename names one seat of a person, or with board.NoSeat all of them.
func (m *match) rename(to sitter) error {
	for i, p := range m.people {
		if p.Player == to.Player && (to.Seat == board.NoSeat || to.Seat == p.Seat) {
			m.people[i].Name = to.Name
		}
	}
	return cmp.Or(m.checkOpen(), m.countReseating(), m.reseated())
}

func (m *match) move(from, to board.Seat) error {
	p := m.sitterAt(from)
	if p == nil {
		return ErrNotSeated
	}
	if err := cmp.Or(m.checkOpen(), m.checkVacant(to, p.Player), m.countReseating()); err != nil {
		return err
	}
	p.Seat = to
	delete(m.kept, from)
	return m.reseated()
}

// unseat frees a seat, whether it is taken or kept.
func (m *match) unseat(seat board.Seat) error {
	m.people = slices.DeleteFunc(m.people, func(p sitter) bool { return p.Seat == seat })
	delete(m.kept, seat)
	return cmp.Or(m.checkOpen(), m.countReseating(), m.reseated())
}

func (m *match) leave(who player) error {
	if m.stage != Open || m.owner != who {
		if err := m.checkSeated(who); err != nil {
			return err
		}
	}
	return cmp.Or(m.countReseating(), m.depart(who))
}

// depart frees a person's seats, or once they are settled has the bot take over.
func (m *match) depart(who player) error {
	if m.stage != Open {
		for _, seat := range m.seatsOf(who) {
			m.sitterAt(seat).away = true
		}
		return nil
	}
	if m.owner == who {
		m.owner = ""
	}
	m.people = slices.DeleteFunc(m.people, func(p sitter) bool { return p.Player == who })
	return m.reseated()
}

// forget lets go of a person who was erased, and so cannot come back.
func (m *match) forget(who player) error {
	m.named = slices.DeleteFunc(slices.Clone(m.named), func(p player) bool { return p == who })
	maps.DeleteFunc(m.kept, func(_ board.Seat, p player) bool { return p == who })
	for _, seat := range m.seatsOf(who) {
		m.sitterAt(seat).erased = true
	}
	if m.finished() {
		return nil
	}
	return m.depart(who)
}

func (m *match) isAway(who player) bool {
	return slices.ContainsFunc(m.people, func(p sitter) bool { return p.Player == who && p.away })
}

// welcome gives a person their seats back, with a whole turn's time.
func (m *match) welcome(who player) error {
	if p := m.sitterAt(m.game.State().Turn()); m.stage == Playing && p != nil && p.Player == who && p.away {
		m.beginTurn()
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

// start settles the seats, and with them the list of commitments. A text is
// for rules with fewer seats.
func (m *match) start(bot, text string) (err error) {
	rules := m.rules
	if text != "" {
		rules, err = variant.Parse(text)
	}
	if err = cmp.Or(m.checkOpen(), err); err != nil {
		return err
	}
	m.stage, m.bot, m.lobbyEnds, m.waitEnds = Revealing, bot, m.at+revealTime, 0
	return m.beginOnceRevealed(rules)
}

// reveal opens every commitment that is to the seed.
func (m *match) reveal(seed string) error {
	switch {
	case m.stage != Revealing:
		return cmp.Or(m.calledOff(), variant.Because(ErrNotStarted, "a seed is revealed only after the start", "case", "seed"))
	case len(seed) > maxSeed || !utf8.ValidString(seed):
		return invalidf("a seed is UTF-8, and has at most %d bytes", maxSeed)
	}
	for i := range m.people {
		if p := &m.people[i]; p.sealed() && *p.Commitment == dice.CommitTo(seed) {
			p.Seed = seed
		}
	}
	return m.beginOnceRevealed(m.game.Rules())
}

// beginOnceRevealed never goes on without a seed. If it did, the last player to
// reveal could choose between two sets of rolls.
func (m *match) beginOnceRevealed(rules variant.Rules) error {
	if !slices.ContainsFunc(m.people, sitter.sealed) {
		m.stage, m.lobbyEnds, m.gameEnds, m.oldDice = Playing, 0, m.at.after(m.setup.GameTime), m.format < 3
		m.beginTurn()
	}
	return m.deal(rules)
}

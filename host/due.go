package host

import (
	"slices"

	"github.com/homeward-go/homeward/variant"
)

// due returns what a match in play does next without a person. An action with
// no Kind is a roll or a move, for a bot to choose. It reports false if the
// match waits.
func (m *match) due(now moment) (variant.Action, bool) {
	if m.stage != Playing {
		return variant.Action{}, false
	}
	r, s := m.game.Rules(), m.game.State()
	by := func(actor variant.Actor, kind variant.ActionKind) (variant.Action, bool) {
		return variant.Action{Seat: s.Turn(), Kind: kind, By: actor}, true
	}
	p, late := m.sitterAt(s.Turn()), m.missed || m.turnEnds.reached(now)
	switch {
	case m.gameEnds.reached(now):
		return ending(errOutOfTime, variant.ByClock), true
	case m.game.Number() >= m.maxActions:
		return ending(errOutOfActions, variant.ByHost), true
	case r.Stuck(s):
		return ending(variant.ErrStuck, variant.ByHost), true
	case p == nil:
		return by(variant.ByBot, 0)
	case p.away && (late || m.attended()):
		return by(variant.ByBot, 0)
	case p.away:
		// With nobody to keep waiting, the game goes at the clock's pace, so
		// that whoever comes back still finds one.
	case !m.missed && m.setup.OnlyMove && forced(r, s):
		return by(variant.ByHost, 0)
	case late && !m.missed && m.setup.Resign && p.misses+1 >= m.setup.Misses:
		return by(variant.ByClock, variant.ResignAction)
	case late && m.setup.PassOnMiss:
		return by(variant.ByClock, variant.PassAction)
	case late:
		return by(variant.ByClock, 0)
	}
	return variant.Action{}, false
}

// attended reports whether someone who is still in the game is at the table.
func (m *match) attended() bool {
	return slices.ContainsFunc(m.people, func(p sitter) bool { return !p.away && m.game.State().Rank(p.Seat) == 0 })
}

// abandoned reports whether people were playing, and none of them still is.
func (m *match) abandoned() bool {
	return len(m.people) > 0 && !slices.ContainsFunc(m.people, func(p sitter) bool {
		return !p.away && p.misses < 2 && m.game.State().Rank(p.Seat) == 0
	})
}

// startsItself reports whether an open table is to start without being asked.
func (m *match) startsItself() bool {
	return m.stage == Open && len(m.people) > 0 && (m.waitEnds.reached(m.at) || m.setup.StartWhenFull && m.seatsWhere(m.empty) == nil)
}

// ready reports whether the match has something to do that waits for no deadline.
func (m *match) ready() bool {
	_, due := m.due(m.at)
	return due || m.startsItself()
}

// deadline returns the next deadline, or none.
func (m *match) deadline() moment { return earliest(m.turnEnds, m.gameEnds, m.lobbyEnds, m.waitEnds) }

// wakes returns when the match next has something to do by itself, or none.
func (m *match) wakes() moment {
	if m.ready() {
		return max(m.at, 1)
	}
	return m.deadline()
}

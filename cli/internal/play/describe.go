package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/locale"
	"github.com/homeward-go/homeward/variant"
)

// describe says what a move would do, as in "R2 by 4: 13 → 33, flies, captures blue".
func (s *session) describe(m variant.Move) string {
	v := s.voice()
	parts := []string{v.move(m)}
	events, _ := s.Game.Preview(m) // the move is one of the game's own
	if s.forks(m) {
		parts = append(parts, v.way(events))
	}
	// How the token of an offer sets out is what the offer's name says.
	if i := slices.IndexFunc(events, func(e variant.Event) bool { return e.Path() != nil && isAbout(e, m) }); i >= 0 && m.Offer() != "" {
		events = slices.Delete(events, i, i+1)
	}
	for _, e := range events {
		if effect := v.effect(e, m); effect != "" && !slices.Contains(parts, effect) {
			parts = append(parts, effect)
		}
	}
	return v.join(parts)
}

func isAbout(e variant.Event, m variant.Move) bool { return e.Seat == m.Seat() && e.Token == m.Token() }

// effect words what a move would do, besides getting there.
func (v voice) effect(e variant.Event, m variant.Move) string {
	switch token := tokenLabel(e.Seat, e.Token); {
	case e.Carried:
		return v.say("effect.carried", "token", token)
	case e.Kind == variant.Bonus && !e.Counts.At(0).IsBonus():
		return v.say("effect.rest", "steps", strconv.Itoa(e.Counts.At(0).Steps()))
	case e.Path() != nil && e.Kind != variant.Captured && !isAbout(e, m):
		return v.say("effect.other", "token", token, "from", v.place(e.From), "to", v.place(e.To))
	}
	switch e.Kind {
	case variant.Chose, variant.Entered, variant.Stepped, variant.CountsLost, variant.RollAgain, variant.TurnBegan:
		return ""
	}
	key := "effect." + locale.Key(e.Kind)
	if effect := v.say(key, "seat", e.Seat.String(), "steps", strconv.Itoa(e.Counts.At(0).Steps())); effect != "play."+string(key) {
		return effect
	}
	return v.Event(e) // a kind that a rule has added
}

// forks reports whether a move's token and count have another way to go.
func (s *session) forks(m variant.Move) bool {
	return slices.ContainsFunc(s.Game.Moves(), func(other variant.Move) bool {
		return other != m && other.Token() == m.Token() && other.Counts() == m.Counts() && other.Offer() == m.Offer() && pickOf(other) == pickOf(m)
	})
}

// way names one way of a fork by the places that its steps pass.
func (v voice) way(events []variant.Event) string {
	var places []string
	for _, e := range events {
		if e.Kind == variant.Stepped && !e.Carried {
			for _, place := range e.Path() {
				places = append(places, v.place(place))
			}
		}
	}
	if places == nil {
		return v.say("forks")
	}
	return v.say("forks.way", "places", strings.Join(places, " "))
}

func (v voice) move(m variant.Move) string {
	key := locale.Key("move")
	switch {
	case m.Token() < 0:
		return v.offer(m)
	case m.Counts().Len() == 0:
		key = "move.free"
	case m.Offer() != "":
		key = "move.offer"
	}
	return v.say(key, "token", tokenLabel(m.Seat(), m.Token()), "counts", strings.Join(v.counts(m.Counts()), "+"),
		"offer", v.offer(m), "from", v.place(m.From()), "to", v.place(m.To()))
}

// offer names the offer that a move takes, if any, with what is picked for it.
func (v voice) offer(m variant.Move) string {
	for _, o := range v.Rules.Offers() {
		switch seat, _ := m.Target(); {
		case o.Name() != m.Offer():
		case o.Pick() == variant.PickSeat:
			return v.say("picked", "offer", v.Offer(o), "pick", v.Seat(seat))
		case pickOf(m) != "":
			return v.say("picked", "offer", v.Offer(o), "pick", pickOf(m))
		default:
			return v.Offer(o)
		}
	}
	return ""
}

// pickOf returns the steps or the rival's token that a move picks for its offer, or "".
func pickOf(m variant.Move) string {
	if seat, token := m.Target(); token >= 0 {
		return tokenLabel(seat, token)
	}
	if m.PickedSteps() > 0 {
		return strconv.Itoa(m.PickedSteps())
	}
	return ""
}

// tokenLabel names a token as the board's picture does.
func tokenLabel(seat board.Seat, token int) string {
	return fmt.Sprintf("%s%d", strings.ToUpper(seat.String()[:1]), token+1)
}

func (v voice) counts(counts variant.Counts) []string {
	labels := make([]string, counts.Len())
	for i := range labels {
		if labels[i] = strconv.Itoa(counts.At(i).Steps()); counts.At(i).IsBonus() {
			labels[i] = v.say("bonus", "steps", labels[i])
		}
	}
	return labels
}

func (v voice) place(p board.Place) string {
	if p == board.Yard {
		return v.say("yard")
	}
	return p.String()
}

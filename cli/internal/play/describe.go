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
	for _, e := range events {
		if effect := v.effect(e); effect != "" && !slices.Contains(parts, effect) {
			parts = append(parts, effect)
		}
	}
	return v.join(parts)
}

// effect words what a move would do, besides getting there.
func (v voice) effect(e variant.Event) string {
	if e.Carried {
		return v.say("effect.carried", "token", tokenLabel(e.Seat, e.Token))
	}
	switch e.Kind {
	case variant.Entered, variant.Stepped, variant.CountsLost, variant.RollAgain, variant.TurnBegan:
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
		return other != m && other.Token() == m.Token() && other.Counts() == m.Counts()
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
	return v.say("move", "token", tokenLabel(m.Seat(), m.Token()), "counts", strings.Join(v.counts(m.Counts()), "+"), "from", v.place(m.From()), "to", v.place(m.To()))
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

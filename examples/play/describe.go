package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// effects words what a move would do, besides getting there.
var effects = map[variant.EventKind]string{
	variant.Entered: "", variant.Stepped: "", variant.CountsLost: "", variant.RollAgain: "", variant.TurnBegan: "",
	variant.Bounced: "bounces", variant.Slipped: "slips", variant.Jumped: "jumps", variant.Flew: "flies",
	variant.SentBack: "is sent back", variant.CameHome: "comes home", variant.Finished: "finishes",
	variant.TurnLost: "loses the turn", variant.Scored: "ends the game on score", variant.Won: "wins",
}

// describe says what a move would do, as in "R2 by 4: 13 → 33, flies, captures blue".
func (s *session) describe(m variant.Move) string {
	parts := []string{moveLabel(m)}
	events, _ := s.Game.Preview(m) // the move is one of the game's own
	if s.forks(m) {
		parts = append(parts, wayOf(events))
	}
	for _, e := range events {
		effect, known := effects[e.Kind]
		switch {
		case e.Carried:
			effect = "carries " + tokenLabel(e.Seat, e.Token)
		case e.Kind == variant.Captured:
			effect = "captures " + e.Seat.String()
		case e.Kind == variant.Bonus:
			effect = fmt.Sprintf("earns %d", e.Counts.At(0).Steps())
		case !known:
			effect = string(e.Kind)
		}
		if effect != "" && !slices.Contains(parts, effect) {
			parts = append(parts, effect)
		}
	}
	return strings.Join(parts, ", ")
}

// forks reports whether a move's token and count have another way to go.
func (s *session) forks(m variant.Move) bool {
	return slices.ContainsFunc(s.Game.Moves(), func(other variant.Move) bool {
		return other != m && other.Token() == m.Token() && other.Counts() == m.Counts()
	})
}

// wayOf names one way of a fork by the places that its steps pass.
func wayOf(events []variant.Event) string {
	var places []string
	for _, e := range events {
		if e.Kind == variant.Stepped && !e.Carried {
			for _, place := range e.Path() {
				places = append(places, placeLabel(place))
			}
		}
	}
	if places == nil {
		return "forks"
	}
	return "forks by way of " + strings.Join(places, " ")
}

func moveLabel(m variant.Move) string {
	return fmt.Sprintf("%s by %s: %s → %s", tokenLabel(m.Seat(), m.Token()), countsLabel(m.Counts(), "+"), placeLabel(m.From()), placeLabel(m.To()))
}

// tokenLabel names a token as the board's picture does.
func tokenLabel(seat board.Seat, token int) string {
	return fmt.Sprintf("%s%d", strings.ToUpper(seat.String()[:1]), token+1)
}

func countsLabel(counts variant.Counts, separator string) string {
	labels := make([]string, counts.Len())
	for i := range labels {
		if labels[i] = fmt.Sprint(counts.At(i).Steps()); counts.At(i).IsBonus() {
			labels[i] = "bonus " + labels[i]
		}
	}
	return strings.Join(labels, separator)
}

func placeLabel(p board.Place) string {
	if p == board.Yard {
		return "yard"
	}
	return p.String()
}

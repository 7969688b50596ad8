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
	variant.TurnLost: "loses the turn", variant.Won: "wins",
}

// describe says what a move would do, as in "R2 by 4: 13 → 33, flies, captures blue".
func (s *session) describe(m variant.Move) string {
	parts := []string{moveLabel(m)}
	events, _ := s.Game.Preview(m) // the move is one of the game's own
	for _, e := range events {
		effect, known := effects[e.Kind]
		switch {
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

// moveLabel names the token as the board's picture does.
func moveLabel(m variant.Move) string {
	return fmt.Sprintf("%s%d by %s: %s → %s", strings.ToUpper(m.Seat().String()[:1]), m.Token()+1,
		countsLabel(m.Counts(), "+"), placeLabel(m.From()), placeLabel(m.To()))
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

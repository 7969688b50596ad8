package guide

import (
	"errors"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A Refusal says why a token has no move, and where it is barred if it is.
type Refusal struct {
	Seat    board.Seat       `json:"seat"`
	Token   int              `json:"token"`
	Reasons []variant.Reason `json:"reasons"`
	// Place is one at which the token's own route has that cell.
	Place *board.Place `json:"place,omitempty"`
}

// Refusals has an entry for every token of the game that cannot move now.
func Refusals(g *variant.Game) []Refusal {
	r, choices, refusals := g.Rules(), g.View().Choices, []Refusal{}
	for _, seat := range r.Seats() {
		for token := range r.Tokens() {
			if reasons := reasonsAgainst(g, choices, seat, token); reasons != nil {
				refusals = append(refusals, newRefusal(r.Board(), seat, token, reasons...))
			}
		}
	}
	return refusals
}

// reasonsAgainst gathers the reason against each count. It is nil if the token can move.
func reasonsAgainst(g *variant.Game, choices []variant.ChoiceView, seat board.Seat, token int) (reasons []variant.Reason) {
	for _, choice := range choices {
		switch {
		case choice.Seat != seat || choice.Token != token:
		case choice.Reason == nil:
			return nil
		default:
			reasons = append(reasons, *choice.Reason)
		}
	}
	if reasons == nil { // it is not this token's moment, whatever the count
		var reason variant.Reason
		_, err := g.Find(seat, token, variant.Counts{})
		errors.As(err, &reason)
		reasons = append(reasons, reason)
	}
	return reasons
}

func newRefusal(b *board.Board, seat board.Seat, token int, reasons ...variant.Reason) Refusal {
	why := Refusal{Seat: seat, Token: token}
	for _, reason := range reasons {
		if !slices.ContainsFunc(why.Reasons, func(other variant.Reason) bool { return other.Text == reason.Text }) {
			why.Reasons = append(why.Reasons, reason)
		}
		if place, ok := b.Place(seat, reason.Cell); ok {
			why.Place = &place
		}
	}
	return why
}

package engine

import (
	"errors"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/variant"
)

// A view adds to the library's what this page needs to draw a game.
type view struct {
	variant.View
	Preset string `json:"preset"`
	// Chosen is the rule text that starts from that preset. The shortest may start from another.
	Chosen   string                    `json:"chosen"`
	Partners map[board.Seat]board.Seat `json:"partners"`
	Tokens   []svg.Token               `json:"tokens"`
	Refusals []refusal                 `json:"refusals"`
	// Waiting says that a person at this device has to roll or move.
	Waiting bool `json:"waiting"`
	// Undoable and Redoable are about what a person chose, with all that followed.
	Undoable bool `json:"undoable"`
	Redoable bool `json:"redoable"`
}

// A refusal says why a token has no move, and where it is barred if it is.
type refusal struct {
	Seat  board.Seat `json:"seat"`
	Token int        `json:"token"`
	Text  string     `json:"text"`
	// Place is one at which the token's own route has that cell.
	Place *board.Place `json:"place,omitempty"`
}

func (s *session) view() view {
	r := s.Game.Rules()
	v := view{
		View: s.Game.View(), Preset: r.Preset().Name, Partners: partners(r),
		Tokens:  svg.Tokens(r, s.Game.State()),
		Waiting: s.Waiting(), Undoable: s.CanUndo(), Redoable: s.CanRedo(),
	}
	v.Chosen, _ = r.FullText() // rules that were read from a text have one
	for _, token := range v.Tokens {
		if why, ok := s.refusalOf(token, v.Choices); ok {
			v.Refusals = append(v.Refusals, why)
		}
	}
	return v
}

func partners(r variant.Rules) map[board.Seat]board.Seat {
	of := map[board.Seat]board.Seat{}
	for _, seat := range r.Seats() {
		if partner, ok := r.Partner(seat); ok {
			of[seat] = partner
		}
	}
	return of
}

// refusalOf gathers the reasons against each count. It reports false if the token can move.
func (s *session) refusalOf(token svg.Token, choices []variant.ChoiceView) (refusal, bool) {
	var reasons []variant.Reason
	for _, choice := range choices {
		switch {
		case choice.Seat != token.Seat || choice.Token != token.Index:
		case choice.Reason == nil:
			return refusal{}, false
		default:
			reasons = append(reasons, *choice.Reason)
		}
	}
	if reasons == nil { // it is not this token's moment, whatever the count
		var reason variant.Reason
		_, err := s.Game.Find(token.Seat, token.Index, variant.Counts{})
		errors.As(err, &reason)
		reasons = append(reasons, reason)
	}
	return newRefusal(s.Game.Rules().Board(), token.Seat, token.Index, reasons...), true
}

func newRefusal(b *board.Board, seat board.Seat, token int, reasons ...variant.Reason) refusal {
	why := refusal{Seat: seat, Token: token}
	var texts []string
	for _, reason := range reasons {
		if !slices.Contains(texts, reason.Text) {
			texts = append(texts, reason.Text)
		}
		if place, ok := b.Place(seat, reason.Cell); ok {
			why.Place = &place
		}
	}
	why.Text = strings.Join(texts, "; ")
	return why
}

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
	Preset   string                    `json:"preset"`
	Dice     int                       `json:"dice"`
	Partners map[board.Seat]board.Seat `json:"partners"`
	Tokens   []svg.Token               `json:"tokens"`
	Refusals []refusal                 `json:"refusals"`
	// Undoable says that a person has chosen something that can be taken back.
	Undoable bool `json:"undoable"`
}

// A refusal says why a token has no move, and where it is barred if it is.
type refusal struct {
	Seat  board.Seat `json:"seat"`
	Token int        `json:"token"`
	Text  string     `json:"text"`
	// Place is on the token's own route.
	Place *board.Place `json:"place,omitempty"`
}

func (s *session) view() view {
	r := s.game.Rules()
	v := view{
		View: s.game.View(), Preset: r.Preset().Name, Dice: r.Dice().N, Partners: map[board.Seat]board.Seat{},
		Tokens: svg.Tokens(r, s.game.State()), Undoable: slices.Contains(s.byHand, true),
	}
	for _, seat := range r.Seats() {
		if partner, ok := r.Partner(seat); ok {
			v.Partners[seat] = partner
		}
	}
	for _, token := range v.Tokens {
		if why, ok := s.refusalOf(token, v.Choices); ok {
			v.Refusals = append(v.Refusals, why)
		}
	}
	return v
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
		_, err := s.game.Find(token.Seat, token.Index, variant.Counts{})
		errors.As(err, &reason)
		reasons = append(reasons, reason)
	}
	why := refusal{Seat: token.Seat, Token: token.Index}
	var texts []string
	for _, reason := range reasons {
		if !slices.Contains(texts, reason.Text) {
			texts = append(texts, reason.Text)
		}
		if place, ok := s.game.Rules().Board().Place(token.Seat, reason.Cell); ok {
			why.Place = &place
		}
	}
	why.Text = strings.Join(texts, "; ")
	return why, true
}

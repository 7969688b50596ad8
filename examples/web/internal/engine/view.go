package engine

import (
	"errors"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/variant"
)

// A view is how a game stands, and what a person may do in it.
type view struct {
	Preset   string        `json:"preset"`
	Rules    string        `json:"rules"`
	Phase    variant.Phase `json:"phase"`
	Turn     board.Seat    `json:"turn"`
	Mover    board.Seat    `json:"mover"`
	Faces    []int         `json:"faces"`
	Counts   []int         `json:"counts"`
	Rolls    int           `json:"rolls"`
	Each     int           `json:"each"` // tokens of a seat
	Seats    []standing    `json:"seats"`
	Tokens   []svg.Token   `json:"tokens"`
	Undoable bool          `json:"undoable"`
	// Only is the move to play if there is no other.
	Only     variant.Move `json:"only"`
	Moves    []preview    `json:"moves"`
	Refusals []refusal    `json:"refusals"`
}

type standing struct {
	Seat    board.Seat  `json:"seat"`
	Partner *board.Seat `json:"partner,omitempty"`
	Home    int         `json:"home"`
	Rolls   int         `json:"rolls"`
	Rank    int         `json:"rank"`
	Won     bool        `json:"won"`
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
	r, state, public := s.game.Rules(), s.game.State(), s.game.View()
	v := view{
		Preset: r.Preset().Name, Rules: public.Rules, Phase: public.Phase, Turn: public.Turn, Mover: state.Mover(),
		Faces: facesOf(public.Roll), Counts: stepsOf(public.Counts), Rolls: public.Rolls, Each: r.Tokens(),
		Tokens: svg.Tokens(r, state), Undoable: slices.Contains(s.byHand, true), Moves: []preview{},
	}
	if len(v.Faces) == 0 {
		v.Faces = facesOf(r.Dice().Roll(r.Dice().Ways() - 1)) // the highest, as on the lid of a box
	}
	if len(public.Moves) == 1 {
		v.Only = public.Moves[0]
	}
	for _, seat := range public.Seats {
		entry := standing{Seat: seat.Seat, Home: seat.Home, Rolls: s.rolls[seat.Seat], Rank: seat.Rank, Won: state.Won(seat.Seat)}
		if partner, ok := r.Partner(seat.Seat); ok {
			entry.Partner = &partner
		}
		v.Seats = append(v.Seats, entry)
	}
	for _, choice := range public.Choices {
		if choice.Reason == nil {
			move := previewOf(r, state, choice.Move)
			move.Twin = !slices.Contains(public.Moves, choice.Move)
			v.Moves = append(v.Moves, move)
		}
	}
	for _, token := range v.Tokens {
		if why, ok := s.refusalOf(token, public.Choices); ok {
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

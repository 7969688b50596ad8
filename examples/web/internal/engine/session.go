package engine

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/variant"
)

// loggedActions is how far back the log reaches when a game is shown afresh.
const loggedActions = 400

// A session is a game and who plays it.
type session struct{ host.Local }

// An update is what happened, and how the game stands after it.
type update struct {
	Events  []variant.Event `json:"events,omitempty"`
	View    view            `json:"view"`
	Record  string          `json:"record"`
	Scenery *scenery        `json:"scenery,omitempty"`
}

// begin starts a game of the request's rules, or else goes on with its record.
func begin(req request) (*session, error) {
	g, err := load(req)
	if err != nil {
		return nil, err
	}
	return &session{host.Local{Game: g, Bots: req.Players.bots(), OnlyMove: true}}, req.Players.seat(g)
}

func load(req request) (*variant.Game, error) {
	if req.Rules == "" {
		return variant.Load(strings.NewReader(req.Record))
	}
	r, err := variant.Parse(req.Rules)
	if err != nil {
		return nil, err
	}
	// The record keeps the seed, so reloading the page cannot change a roll.
	return variant.NewGame(r, variant.WithDice(dice.Seeded(rand.Uint64())))
}

// look returns all that it takes to show the game afresh.
func (s *session) look(theme svg.Theme) (update, error) {
	var recent [][]variant.Event
	for action := range s.Game.Actions() {
		recent = append(recent[max(0, len(recent)-loggedActions):], action.Events)
	}
	u, err := s.update(slices.Concat(recent...))
	u.Scenery = newScenery(s.Game.Rules(), theme)
	return u, err
}

func (s *session) update(events []variant.Event) (update, error) {
	record, err := s.Game.MarshalText()
	return update{Events: events, View: s.view(), Record: string(record)}, err
}

// do rolls or moves for the person whose turn it is.
func (s *session) do(kind variant.ActionKind, m variant.Move) (update, error) {
	return s.act(func() (variant.Action, error) {
		return s.Game.Do(variant.Request{Number: s.Game.Number() + 1, Seat: s.Game.State().Turn(), Kind: kind, Move: m})
	})
}

// step plays one action that needs no person.
func (s *session) step() (update, error) {
	return s.act(func() (variant.Action, error) { return s.Step(context.Background()) })
}

func (s *session) act(action func() (variant.Action, error)) (update, error) {
	done, err := action()
	if errors.Is(err, dice.ErrScriptEnded) || errors.Is(err, dice.ErrSealed) {
		// A record from elsewhere may have no more rolls to give.
		if err = s.changeDice(); err == nil {
			done, err = action()
		}
	}
	if err != nil {
		return update{}, err
	}
	return s.update(done.Events)
}

func (s *session) changeDice() error {
	record, err := s.Game.MarshalText()
	if err != nil {
		return err
	}
	g, err := variant.Load(bytes.NewReader(record), variant.WithDice(dice.Crypto()))
	if err == nil {
		s.Game = g
	}
	return err
}

var errNoMove = errors.New("there is no move to choose")

// hint asks the judge of the review, so that following it is never marked an error.
func (s *session) hint() (variant.Move, error) {
	ranked, err := ai.Analyst{}.Rank(context.Background(), s.Game.Rules(), s.Game.State())
	if len(ranked) == 0 {
		return variant.Move{}, cmp.Or(err, errNoMove)
	}
	return ranked[0].Move, err
}

func (s *session) undo(theme svg.Theme) (update, error) {
	if err := s.Undo(); err != nil {
		return update{}, err
	}
	return s.look(theme)
}

func (s *session) redo(theme svg.Theme) (update, error) {
	if _, err := s.Redo(); err != nil {
		return update{}, err
	}
	return s.look(theme)
}

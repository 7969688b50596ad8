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
	"github.com/homeward-go/homeward/variant"
)

// loggedActions is how far back the log reaches when a game is shown afresh.
const loggedActions = 400

// A session is a game and who plays it.
type session struct {
	game    *variant.Game
	players players
	// byHand says of each action whether a person chose it. The page plays an
	// only move by itself, so undoing just that would change nothing.
	byHand []bool
}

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
	if err == nil {
		g, err = reload(g, req.Players.names(g.Rules().Seats())...)
	}
	return &session{game: g, players: req.Players}, err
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

// reload returns the same game with other options.
func reload(g *variant.Game, opts ...variant.GameOption) (*variant.Game, error) {
	record, err := g.MarshalText()
	if err != nil {
		return nil, err
	}
	return variant.Load(bytes.NewReader(record), opts...)
}

// look returns all that it takes to show the game afresh.
func (s *session) look(theme svg.Theme) (update, error) {
	s.byHand = nil
	var recent [][]variant.Event
	for action := range s.game.Actions() {
		s.note(action)
		recent = append(recent[max(0, len(recent)-loggedActions):], action.Events)
	}
	u, err := s.update(slices.Concat(recent...))
	u.Scenery = newScenery(s.game.Rules(), theme)
	return u, err
}

func (s *session) note(a variant.Action) {
	forced := a.Kind == variant.MoveAction && len(s.game.Rules().AppendMoves(nil, a.Before)) == 1
	s.byHand = append(s.byHand, s.players[a.Seat].isPerson() && !forced)
}

func (s *session) update(events []variant.Event) (update, error) {
	record, err := s.game.MarshalText()
	return update{Events: events, View: s.view(), Record: string(record)}, err
}

// do rolls or moves for the seat whose turn it is.
func (s *session) do(kind variant.ActionKind, m variant.Move) (update, error) {
	action, err := s.game.Do(variant.Request{Number: s.game.Number() + 1, Seat: s.game.State().Turn(), Kind: kind, Move: m})
	if err != nil {
		return update{}, err
	}
	s.note(action)
	return s.update(action.Events)
}

func (s *session) roll() (update, error) {
	u, err := s.do(variant.RollAction, variant.Move{})
	if errors.Is(err, dice.ErrScriptEnded) || errors.Is(err, dice.ErrSealed) {
		// A record from elsewhere may have no more rolls to give.
		g, err := reload(s.game, variant.WithDice(dice.Crypto()))
		if err != nil {
			return update{}, err
		}
		s.game = g
		return s.roll()
	}
	return u, err
}

func (s *session) move(m variant.Move) (update, error) { return s.do(variant.MoveAction, m) }

var errNoMove = errors.New("there is no move to choose")

// think plays a computer's move.
func (s *session) think() (update, error) {
	turn := ai.Turn{Rules: s.game.Rules(), State: s.game.State(), Moves: s.game.Moves()}
	if len(turn.Moves) == 0 {
		return update{}, errNoMove
	}
	m, err := s.players[turn.State.Turn()].Level.Choose(context.Background(), turn)
	if err != nil {
		return update{}, err
	}
	return s.move(m)
}

// hint asks the judge of the review, so that following it is never marked an error.
func (s *session) hint() (variant.Move, error) {
	ranked, err := ai.Analyst{}.Rank(context.Background(), s.game.Rules(), s.game.State())
	if len(ranked) == 0 {
		return variant.Move{}, cmp.Or(err, errNoMove)
	}
	return ranked[0].Move, err
}

// undo takes back the last thing that a person chose, and all that followed.
func (s *session) undo(theme svg.Theme) (update, error) {
	for slices.Contains(s.byHand, true) {
		if err := s.game.Undo(); err != nil {
			return update{}, err
		}
		last := len(s.byHand) - 1
		chosen := s.byHand[last]
		if s.byHand = s.byHand[:last]; chosen {
			break
		}
	}
	return s.look(theme)
}

package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A session is one game at a console.
type session struct {
	console
	game     *variant.Game
	humans   []board.Seat
	bot      ai.Bot
	random   *rand.Rand
	savePath string
	limit    int
	pause    time.Duration
	lines    <-chan string // what is typed; see readLine
}

// errQuit is a player's wish to stop.
var errQuit = errors.New("quit")

func (s *session) play(ctx context.Context) error {
	// Saving first finds a bad path before there is a game to lose.
	if err := s.save(); err != nil {
		return err
	}
	s.showOpening()
	err := s.playOut(ctx)
	if saveErr := s.save(); saveErr != nil {
		return saveErr
	}
	switch {
	case err == nil:
		s.showEnding(ctx)
	case errors.Is(err, errQuit) || ctx.Err() != nil:
		s.showStop()
	default:
		return err
	}
	return nil
}

func (s *session) playOut(ctx context.Context) error {
	for unasked := 0; s.game.State().Phase() != variant.Over; {
		var events []variant.Event
		var err error
		switch state, moves := s.game.State(), s.game.Moves(); {
		case ctx.Err() != nil:
			return ctx.Err()
		case state.Phase() == variant.Rolling && unasked == s.limit:
			return fmt.Errorf("stopped with no winner after %d rolls; some rules allow a game that never ends (see -limit)", unasked)
		case state.Phase() == variant.Rolling:
			unasked++
			s.wait(ctx)
			events, err = s.game.Roll()
		case s.needsPerson(s.game):
			unasked = 0
			events, err = s.ask(ctx)
		case len(moves) == 1:
			events, err = s.game.Move(moves[0])
		default:
			events, err = s.botMove(ctx)
		}
		if err != nil {
			return err
		}
		s.showEvents(events)
	}
	return nil
}

// needsPerson reports whether a person has a choice to make.
func (s *session) needsPerson(g *variant.Game) bool {
	return slices.Contains(s.humans, g.State().Turn()) && len(g.Moves()) > 1
}

func (s *session) botMove(ctx context.Context) ([]variant.Event, error) {
	move, err := s.bot.Choose(ctx, ai.Turn{Rules: s.game.Rules(), State: s.game.State(), Moves: s.game.Moves(), Rand: s.random})
	if err != nil {
		return nil, err
	}
	return s.game.Move(move)
}

func (s *session) wait(ctx context.Context) {
	if s.terminal && s.humans != nil {
		select {
		case <-time.After(s.pause):
		case <-ctx.Done():
		}
	}
}

// undo goes back to the last choice that a person made, and reports whether
// there was one.
func (s *session) undo() bool {
	for earlier := s.game.Clone(); earlier.Undo() == nil; {
		if s.needsPerson(earlier) {
			s.game = earlier
			return true
		}
	}
	return false
}

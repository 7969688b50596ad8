package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/locale"
	"github.com/homeward-go/homeward/variant"
)

// A session is one game at a console.
type session struct {
	console
	host.Local
	language locale.Language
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
	// Both count what has asked nobody anything.
	for rolls, moves := 0, 0; s.Game.State().Phase() != variant.Over; {
		var a variant.Action
		var err error
		switch rolling := s.Game.State().Phase() == variant.Rolling; {
		case ctx.Err() != nil:
			return ctx.Err()
		case s.Waiting():
			rolls, moves = 0, 0
			a, err = s.ask(ctx)
		case rolling && rolls == s.limit || moves == variant.MaxMovesInRoll:
			return fmt.Errorf("stopped with no winner after %d rolls; some rules allow a game that never ends (see -limit)", rolls)
		case rolling:
			rolls, moves = rolls+1, 0
			s.wait(ctx)
			a, err = s.Step(ctx)
		default:
			moves++
			a, err = s.Step(ctx)
		}
		if err != nil {
			return err
		}
		s.showEvents(a.Events)
	}
	return nil
}

func (s *session) isPerson(seat board.Seat) bool { return s.Bots[seat] == nil }

func (s *session) wait(ctx context.Context) {
	if s.terminal && slices.ContainsFunc(s.Game.Rules().Seats(), s.isPerson) {
		select {
		case <-time.After(s.pause):
		case <-ctx.Done():
		}
	}
}

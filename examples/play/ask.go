package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/variant"
)

// ask lets a person choose a move. After an undo or a redo it returns no action.
func (s *session) ask(ctx context.Context) (none variant.Action, _ error) {
	if err := s.save(); err != nil {
		return none, err
	}
	moves := s.Game.Moves()
	s.showBoard()
	for i, m := range moves {
		fmt.Fprintf(s.out, "%3d) %s\n", i+1, s.describe(m))
	}
	commands := "hint, undo, quit"
	if s.CanRedo() {
		commands = "hint, undo, redo, quit"
	}
	for turn := s.Game.State().Turn(); ; {
		fmt.Fprintf(s.out, "%s, choose 1-%d (or %s): ", s.name(turn), len(moves), commands)
		line, ok := s.readLine(ctx)
		if !ok || !s.terminal {
			fmt.Fprintln(s.out) // nothing has echoed the end of the line
		}
		answer := strings.Trim(strings.ToLower(line), " \t\r\ufeff.)")
		number, _ := strconv.Atoi(answer)
		switch {
		case !ok || answer == "q" || answer == "quit":
			return none, errQuit
		case number >= 1 && number <= len(moves):
			return s.Game.Apply(variant.Action{Seat: turn, Kind: variant.MoveAction, Move: moves[number-1], By: variant.ByPerson})
		case answer == "h" || answer == "hint":
			if err := s.showHint(ctx, moves); err != nil {
				return none, err
			}
		case answer == "u" || answer == "undo":
			if s.Undo() == nil {
				fmt.Fprintln(s.out, "Back to the last choice.")
				return none, nil
			}
			fmt.Fprintln(s.out, "There is no earlier choice to go back to.")
		case answer == "r" || answer == "redo":
			if _, err := s.Redo(); err == nil {
				fmt.Fprintln(s.out, "On to the next choice.")
				return none, nil
			}
			fmt.Fprintln(s.out, "There is nothing to redo.")
		case answer != "":
			fmt.Fprintf(s.out, "%.20q is not one of the choices.\n", answer)
		}
	}
}

func (s *session) showHint(ctx context.Context, moves []variant.Move) error {
	state := s.Game.State()
	ranked, err := ai.Analyst{Depth: 2}.Rank(ctx, s.Game.Rules(), state)
	if err != nil {
		return err
	}
	fmt.Fprintln(s.out, "Your chance of winning, best move first:")
	for _, m := range ranked {
		fmt.Fprintf(s.out, "%3d) %5.1f%%  %s\n", slices.Index(moves, m.Move)+1, 100*m.Chances[state.Turn()], s.describe(m.Move))
	}
	return nil
}

// readLine reports false at the end of the input, or on Ctrl-C. A goroutine
// does the reading, since a read cannot be interrupted.
func (s *session) readLine(ctx context.Context) (line string, ok bool) {
	if s.lines == nil {
		lines := make(chan string)
		s.lines = lines
		go sendLines(ctx, s.in, lines)
	}
	select {
	case line, ok = <-s.lines:
	case <-ctx.Done():
	}
	return line, ok
}

func sendLines(ctx context.Context, in io.Reader, lines chan<- string) {
	defer close(lines)
	reader := bufio.NewReader(in)
	for {
		start, more, err := reader.ReadLine()
		if err != nil {
			return
		}
		line := string(start)
		// The start of an overlong line is enough to refuse it.
		for more && err == nil {
			_, more, err = reader.ReadLine()
		}
		select {
		case lines <- line:
		case <-ctx.Done():
			return
		}
	}
}

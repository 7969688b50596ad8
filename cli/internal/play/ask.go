package play

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/locale"
	"github.com/homeward-go/homeward/variant"
)

// A request is what a person may type in place of a move: its word in their
// language or in English, or its first letter in English (r is redo).
type request string

const (
	hint     request = "hint"
	undo     request = "undo"
	redo     request = "redo"
	rulebook request = "rules"
	language request = "language"
	quit     request = "quit"
)

var requests = []request{hint, undo, redo, rulebook, language, quit}

func (v voice) request(c request) string { return v.say("command." + locale.Key(c)) }

// readRequest returns the request that an answer starts with, or "", and the rest.
func (v voice) readRequest(answer string) (request, string) {
	word, rest, _ := strings.Cut(answer, " ")
	for _, c := range requests {
		if _, ok := words.Match(word, []string{string(c), string(c[:1]), words.Clean(v.request(c))}); ok && (rest == "" || c == language) {
			return c, rest
		}
	}
	return "", answer
}

// ask lets a person choose a move. If the choice is to be shown afresh, as after
// an undo, it returns no action.
func (s *session) ask(ctx context.Context) (none variant.Action, _ error) {
	if err := s.save(); err != nil {
		return none, err
	}
	moves, v := s.Game.Moves(), s.voice()
	s.showBoard()
	s.showMoves(moves)
	var offered []string
	for _, c := range requests {
		if c != redo || s.CanRedo() {
			offered = append(offered, v.request(c))
		}
	}
	for turn := s.Game.State().Turn(); ; {
		fmt.Fprint(s.out, v.say("prompt", "name", s.name(turn), "moves", strconv.Itoa(len(moves)), "commands", v.join(offered)))
		line, ok := s.readLine(ctx)
		if !ok || !s.terminal {
			fmt.Fprintln(s.out) // nothing has echoed the end of the line
		}
		c, rest := v.readRequest(strings.Trim(words.Clean(line), ".)。"))
		switch {
		case !ok || c == quit:
			return none, errQuit
		case c == hint:
			if err := s.showHint(ctx, moves); err != nil {
				return none, err
			}
		case c == rulebook:
			showRules(s.out, v)
		case c != "":
			if s.obey(c, rest) {
				return none, nil
			}
		case rest != "":
			if m, ok := s.readMove(rest); ok {
				return s.Game.Apply(variant.Action{Seat: turn, Kind: variant.MoveAction, Move: m, By: variant.ByPerson})
			}
		}
	}
}

// showMoves lists some of the legal moves, under the numbers that choose them.
func (s *session) showMoves(some []variant.Move) {
	for i, m := range s.Game.Moves() {
		if slices.Contains(some, m) {
			fmt.Fprintf(s.out, "%3d) %s\n", i+1, s.describe(m))
		}
	}
}

// readMove returns the move that an answer gives by its number, its text or the
// name of its offer. Otherwise it says what is wrong, or which moves may be meant.
func (s *session) readMove(answer string) (variant.Move, bool) {
	moves := s.Game.Moves()
	if number, _ := strconv.Atoi(answer); number >= 1 && number <= len(moves) {
		return moves[number-1], true
	}
	if m, err := variant.ParseMove(answer); err == nil {
		if _, err = s.Game.Preview(m); err != nil {
			fmt.Fprintln(s.out, s.voice().Sentence(s.voice().Error(err)))
		}
		return m, err == nil
	}
	switch moves = slices.DeleteFunc(moves, func(m variant.Move) bool { return m.Offer() != answer }); len(moves) {
	case 0:
		s.tell("no-choice", "answer", fmt.Sprintf("%.20q", answer))
	case 1:
		return moves[0], true
	default:
		s.showMoves(moves)
	}
	return variant.Move{}, false
}

// obey reports whether an undo, a redo or a change of language took effect.
func (s *session) obey(c request, argument string) bool {
	switch c {
	case undo:
		return s.report(s.Undo(), "undone", "no-undo")
	case redo:
		_, err := s.Redo()
		return s.report(err, "redone", "no-redo")
	}
	chosen, known := locale.Find(argument)
	if known {
		s.language = chosen
	} else {
		s.tell("languages", "command", s.voice().request(language), "languages", knownLanguages())
	}
	return known
}

func (s *session) report(err error, done, refused locale.Key) bool {
	if err != nil {
		done = refused
	}
	s.tell(done)
	return err == nil
}

func (s *session) showHint(ctx context.Context, moves []variant.Move) error {
	state := s.Game.State()
	ranked, err := ai.Analyst{Depth: 2}.Rank(ctx, s.Game.Rules(), state)
	if err != nil {
		return err
	}
	s.tell("hint")
	for _, m := range ranked {
		fmt.Fprintf(s.out, "%3d) %5.1f%%  %s\n", slices.Index(moves, m.Move)+1, 100*m.Chances[state.Turn()], s.describe(m.Move))
	}
	return nil
}

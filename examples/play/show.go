package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/examples/internal/term"
	"github.com/homeward-go/homeward/variant"
)

// name is safe to print, since a Game refuses names with control characters.
func (s *session) name(seat board.Seat) string {
	if name := s.Game.Name(seat); name != "" {
		return fmt.Sprintf("%v (%s)", seat, name)
	}
	return seat.String()
}

func (s *session) showOpening() {
	r := s.Game.Rules()
	var players []string
	for _, seat := range r.Seats() {
		player := fmt.Sprint(s.Bots[seat], " bot")
		if s.isPerson(seat) {
			player = "you"
		}
		players = append(players, s.name(seat)+": "+player)
	}
	fmt.Fprintf(s.out, "%s (%v)\n%s\n", r.Preset().Title, r, strings.Join(players, ", "))
	showRemarks(s.out, r)
	fmt.Fprintln(s.out, "R1 is red's token 1, R12 its 1 and 2, R:3 three, R=2 two home; * is safe.")
	if !s.Waiting() && s.Game.State().Phase() != variant.Over {
		s.showBoard()
	}
}

func (s *session) showBoard() {
	r, state := s.Game.Rules(), s.Game.State()
	fmt.Fprint(s.out, "\n", term.Board(r, state, s.colour))
	var home []string
	for _, seat := range r.Seats() {
		n := 0
		for token := range r.Tokens() {
			if r.Board().Home(state.Place(seat, token)) {
				n++
			}
		}
		home = append(home, fmt.Sprintf("%v %d/%d", seat, n, r.Tokens()))
	}
	fmt.Fprintf(s.out, "Home: %s. Rolls so far: %d.\n", strings.Join(home, ", "), s.Game.Rolls())
	switch state.Phase() {
	case variant.Rolling:
		fmt.Fprintf(s.out, "Turn: %s.\n", s.name(state.Turn()))
	case variant.Moving:
		fmt.Fprintf(s.out, "Turn: %s. Roll: %v. To play: %s.\n", s.name(state.Turn()), s.Game.LastRoll(), countsLabel(state.Counts(), ", "))
	}
}

// showEvents puts what one roll or move did on one line.
func (s *session) showEvents(events []variant.Event) {
	var sentences []string
	for _, e := range events {
		// The next roll shows whose turn it is, and the last line who won.
		if e.Kind != variant.TurnBegan && e.Kind != variant.Won {
			sentences = append(sentences, e.String())
		}
	}
	if sentences == nil {
		return
	}
	if events[0].Kind != variant.Rolled {
		fmt.Fprint(s.out, "  ")
	}
	fmt.Fprintln(s.out, strings.Join(sentences, "; "))
}

func (s *session) showStop() {
	fmt.Fprintf(s.out, "Stopped after %d rolls.\n", s.Game.Rolls())
	if s.savePath != "" {
		fmt.Fprintf(s.out, "To go on: -load %q -save %[1]q\n", s.savePath)
	}
}

func (s *session) showEnding(ctx context.Context) {
	s.showBoard()
	// Ctrl-C skips only the review.
	if review, err := (ai.Analyst{}).Review(ctx, s.Game); err == nil {
		s.showReview(review)
	}
	winner, _ := s.Game.State().Winner()
	fmt.Fprintf(s.out, "%v wins\n", winner)
}

func (s *session) showReview(review *ai.Review) {
	fmt.Fprintln(s.out, "\nReview, in points of winning chance:")
	fmt.Fprintf(s.out, "%-7s %4s %7s %14s %7s\n", "seat", "rank", "luck", "lost to errors", "errors")
	for _, seat := range review.Seats {
		fmt.Fprintf(s.out, "%-7v %4d %+7.1f %14.1f %3d of %d\n", seat.Seat, s.Game.State().Rank(seat.Seat), 100*seat.Luck, 100*seat.Loss, seat.Errors, seat.Choices)
	}
	worst := slices.DeleteFunc(slices.Clone(review.Steps), func(step ai.Step) bool {
		return step.Loss < 0.001 || !s.isPerson(step.Action.Seat)
	})
	slices.SortStableFunc(worst, func(a, b ai.Step) int { return cmp.Compare(b.Loss, a.Loss) })
	for _, step := range worst[:min(3, len(worst))] {
		fmt.Fprintf(s.out, "%s lost %.1f; better was %s\n", moveLabel(step.Action.Move), 100*step.Loss, moveLabel(step.Best))
	}
	fmt.Fprintln(s.out)
}

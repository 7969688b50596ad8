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
	view := s.Game.View()
	var home, scores []string
	for _, seat := range view.Seats {
		home = append(home, fmt.Sprintf("%v %d/%d", seat.Seat, seat.Home, r.Tokens()))
		scores = append(scores, fmt.Sprintf("%v %d", seat.Seat, seat.Score))
	}
	fmt.Fprintf(s.out, "Home: %s. Rolls so far: %d.\n", strings.Join(home, ", "), s.Game.Rolls())
	fmt.Fprintf(s.out, "Score: %s.%s\n", strings.Join(scores, ", "), factsLabel(view.Facts))
	switch state.Phase() {
	case variant.Rolling:
		kept := ""
		if state.Kept().Len() > 0 {
			kept = " Kept: " + countsLabel(state.Kept(), ", ") + "."
		}
		fmt.Fprintf(s.out, "Turn: %s.%s\n", s.name(state.Turn()), kept)
	case variant.Moving:
		roll := ""
		if view.Rolls > 0 { // a record may start in the middle of a turn
			roll = fmt.Sprintf(" Roll: %v.", view.Roll)
		}
		fmt.Fprintf(s.out, "Turn: %s.%s To play: %s.\n", s.name(state.Turn()), roll, countsLabel(state.Counts(), ", "))
	}
}

// factsLabel says what the rules keep count of, as in " Rounds: 3 of 20."
func factsLabel(facts []variant.FactView) (label string) {
	for _, fact := range facts {
		value := fmt.Sprintf("%d of %d", fact.Value, fact.Max)
		if fact.Max == 0 {
			var seats []string
			for _, seat := range fact.Seats {
				seats = append(seats, seat.String())
			}
			value = cmp.Or(strings.Join(seats, ", "), "none")
		}
		label += fmt.Sprintf(" %s%s: %s.", strings.ToUpper(fact.Key[:1]), fact.Key[1:], value)
	}
	return label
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
	// On score, rivals may share the first rank.
	winner, _ := s.Game.State().Winner()
	partner, hasPartner := s.Game.Rules().Partner(winner)
	for _, seat := range s.Game.Rules().Seats() {
		if s.Game.State().Won(seat) && seat != winner && (!hasPartner || seat != partner) {
			fmt.Fprintf(s.out, "%v shares first place\n", seat)
		}
	}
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

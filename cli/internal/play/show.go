package play

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/term"
	"github.com/homeward-go/homeward/locale"
	"github.com/homeward-go/homeward/variant"
)

// name is safe to print, since a Game refuses names with control characters.
func (s *session) name(seat board.Seat) string {
	colour := s.voice().byColour().Seat(seat)
	if name := s.Game.Name(seat); name != "" {
		return fmt.Sprintf("%s (%s)", colour, name)
	}
	return colour
}

func (s *session) showOpening() {
	r, v := s.Game.Rules(), s.voice()
	var players []string
	for _, seat := range r.Seats() {
		player := v.say("bot", "name", s.name(seat), "bot", fmt.Sprint(s.Bots[seat]))
		if s.isPerson(seat) {
			player = v.say("you", "name", s.name(seat))
		}
		players = append(players, player)
	}
	fmt.Fprintf(s.out, "%s (%v)\n%s\n", v.Preset(r.Preset()).Title, r, v.join(players))
	showRemarks(s.out, v)
	s.tell("legend")
	if !s.Waiting() && s.Game.State().Phase() != variant.Over {
		s.showBoard()
	}
}

func (s *session) showBoard() {
	r, state, view, v := s.Game.Rules(), s.Game.State(), s.Game.View(), s.voice().byColour()
	fmt.Fprint(s.out, "\n", term.Board(r, state, s.colour))
	var home, scores []string
	for _, seat := range view.Seats {
		home = append(home, fmt.Sprintf("%s %d/%d", v.Seat(seat.Seat), seat.Home, r.Tokens()))
		scores = append(scores, fmt.Sprintf("%s %d", v.Seat(seat.Seat), seat.Score))
	}
	s.tell("home", "home", v.join(home), "rolls", strconv.Itoa(view.Rolls))
	standing := []string{v.say("score", "scores", v.join(scores))}
	for _, fact := range view.Facts {
		if v.shows(fact) {
			standing = append(standing, v.fact(fact))
		}
	}
	fmt.Fprintln(s.out, strings.Join(standing, " "))
	if state.Phase() == variant.Over {
		return
	}
	cards := r.Dice().Look == dice.Cards
	if cards {
		fmt.Fprint(s.out, v.deck(state))
	}
	turn := []string{v.say("turn", "name", s.name(state.Turn()))}
	if state.Phase() == variant.Rolling && state.Kept().Len() > 0 {
		turn = append(turn, v.say("kept", "counts", v.join(v.counts(state.Kept()))))
	}
	if state.Phase() == variant.Moving {
		switch {
		case view.Rolls == 0: // a record may start in the middle of a turn
		case cards:
			turn = append(turn, v.say("card", "card", view.Roll.String()))
		default:
			turn = append(turn, v.say("roll", "roll", view.Roll.String()))
		}
		if state.Counts().Len() > 0 {
			turn = append(turn, v.say("to-play", "counts", v.join(v.counts(state.Counts()))))
		}
	}
	fmt.Fprintln(s.out, strings.Join(turn, " "))
}

// deck tabulates how many of each card are left.
func (v voice) deck(s variant.State) string {
	whole, now, left := v.Rules.Dice(), v.Rules.DiceAt(s), map[dice.Roll]int{}
	whole.N, now.N = 1, 1
	for _, o := range now.Outcomes() {
		left[o.Roll] = o.Ways
	}
	cards, counts := []string{v.say("deck.card")}, []string{v.say("deck.left")}
	for _, o := range whole.Outcomes() {
		cards, counts = append(cards, o.Roll.String()), append(counts, strconv.Itoa(left[o.Roll]))
	}
	return columns([][]string{cards, counts})
}

// shows reports whether a fact is worth a line. The rolls of a roll-off have had
// theirs, and the numbers that make up a deck are those with no title.
func (v voice) shows(f variant.FactView) bool {
	if f.Max == 0 {
		return f.Key != "roll-off" || f.Value != 0
	}
	if slices.ContainsFunc(v.Rules.Seats(), func(seat board.Seat) bool { return f.Key == seat.String()+"-rolled" }) {
		return false
	}
	key := "fact." + f.Key
	return v.Rules.Dice().Look != dice.Cards || v.Text(locale.Key(key), variant.ArgsOf()) != key
}

// fact says what the rules keep count of, as in "Rounds: 3 of 20."
func (v voice) fact(f variant.FactView) string {
	switch title := v.Fact(f.Fact); {
	case f.Max > 0:
		return v.say("fact.number", "title", title, "value", strconv.Itoa(f.Value), "max", strconv.Itoa(f.Max))
	case len(f.Seats) > 0:
		return v.say("fact.seats", "title", title, "seats", strings.Join(variant.Values(f.Seats...), ","))
	default:
		return v.say("fact.none", "title", title)
	}
}

// showEvents puts what one roll or move did on one line.
func (s *session) showEvents(events []variant.Event) {
	v := s.voice()
	var clauses []string
	for i, clause := range v.Events(events) {
		switch e := events[i]; {
		case e.Kind == variant.Won: // the last line says so
		case e.Kind == variant.TurnBegan && (e.Reason.Text == "" || e.Reason.Text == events[0].Reason.Text): // the next roll shows it
		case e.Path() != nil && e.Kind != variant.Captured && !e.Carried:
			clauses = append(clauses, fmt.Sprintf("%s (%s → %s)", clause, v.place(e.From), v.place(e.To)))
		default:
			clauses = append(clauses, clause)
		}
	}
	if clauses == nil {
		return
	}
	if events[0].Kind != variant.Rolled {
		fmt.Fprint(s.out, "  ")
	}
	fmt.Fprintln(s.out, strings.Join(clauses, v.say("semicolon")))
}

func (s *session) showStop() {
	s.tell("stopped", "n", strconv.Itoa(s.Game.Rolls()))
	if s.savePath != "" {
		s.tell("go-on", "flags", fmt.Sprintf("-load %q -save %[1]q", s.savePath))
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
			s.tell("shares", "seat", seat.String())
		}
	}
	fmt.Fprintln(s.out, s.voice().byColour().Event(variant.Event{Kind: variant.Won, Seat: winner}))
}

package variant

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
)

// Path returns the places that the event takes its token through, in order,
// after From and as far as To. On a lap or a side way their numbers do not run
// in order. Only Stepped and Bounced pass any on the way.
// It is empty for an event that moves no token.
func (e Event) Path() []board.Place {
	if e.veers != "" {
		path := make([]board.Place, len(e.veers))
		for i := range path {
			path[i] = placeOf(e.veers[i])
		}
		return path
	}
	if !e.Kind.movesToken() || e.From == e.To {
		return nil
	}
	if e.Kind != Stepped && e.Kind != Bounced {
		return []board.Place{e.To}
	}
	step := board.Place(1)
	if e.To < e.From {
		step = -1
	}
	var path []board.Place
	for p := e.From; p != e.To; {
		p += step
		path = append(path, p)
	}
	return path
}

// passing returns the event with the given Path.
func (e Event) passing(path []board.Place) Event {
	if !slices.Equal(path, e.Path()) {
		veers := make([]byte, len(path))
		for i, p := range path {
			veers[i] = laneFor(p)
		}
		e.veers = string(veers)
	}
	return e
}

func (k EventKind) builtIn() bool { return k.movesToken() || k == CameHome || !k.hasToken() }

func (k EventKind) movesToken() bool {
	switch k {
	case Entered, Stepped, Bounced, Slipped, Jumped, Flew, Captured, SentBack:
		return true
	}
	return false
}

// String returns the event as an English sentence without its full stop, such
// as "red 2 steps from 13 to 17". It numbers tokens from 1.
func (e Event) String() string {
	if e.Reason.Text == "" {
		return words.Escape(e.clause())
	}
	return words.Escape(e.clause() + ": " + e.Reason.Text)
}

func (e Event) clause() string {
	token := fmt.Sprintf("%v %d", e.Seat, e.Token+1)
	travels := func(verb string) string {
		return fmt.Sprintf("%s %s from %s to %s", token, verb, spokenPlace(e.From), spokenPlace(e.To))
	}
	switch e.Kind {
	case Entered:
		return fmt.Sprintf("%s enters at %s", token, spokenPlace(e.To))
	case Stepped:
		return travels("steps")
	case Bounced:
		return travels("bounces back")
	case Slipped:
		return travels("slips")
	case Jumped:
		return travels("jumps")
	case Flew:
		return travels("flies")
	case SentBack:
		return travels("goes back")
	case Captured:
		return fmt.Sprintf("%v captures %s", e.By, token)
	case CameHome:
		return token + " comes home"
	case Rolled:
		return fmt.Sprintf("%v rolls %v%s", e.Seat, e.Roll, e.unusualCounts())
	case Bonus:
		return fmt.Sprintf("%v earns a bonus of %s", e.Seat, spokenCounts(e.Counts))
	case CountsLost:
		if e.Counts.Len() == 0 {
			return fmt.Sprintf("%v cannot move", e.Seat)
		}
		return fmt.Sprintf("%v cannot play %s", e.Seat, spokenCounts(e.Counts))
	case RollAgain:
		return fmt.Sprintf("%v rolls again", e.Seat)
	case TurnLost:
		return fmt.Sprintf("%v loses the turn", e.Seat)
	case TurnBegan:
		return fmt.Sprintf("it is %v's turn", e.Seat)
	case Finished:
		return fmt.Sprintf("%v finishes", e.Seat)
	case Resigned:
		return fmt.Sprintf("%v resigns", e.Seat)
	case Passed:
		return fmt.Sprintf("%v passes", e.Seat)
	case Scored:
		return "the game ends on score"
	case Won:
		return fmt.Sprintf("%v wins", e.Seat)
	}
	return fmt.Sprintf("%s at %s: %s", token, spokenPlace(e.To), strings.ReplaceAll(string(e.Kind), "-", " "))
}

// unusualCounts says what a roll counts as, unless that is just its faces.
func (e Event) unusualCounts() string {
	var faces Counts
	for i := range e.Roll.Len() {
		faces = faces.With(Die(e.Roll.Face(i)))
	}
	if e.Counts == faces || e.Counts.Len() == 0 {
		return ""
	}
	return ", which gives " + spokenCounts(e.Counts)
}

func spokenPlace(p board.Place) string {
	if p == board.Yard {
		return "the yard"
	}
	return p.String()
}

// spokenCounts returns a list such as "3, 3, 4 and 4".
func spokenCounts(counts Counts) string {
	text := ""
	for i := range counts.Len() {
		switch {
		case i > 0 && i == counts.Len()-1:
			text += " and "
		case i > 0:
			text += ", "
		}
		text += strconv.Itoa(counts.At(i).Steps())
	}
	return text
}

package variant

import (
	"fmt"
	"iter"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
)

// An ActionKind is one of the things that a seat can do. Its text is "roll",
// "move" or "resign".
type ActionKind uint8

// The kinds of action.
const (
	RollAction ActionKind = iota + 1
	MoveAction
	ResignAction
)

var actionNames = []string{"roll", "move", "resign"}

// String returns the kind's text.
func (k ActionKind) String() string {
	if k < RollAction || k > ResignAction {
		return fmt.Sprintf("action %d", uint8(k))
	}
	return actionNames[k-RollAction]
}

// MarshalText returns the kind's text, which is empty for the zero kind.
func (k ActionKind) MarshalText() ([]byte, error) {
	if k == 0 {
		return []byte{}, nil
	}
	if k > ResignAction {
		return nil, fmt.Errorf("there is no %v", k)
	}
	return []byte(k.String()), nil
}

// UnmarshalText reads what MarshalText writes.
func (k *ActionKind) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*k = 0
		return nil
	}
	i, err := indexOfWord("action", text, actionNames)
	if err == nil {
		*k = RollAction + ActionKind(i)
	}
	return err
}

func indexOfWord(what string, text []byte, known []string) (int, error) {
	word := words.Clean(string(text))
	if i := slices.Index(known, word); i >= 0 {
		return i, nil
	}
	return 0, words.Unknown(what, word, known)
}

// An Action is one thing that a seat did, and all that came of it. Its JSON
// leaves out the two states.
type Action struct {
	Number int        `json:"number"` // see Game.Number
	Seat   board.Seat `json:"seat"`
	Kind   ActionKind `json:"kind"`
	Roll   dice.Roll  `json:"roll"`
	Given  bool       `json:"given,omitempty"` // the roll came from Game.RollAs
	Move   Move       `json:"move"`
	Events []Event    `json:"events"`
	Before State      `json:"-"`
	After  State      `json:"-"`
}

// A Request is what a client asks of a game. It cannot name a roll, so it is
// safe to decode one from a client, once Seat is set to who that really is.
type Request struct {
	// Number is the number that the action is to have: one more than the
	// last that the client has seen.
	Number int        `json:"number"`
	Seat   board.Seat `json:"seat"`
	Kind   ActionKind `json:"kind"`
	Move   Move       `json:"move"` // for a MoveAction
}

// Do rolls, moves or resigns on behalf of a seat. It refuses a request that is
// stale or repeated with [ErrStale], and one out of turn with [ErrNotYourTurn].
func (g *Game) Do(req Request) (Action, error) {
	if req.Number != g.number+1 {
		return Action{}, because(ErrStale, "the next action is number %d, not %d", g.number+1, req.Number)
	}
	if req.Kind != MoveAction && req.Move != (Move{}) {
		return Action{}, because(ErrBadAction, "only an action of the kind move takes a move")
	}
	before := g.state
	events, err := g.act(deed{kind: req.Kind, seat: req.Seat, move: req.Move})
	if err != nil {
		return Action{}, err
	}
	return g.deeds[g.done-1].action(events, before, g.state), nil
}

func (d deed) action(events []Event, before, after State) Action {
	return Action{d.number, d.seat, d.kind, d.roll, d.given, d.move, events, before, after}
}

// Number returns the number of the game's last change, or 0 before the first.
// Actions are numbered from 1. An undo takes a number too, and an action that
// is redone takes a new one, so no number ever stands for two positions.
func (g *Game) Number() int { return g.number }

// Actions steps through the game from its start, leaving out what was undone.
// The game must not change meanwhile.
func (g *Game) Actions() iter.Seq[Action] { return g.actionsFrom(0) }

// Since returns the actions that a client has missed, if number is the last
// that it saw. If something was undone meanwhile, or the game has no such
// number, the error is [ErrStale] and the client needs a new [Game.View].
func (g *Game) Since(number int) ([]Action, error) {
	if number < 0 || number > g.number {
		return nil, because(ErrStale, "the game is at number %d, and has no number %d", g.number, number)
	}
	first := g.done - (g.number - number)
	if first < 0 || first < g.done && g.deeds[first].number != number+1 {
		return nil, because(ErrStale, "there has been an undo since number %d", number)
	}
	return slices.AppendSeq(make([]Action, 0, g.done-first), g.actionsFrom(first)), nil
}

func (g *Game) actionsFrom(first int) iter.Seq[Action] {
	return func(yield func(Action) bool) {
		if first >= g.done {
			return
		}
		s := g.stateAt(first)
		for _, d := range g.deeds[first:g.done] {
			before, log := s, make(Log, 0, 4)
			if s = d.play(g.rules, s, &log); !yield(d.action(log, before, s)) {
				return
			}
		}
	}
}

package variant

import (
	"fmt"
	"iter"
	"slices"
	"strconv"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
)

// An ActionKind is one of the things that can be done in a game. Its text is
// "roll", "move", "resign", "pass" or "end-on-score".
type ActionKind uint8

// The kinds of action. A client may ask only for the first three.
const (
	RollAction ActionKind = iota + 1
	MoveAction
	ResignAction
	PassAction // see Game.Pass
	EndAction  // see Game.EndOnScore
)

var actionTexts = enumTexts[ActionKind]{"action", []string{"roll", "move", "resign", "pass", "end-on-score"}}

// String returns the kind's text.
func (k ActionKind) String() string { return actionTexts.text(k) }

// MarshalText returns the kind's text, which is empty for the zero kind.
func (k ActionKind) MarshalText() ([]byte, error) { return actionTexts.marshal(k) }

// UnmarshalText reads what MarshalText writes.
func (k *ActionKind) UnmarshalText(text []byte) error { return actionTexts.unmarshal(k, text) }

// An Actor is who made an action, or holds a seat. Its text is "person", "bot",
// "clock" or "host". The zero Actor does not say.
type Actor uint8

// The actors.
const (
	ByPerson Actor = iota + 1
	ByBot
	ByClock // because time ran out
	ByHost  // the program that runs the game, as when it plays a seat's only move
)

var actorTexts = enumTexts[Actor]{"actor", []string{"person", "bot", "clock", "host"}}

// String returns the actor's text.
func (a Actor) String() string { return actorTexts.text(a) }

// MarshalText returns the actor's text, which is empty for the zero Actor.
func (a Actor) MarshalText() ([]byte, error) { return actorTexts.marshal(a) }

// UnmarshalText reads what MarshalText writes.
func (a *Actor) UnmarshalText(text []byte) error { return actorTexts.unmarshal(a, text) }

// enumTexts has the texts of constants that count from 1.
type enumTexts[T ~uint8] struct {
	what  string
	texts []string
}

// word is empty for zero, and for what is no constant.
func (e enumTexts[T]) word(v T) string {
	if v == 0 || int(v) > len(e.texts) {
		return ""
	}
	return e.texts[v-1]
}

func (e enumTexts[T]) text(v T) string {
	if word := e.word(v); word != "" {
		return word
	}
	return fmt.Sprintf("%s %d", e.what, uint8(v))
}

func (e enumTexts[T]) marshal(v T) ([]byte, error) {
	if int(v) > len(e.texts) {
		return nil, fmt.Errorf("there is no %s", e.text(v))
	}
	return []byte(e.word(v)), nil
}

func (e enumTexts[T]) unmarshal(v *T, text []byte) error {
	if len(text) == 0 {
		*v = 0
		return nil
	}
	i, err := indexOfWord(e.what, text, e.texts)
	if err == nil {
		*v = T(i + 1)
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

// An Action is one thing that was done, and all that came of it. Its JSON
// leaves out the two states.
type Action struct {
	Number int        `json:"number"` // see Game.Number
	Seat   board.Seat `json:"seat"`   // for an EndAction, whose turn it was
	Kind   ActionKind `json:"kind"`
	Roll   dice.Roll  `json:"roll"`
	Given  bool       `json:"given,omitempty"` // the roll came from Game.RollAs
	Move   Move       `json:"move"`
	Events []Event    `json:"events"`
	Before State      `json:"-"`
	After  State      `json:"-"`
	By     Actor      `json:"by,omitempty"`     // as Game.Apply was told
	Reason *Reason    `json:"reason,omitempty"` // for an EndAction, if it was given one
}

// A Request is what a client asks of a game. It cannot name a roll or an actor,
// and [Game.Do] neither passes a turn nor ends a game, so it is safe to decode
// one from a client, once Seat is set to who that really is.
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
	if err := g.checkNumber(req.Number); err != nil {
		return Action{}, err
	}
	if req.Kind > ResignAction {
		return Action{}, ErrBadAction
	}
	return g.Apply(Action{Seat: req.Seat, Kind: req.Kind, Move: req.Move})
}

// Apply plays an action of any kind for the program that runs the game, and
// returns it complete. It is how to say that a clock or a bot acted, and how to
// replay an action that was stored. The action must be legal, but it may name
// its roll: never take one from a client.
//
// A Number of 0 stands for the next. A RollAction with no Roll throws the dice;
// one with a Roll is checked as a record's is. An EndAction needs no Seat.
// Events, Before and After are not read.
func (g *Game) Apply(a Action) (Action, error) {
	if a.Number != 0 {
		if err := g.checkNumber(a.Number); err != nil {
			return Action{}, err
		}
	}
	if a.Kind == EndAction {
		a.Seat = g.state.Turn()
	}
	before, log := g.state, make(Log, 0, 4)
	if err := g.act(a, &log); err != nil {
		return Action{}, err
	}
	return g.complete(g.done.Top(), log, before, g.state), nil
}

// act checks an action and plays it, in place of any that were waiting to be
// redone. The log may be nil.
func (g *Game) act(a Action, log *Log) (err error) {
	if err := g.check(a); err != nil {
		return err
	}
	stored := storedAction{move: a.Move, roll: a.Roll, kind: a.Kind, seat: a.Seat, by: a.By, given: a.Given}
	if stored.draws() {
		if stored.roll, err = g.nextRoll(a.Roll); err != nil {
			return err
		}
	}
	if g.ending = (Reason{}); a.Reason != nil {
		g.ending = Reason{Code: a.Reason.Code, Text: a.Reason.Text, Cell: board.NoCell}
	}
	g.undone.Clear()
	g.advance(stored, log)
	return nil
}

func (g *Game) complete(a storedAction, events []Event, before, after State) Action {
	return Action{
		Number: int(a.number), Seat: a.seat, Kind: a.kind, Roll: a.roll, Given: a.given, Move: a.move,
		Events: events, Before: before, After: after, By: a.by, Reason: g.reasonFor(a),
	}
}

func (g *Game) reasonFor(a storedAction) *Reason {
	if a.kind != EndAction {
		return nil
	}
	return unlessZero(g.ending)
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
		return nil, Because(ErrStale, "the game is at number {last}, and has no number {number}", "case", "last", "last", strconv.Itoa(g.number), "number", strconv.Itoa(number))
	}
	missed := g.number - number
	first := g.done.Len() - missed
	if first < 0 || missed > 0 && int(g.done.Bottom(first+1).Top().number) != number+1 {
		return nil, Because(ErrStale, "there has been an undo since number {number}", "case", "undone", "number", strconv.Itoa(number))
	}
	return slices.AppendSeq(make([]Action, 0, missed), g.actionsFrom(first)), nil
}

func (g *Game) actionsFrom(first int) iter.Seq[Action] {
	return func(yield func(Action) bool) {
		if first >= g.done.Len() {
			return
		}
		s := g.stateAt(first)
		for _, a := range g.done.AppendAbove(nil, first) {
			before, log := s, make(Log, 0, 4)
			if s = g.after(s, a, &log); !yield(g.complete(a, log, before, s)) {
				return
			}
		}
	}
}

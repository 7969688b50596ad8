package variant

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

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
	Reason *Reason    `json:"reason,omitempty"` // why the game ended on score with this action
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
// A Number of 0 stands for the next. An action with a Number is taken as one
// that was stored, and ends a stuck game only if its Reason says that it did.
// A RollAction with no Roll throws the dice; one with a Roll is checked as a
// record's is. An EndAction needs no Seat. Events, Before and After are not read.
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
	if err := g.act(a, 0, &log); err != nil {
		return Action{}, err
	}
	return g.complete(g.done.Top(), log, before, g.state), nil
}

// act checks an action and plays it, in place of any that were waiting to be
// redone. The word is that of a [drawnRoll], or 0. The log may be nil.
func (g *Game) act(a Action, word uint64, log *Log) (err error) {
	if err := g.check(a); err != nil {
		return err
	}
	stored := storedAction{move: a.Move, drawnRoll: drawnRoll{a.Roll, word}, kind: a.Kind, seat: a.Seat, by: a.By, given: a.Given}
	if stored.draws() {
		if stored.drawnRoll, err = g.nextRoll(stored.drawnRoll); err != nil {
			return err
		}
	}
	if a.Kind == EndAction {
		if g.ending = (Reason{}); a.Reason != nil {
			g.ending = Reason{Code: a.Reason.Code, Text: a.Reason.Text, Cell: board.NoCell}
		}
	}
	next, saysStuck := g.after(g.state, stored, log), a.Reason != nil && a.Kind != EndAction
	switch stored.stuck = (a.Number == 0 || saysStuck) && g.rules.Stuck(next); {
	case stored.stuck:
		next = g.endOnScore(next, reasonOf(ErrStuck), log)
	case saysStuck:
		return detailed(ErrBadAction, "the action says that it leaves the game stuck, but a seat can still move")
	}
	g.undone.Clear()
	g.advance(stored, next)
	return nil
}

func (g *Game) complete(a storedAction, events []Event, before, after State) Action {
	return Action{
		Number: int(a.number), Seat: a.seat, Kind: a.kind, Roll: a.roll, Given: a.given, Move: a.move,
		Events: events, Before: before, After: after, By: a.by, Reason: g.reasonFor(a),
	}
}

func (g *Game) reasonFor(a storedAction) *Reason {
	switch {
	case a.stuck:
		return unlessZero(reasonOf(ErrStuck))
	case a.kind == EndAction:
		return unlessZero(g.ending)
	}
	return nil
}

// Number returns the number of the game's last change, or 0 before the first.
// Actions are numbered from 1. An undo takes a number too, and an action that
// is redone takes a new one, so no number ever stands for two positions.
func (g *Game) Number() int { return g.number }

// Actions steps through the game from its start, leaving out what was undone.
// The game must not change meanwhile.
func (g *Game) Actions() iter.Seq[Action] { return g.ActionsAfter(0) }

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
	return slices.AppendSeq(make([]Action, 0, missed), g.ActionsAfter(first)), nil
}

// ActionsAfter is [Game.Actions] without the first n. It costs only as much as
// is read of it, so a long game can be sent in pages.
func (g *Game) ActionsAfter(n int) iter.Seq[Action] {
	return func(yield func(Action) bool) {
		next := max(n, 0)
		if next >= g.done.Len() {
			return
		}
		var batch [64]storedAction
		for s := g.stateAt(next); next < g.done.Len(); next += len(batch) {
			for _, a := range g.done.Bottom(next+len(batch)).AppendAbove(batch[:0], next) {
				before, log := s, make(Log, 0, 4)
				if s = g.after(s, a, &log); !yield(g.complete(a, log, before, s)) {
					return
				}
			}
		}
	}
}

// Reasons that a [Game] gives, beside those of its rules. Match them with
// errors.Is: a refusal's own text may say more.
var (
	ErrNotYourTurn = NewReason("not-your-turn", "it is not this seat's turn")
	ErrNotPlaying  = NewReason("not-playing", "the seat is not in the game")
	ErrMustMove    = NewReason("must-move", "the last roll must be played first")
	ErrBadRoll     = NewReason("bad-roll", "the dice cannot show that")
	ErrBadMove     = NewReason("bad-move", "there is no such move")
	ErrBadAction   = NewReason("bad-action", "an action is a roll, a move or resigning")
	ErrNoDice      = NewReason("no-dice", "the dice gave no roll")
	ErrStale       = NewReason("stale", "the game has changed since then")
	ErrNoUndo      = NewReason("no-undo", "there is nothing to undo")
	ErrNoRedo      = NewReason("no-redo", "there is nothing to redo")
	ErrTooLong     = NewReason("too-long", "the game has used all its action numbers")
)

// Find returns the legal move in which a seat's token spends one count or both
// dice. If there is none, the error says why: errors.Is matches it with a
// reason such as [ErrExact], errors.As finds its [Reason], and its text is a
// sentence for the player.
func (g *Game) Find(seat board.Seat, token int, counts Counts) (Move, error) {
	if err := g.checkTurn(seat, g.state.Mover()); err != nil {
		return Move{}, err
	}
	m, err := g.rules.Find(g.state, token, counts)
	if err != nil && !errors.As(err, new(Reason)) {
		err = causedBy(reasonOf(err), err)
	}
	return m, err
}

// check returns why an action is illegal, if it is.
func (g *Game) check(a Action) error {
	if err := cmp.Or(checkParts(a), g.checkNumberLeft()); err != nil {
		return err
	}
	if a.Kind == ResignAction {
		return g.checkPlaying(a.Seat)
	}
	if err := g.checkTurn(a.Seat, g.state.Turn()); err != nil {
		return err
	}
	switch a.Kind {
	case RollAction:
		return g.checkRoll(a)
	case MoveAction:
		return g.checkMove(a.Move)
	case PassAction, EndAction:
		return nil
	}
	return ErrBadAction
}

// checkParts refuses what does not belong to an action's kind, or what a record
// could not hold.
func checkParts(a Action) error {
	switch {
	case a.Kind != MoveAction && a.Move != Move{}:
		return detailed(ErrBadAction, "only an action of the kind move takes a move")
	case a.Kind != RollAction && (a.Given || a.Roll != dice.Roll{}):
		return detailed(ErrBadAction, "only an action of the kind roll takes a roll")
	case a.By > ByHost:
		return detailed(ErrBadAction, fmt.Sprint("there is no ", a.By))
	case a.Reason == nil || a.Kind != EndAction && a.Reason.Is(ErrStuck):
		return nil
	case a.Kind != EndAction:
		return detailed(ErrBadAction, fmt.Sprintf("only an action of the kind %v takes a reason", EndAction))
	}
	if err := cmp.Or(checkKey("the reason's code", a.Reason.Code), checkLine("the reason", a.Reason.Text, maxReasonLength)); err != nil {
		return detailed(ErrBadAction, err.Error())
	}
	return nil
}

// maxNumber bounds play as it does records, so that whatever is saved loads. It
// fits an int of 32 bits.
const maxNumber = 2_000_000_000

func (g *Game) checkNumberLeft() error {
	if g.number >= maxNumber {
		return ErrTooLong
	}
	return nil
}

func (g *Game) checkNumber(number int) error {
	if number != g.number+1 {
		return Because(ErrStale, "the next action is number {next}, not {number}", "case", "next", "next", strconv.Itoa(g.number+1), "number", strconv.Itoa(number))
	}
	return nil
}

func (g *Game) checkRoll(a Action) error {
	switch {
	case g.state.Phase() != Rolling:
		return ErrMustMove
	case !a.Given:
		return nil
	}
	if _, pledged := dice.PledgeOf(g.source); pledged {
		return Because(ErrBadRoll, "a game with verifiable dice takes no other rolls", "case", "verifiable")
	}
	return checkFaces(g.rules.DiceAt(g.state), a.Roll)
}

func (g *Game) checkPlaying(seat board.Seat) error {
	switch {
	case g.rules == (Rules{}):
		return errNoRules
	case g.state.Phase() == Over:
		return ErrOver
	case seat != g.state.Turn() && !slices.Contains(g.rules.Seats(), seat):
		return Because(ErrNotPlaying, "{seat} is not in this game", "case", "absent", "seat", seat.String())
	case g.state.Rank(seat) != 0:
		return Because(ErrNotPlaying, "{seat} has left the game", "case", "left", "seat", seat.String())
	}
	return nil
}

// checkTurn takes the seat that is due, since the seat that acts and the seat
// whose tokens move may be partners.
func (g *Game) checkTurn(seat, due board.Seat) error {
	switch err := g.checkPlaying(seat); {
	case err != nil || seat == due:
		return err
	case seat == g.state.Turn():
		return Because(ErrHome, "{seat} has finished, and moves {partner}'s tokens", "case", "partner", "seat", seat.String(), "partner", due.String())
	}
	return Because(ErrNotYourTurn, "it is {turn}'s turn, not {seat}'s", "case", "turn", "turn", g.state.Turn().String(), "seat", seat.String())
}

func (g *Game) checkMove(m Move) error {
	if m == (Move{}) && g.state.Phase() != Over {
		return Because(ErrBadMove, "no move was given", "case", "none")
	}
	legal, err := g.Find(m.Seat(), m.Token(), m.Counts())
	if err != nil || legal == m {
		return err
	}
	ways, _ := g.rules.FindAll(g.state, m.Token(), m.Counts())
	if !slices.Contains(ways, m) {
		return Because(ErrBadMove, "there is no move {move}; with that token and count it is "+strings.Join(Values(ways...), " or "),
			"case", "other", "move", m.String(), "ways", listArg(ways...))
	}
	return nil
}

// detailed returns a reason whose text is for a programmer, and has no translation.
func detailed(reason error, detail string) error {
	return Because(reason, "{detail}", "case", "detail", "detail", detail)
}

// causedBy returns an error that reads as its cause, and matches both.
func causedBy(reason, cause error) error {
	return causeError{detailed(reason, cause.Error()), cause}
}

type causeError struct{ reason, cause error }

func (e causeError) Error() string   { return e.cause.Error() }
func (e causeError) Unwrap() []error { return []error{e.reason, e.cause} }

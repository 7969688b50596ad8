package variant

import (
	"errors"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant/internal/stack"
)

// A Game is one game being played: rules, dice, a position and its history.
// It checks everything. A method that refuses returns an error that holds a
// [Reason], and then nothing has changed.
//
// An action that leaves the game [Rules.Stuck] also ends it on score: its events
// say so, and its Reason is [ErrStuck].
//
// Any number of goroutines may read a Game at once, but a call that changes it
// needs it to itself. A Game knows the dice to come, and so does its record;
// give clients its [Game.View] or its [Game.Public] copy.
//
// A copy made by assignment is a game of its own, as one from [Game.Clone] is.
// The zero Game is only for unmarshalling into. Use [NewGame] or [Load].
type Game struct {
	rules  Rules
	state  State
	number int
	gameDice
	labels
	history
}

// NewGame starts a game, by default from [Rules.Start] with [dice.Crypto]. The
// error reports the options that are wrong.
func NewGame(r Rules, opts ...GameOption) (*Game, error) {
	if r == (Rules{}) {
		return nil, errNoRules
	}
	g := &Game{rules: r, gameDice: gameDice{source: dice.Crypto()}, state: r.Start()}
	if err := g.Set(opts...); err != nil {
		return nil, err
	}
	g.checkpoints.Push(g.state)
	return g, nil
}

// Rules returns the game's rules.
func (g *Game) Rules() Rules { return g.rules }

// State returns the position.
func (g *Game) State() State { return g.state }

// Moves returns the legal moves in a new slice. There are none unless the phase
// is Moving. Tokens that nothing tells apart give one move, by the first of them.
func (g *Game) Moves() []Move {
	if g.state.Phase() != Moving {
		return nil
	}
	return g.rules.AppendMoves(nil, g.state)
}

// MovesOf returns the legal moves of one of the mover's tokens, in a new slice.
// A front end needs these to show which tokens can be picked, since [Game.Moves]
// lists only the first of those that nothing tells apart. Token -1 has the offers
// that pick none.
func (g *Game) MovesOf(token int) (moves []Move) {
	for _, counts := range g.spendsOf(token) {
		ways, _ := g.rules.FindAll(g.state, token, counts)
		moves = append(moves, ways...)
	}
	return moves
}

// Roll throws the game's dice for the seat whose turn it is. If the roll cannot
// be played the turn has already passed, and the events say why. An undo
// buys no other roll: the same dice fall the same way again.
func (g *Game) Roll() ([]Event, error) {
	return g.eventsOf(Action{Kind: RollAction, Seat: g.state.Turn()})
}

// RollAs plays a roll that was thrown elsewhere, as with real dice. It uses up
// none of the game's own rolls, and the record marks it as given. A game with
// verifiable dice refuses it.
func (g *Game) RollAs(roll dice.Roll) ([]Event, error) {
	return g.eventsOf(Action{Kind: RollAction, Seat: g.state.Turn(), Roll: roll, Given: true})
}

// Move plays one of [Game.Moves], or the same move by a token that nothing
// tells apart from the one listed.
func (g *Game) Move(m Move) ([]Event, error) {
	return g.eventsOf(Action{Kind: MoveAction, Seat: g.state.Turn(), Move: m})
}

// Resign takes a seat and its team out of the game, in anyone's turn.
func (g *Game) Resign(seat board.Seat) ([]Event, error) {
	return g.eventsOf(Action{Kind: ResignAction, Seat: seat})
}

// Pass ends the turn at once, before the roll or after it, as when a clock runs
// out. Unspent counts are lost. No rule lets a player do this.
func (g *Game) Pass() ([]Event, error) {
	return g.eventsOf(Action{Kind: PassAction, Seat: g.state.Turn()})
}

// ErrStuck is the reason why a game ends on score once [Rules.Stuck] is true.
var ErrStuck = NewReason("stuck", "no seat can ever move again")

// EndOnScore stops the game and ranks the seats as [Rules.EndOnScore] does. The
// reason goes into the [Scored] event and the record. It is one of
// your own from [NewReason], any other error, which gets the code "stopped", or
// nil. Its code is limited as a key of [WithTag] is, and its text to one line
// of 500 characters. Its Args are not kept.
func (g *Game) EndOnScore(why error) ([]Event, error) {
	a := Action{Kind: EndAction}
	if why != nil {
		a.Reason = &Reason{Code: "stopped", Text: why.Error()}
		errors.As(why, a.Reason)
	}
	return g.eventsOf(a)
}

func (g *Game) eventsOf(a Action) ([]Event, error) {
	a, err := g.Apply(a)
	return a.Events, err
}

// Preview returns what [Game.Move] would, without playing the move.
func (g *Game) Preview(m Move) ([]Event, error) {
	if err := g.checkMove(m); err != nil {
		return nil, err
	}
	return g.preview(m), nil
}

func (g *Game) preview(m Move) []Event {
	var log Log
	if s := g.rules.Move(g.state, m, &log); g.rules.Stuck(s) {
		g.endOnScore(s, reasonOf(ErrStuck), &log)
	}
	return log
}

// Clone returns a copy that plays on by itself, with the same history and the
// same source of dice. It costs the same however long the game is.
func (g *Game) Clone() *Game {
	c := *g
	return &c
}

// A history is what a game has done, and what it has undone. It keeps no
// events and few states, since replaying gives them back: that keeps a game's
// memory within a few times the size of its record. Its stacks are values, so
// a copy of a Game cannot disturb the original.
type history struct {
	done        stack.Of[storedAction]
	undone      stack.Of[storedAction] // the next to be redone is on top
	checkpoints stack.Of[State]        // the start, and the state after every checkpointEvery actions
	rolls       [board.MaxSeats]int    // by seat, with the given rolls
	ending      Reason                 // of the EndAction; it ends the game, so there is at most one
}

const checkpointEvery = 16

// A storedAction is an [Action] without what replaying gives back.
type storedAction struct {
	move Move
	drawnRoll
	number int32
	kind   ActionKind
	seat   board.Seat
	by     Actor
	given  bool
	stuck  bool // it left the game stuck, and so ended it on score
}

// draws reports whether the action takes a roll from the game's source.
func (a storedAction) draws() bool { return a.kind == RollAction && !a.given }

// after returns the state that a legal action leads to. The log may be nil.
func (g *Game) after(s State, a storedAction, log *Log) State {
	switch a.kind {
	case RollAction:
		s = g.rules.Roll(s, a.roll, log)
	case MoveAction:
		s = g.rules.Move(s, a.move, log)
	case ResignAction:
		s = g.rules.Resign(s, a.seat, log)
	case PassAction:
		s = g.rules.Pass(s, log)
	case EndAction:
		s = g.endOnScore(s, g.ending, log)
	}
	if a.stuck {
		return g.endOnScore(s, reasonOf(ErrStuck), log)
	}
	return s
}

func (g *Game) endOnScore(s State, why Reason, log *Log) State {
	s = g.rules.EndOnScore(s, log)
	if log != nil {
		if i := slices.IndexFunc(*log, func(e Event) bool { return e.Kind == Scored }); i >= 0 {
			(*log)[i].Reason = why
		}
	}
	return s
}

// advance notes a legal action under the next number, and the state after it.
func (g *Game) advance(a storedAction, after State) {
	g.number++
	a.number = int32(g.number)
	g.state = after
	g.done.Push(a)
	if g.done.Len()%checkpointEvery == 0 {
		g.checkpoints.Push(g.state)
	}
	if a.draws() && g.aheadOf(a.seat).Len() > 0 {
		g.aheadOf(a.seat).dropNext()
	}
	g.countRoll(a, +1)
}

// rewind undoes that many actions.
func (g *Game) rewind(actions int) {
	left := g.done.Len() - actions
	g.state = g.stateAt(left)
	taken, s := g.done.AppendAbove(nil, left), g.state
	for i, a := range taken {
		if a.draws() && !g.computed && a.word == 0 {
			if set := g.rules.DiceAt(s); set != g.rules.Dice() {
				taken[i].word = set.WordFor(a.roll)
			}
		}
		s = g.after(s, a, nil)
	}
	for _, a := range slices.Backward(taken) {
		g.undone.Push(a)
		if a.draws() && !g.computed {
			g.ahead[g.sequenceOf(a.seat)].Push([]drawnRoll{a.drawnRoll})
		}
		g.countRoll(a, -1)
	}
	g.done, g.checkpoints = g.done.Bottom(left), g.checkpoints.Bottom(left/checkpointEvery+1)
}

func (g *Game) countRoll(a storedAction, change int) {
	if a.kind == RollAction {
		g.rolls[a.seat] += change
	}
	if a.draws() {
		g.drawn[a.seat] += change
	}
}

// stateAt returns the state when that many actions were done.
func (g *Game) stateAt(done int) State {
	s := g.checkpoints.Bottom(done/checkpointEvery + 1).Top()
	var since [checkpointEvery]storedAction
	for _, a := range g.done.Bottom(done).AppendAbove(since[:0], done-done%checkpointEvery) {
		s = g.after(s, a, nil)
	}
	return s
}

// Rolls returns how many rolls have been made.
func (g *Game) Rolls() int { return sum(g.rolls) }

// LastRoll returns the latest roll, or the zero Roll before the first.
func (g *Game) LastRoll() dice.Roll {
	for a := range g.done.Down() {
		if a.kind == RollAction {
			return a.roll
		}
	}
	return dice.Roll{}
}

// Undo takes back the last action, whatever its kind.
func (g *Game) Undo() error { return g.undo(false) }

// UndoTurn goes back to the start of this turn, or of the one before if nothing
// has been done in this one.
func (g *Game) UndoTurn() error { return g.undo(true) }

func (g *Game) undo(wholeTurn bool) error {
	if g.done.Len() == 0 {
		return ErrNoUndo
	}
	if err := g.checkNumberLeft(); err != nil {
		return err
	}
	g.rewind(1)
	for wholeTurn && g.done.Len() > 0 && g.stateAt(g.done.Len()-1).Turn() == g.state.Turn() {
		g.rewind(1)
	}
	g.number++
	return nil
}

// Redo plays the last action undone. Any new action ends the chance to.
func (g *Game) Redo() ([]Event, error) { return g.redo(false) }

// RedoTurn redoes actions until the turn ends, or none is left.
func (g *Game) RedoTurn() ([]Event, error) { return g.redo(true) }

func (g *Game) redo(wholeTurn bool) ([]Event, error) {
	if g.undone.Len() == 0 {
		return nil, ErrNoRedo
	}
	if err := g.checkNumberLeft(); err != nil {
		return nil, err
	}
	var log Log
	for turn := g.state.Turn(); ; {
		a := g.undone.Pop()
		g.advance(a, g.after(g.state, a, &log))
		if !wholeTurn || g.undone.Len() == 0 || g.state.Turn() != turn || g.checkNumberLeft() != nil {
			return log, nil
		}
	}
}

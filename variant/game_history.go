package variant

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant/internal/stack"
)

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

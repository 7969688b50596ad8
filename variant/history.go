package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
)

// A history is what a game has done, and what it has undone. It keeps no
// events and few states, since replaying gives them back: that keeps a game's
// memory within a few times the size of its record.
type history struct {
	deeds []deed // those from done on are waiting to be redone
	done  int
	marks []State             // the state before every markEvery-th deed
	drawn []dice.Roll         // every roll that the source has given, undone or not
	used  int                 // how many of those the done deeds hold
	rolls [board.MaxSeats]int // by seat, with the given rolls
}

const markEvery = 16

// A deed is an action, as small as it can be kept.
type deed struct {
	move     Move
	roll     dice.Roll
	number   int
	kind     ActionKind
	seat     board.Seat
	given    bool
	endsTurn bool
}

// draws reports whether the deed takes a roll from the game's source.
func (d deed) draws() bool { return d.kind == RollAction && !d.given }

func (d deed) play(r Rules, s State, log *Log) State {
	switch d.kind {
	case RollAction:
		return r.Roll(s, d.roll, log)
	case MoveAction:
		return r.Move(s, d.move, log)
	}
	return r.Resign(s, d.seat, log)
}

// push plays a checked action, in place of any that were waiting to be redone.
func (g *Game) push(d deed, log *Log) {
	g.deeds, g.marks = append(g.deeds[:g.done], d), g.marks[:g.done/markEvery+1]
	g.forward(log)
	if g.done%markEvery == 0 {
		g.marks = append(g.marks, g.state)
	}
}

// forward plays the next deed, under a new number.
func (g *Game) forward(log *Log) {
	d, turn := &g.deeds[g.done], g.state.Turn()
	g.state = d.play(g.rules, g.state, log)
	g.number++
	g.done++
	d.number, d.endsTurn = g.number, g.state.Turn() != turn || g.state.Phase() == Over
	g.tally(*d, +1)
}

// rewind goes back to when that many deeds were done.
func (g *Game) rewind(done int) {
	for _, d := range g.deeds[done:g.done] {
		g.tally(d, -1)
	}
	g.done, g.state = done, g.stateAt(done)
}

func (h *history) tally(d deed, change int) {
	if d.kind == RollAction {
		h.rolls[d.seat] += change
	}
	if d.draws() {
		h.used += change
	}
}

// stateAt returns the state before deed i.
func (g *Game) stateAt(i int) State {
	s := g.marks[i/markEvery]
	for _, d := range g.deeds[i-i%markEvery : i] {
		s = d.play(g.rules, s, nil)
	}
	return s
}

// Rolls returns how many rolls have been made.
func (g *Game) Rolls() int {
	total := 0
	for _, rolls := range g.rolls {
		total += rolls
	}
	return total
}

// LastRoll returns the latest roll, or the zero Roll before the first.
func (g *Game) LastRoll() dice.Roll {
	for i := g.done - 1; i >= 0; i-- {
		if g.deeds[i].kind == RollAction {
			return g.deeds[i].roll
		}
	}
	return dice.Roll{}
}

// Undo takes back the last action: one move, roll or resignation.
func (g *Game) Undo() error { return g.undo(false) }

// UndoTurn goes back to the start of this turn, or of the one before if nothing
// has been done in this one.
func (g *Game) UndoTurn() error { return g.undo(true) }

func (g *Game) undo(wholeTurn bool) error {
	if g.done == 0 {
		return ErrNoUndo
	}
	done := g.done - 1
	for wholeTurn && done > 0 && !g.deeds[done-1].endsTurn {
		done--
	}
	g.rewind(done)
	g.number++
	return nil
}

// Redo plays the last action undone. Any new action ends the chance to.
func (g *Game) Redo() ([]Event, error) { return g.redo(false) }

// RedoTurn redoes actions until the turn ends, or none is left.
func (g *Game) RedoTurn() ([]Event, error) { return g.redo(true) }

func (g *Game) redo(wholeTurn bool) ([]Event, error) {
	if g.done == len(g.deeds) {
		return nil, ErrNoRedo
	}
	var log Log
	g.forward(&log)
	for wholeTurn && g.done < len(g.deeds) && !g.deeds[g.done-1].endsTurn {
		g.forward(&log)
	}
	return log, nil
}

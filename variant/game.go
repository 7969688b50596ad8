package variant

import (
	"errors"
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
)

// A Game is one game being played: rules, dice, a position and its history.
// It checks everything. A method that refuses returns an error that holds a
// [Reason], and then nothing has changed.
//
// Any number of goroutines may read a Game at once, but a call that changes it
// needs it to itself. A Game knows the dice to come, and so does its record;
// give clients its [Game.View] or its [Game.Public] copy.
//
// The zero Game is only for unmarshalling into. Use [NewGame] or [Load].
type Game struct {
	rules  Rules
	source dice.Source
	names  [board.MaxSeats]string
	state  State
	number int
	history
}

// NewGame starts a game, by default from [Rules.Start] with [dice.Crypto]. The
// error reports every option that is wrong.
func NewGame(r Rules, opts ...GameOption) (*Game, error) {
	if r == (Rules{}) {
		return nil, errNoRules
	}
	g := &Game{rules: r, source: dice.Crypto(), state: r.Start()}
	var faults []error
	for _, opt := range opts {
		if opt.apply != nil {
			faults = append(faults, opt.apply(g))
		}
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	g.marks = []State{g.state}
	return g, nil
}

// Rules returns the game's rules.
func (g *Game) Rules() Rules { return g.rules }

// State returns the position.
func (g *Game) State() State { return g.state }

// Name returns the name of the seat's player, or "" if [WithName] gave none.
func (g *Game) Name(seat board.Seat) string {
	if seat < 0 || seat >= board.MaxSeats {
		return ""
	}
	return g.names[seat]
}

// Moves returns the legal moves in a new slice. There are none unless the phase
// is Moving. Tokens that nothing tells apart give one move, by the first of them.
func (g *Game) Moves() []Move {
	if g.state.Phase() != Moving {
		return nil
	}
	return g.rules.AppendMoves(nil, g.state)
}

// Roll throws the game's dice for the seat whose turn it is. If the roll cannot
// be played the turn has already passed, and the events say why. Rolling after
// an undo gives the roll that was undone.
func (g *Game) Roll() ([]Event, error) {
	return g.act(deed{kind: RollAction, seat: g.state.Turn()})
}

// RollAs plays a roll that was thrown elsewhere, as with real dice. It uses up
// none of the game's own rolls, and the record marks it as given. A game with
// verifiable dice refuses it.
func (g *Game) RollAs(roll dice.Roll) ([]Event, error) {
	return g.act(deed{kind: RollAction, seat: g.state.Turn(), roll: roll, given: true})
}

// Move plays one of [Game.Moves], or the same move by a token that nothing
// tells apart from the one listed.
func (g *Game) Move(m Move) ([]Event, error) {
	return g.act(deed{kind: MoveAction, seat: g.state.Turn(), move: m})
}

// Resign takes a seat and its team out of the game, in anyone's turn.
func (g *Game) Resign(seat board.Seat) ([]Event, error) {
	return g.act(deed{kind: ResignAction, seat: seat})
}

// Preview returns what [Game.Move] would, without playing the move.
func (g *Game) Preview(m Move) ([]Event, error) {
	if err := g.checkMove(m); err != nil {
		return nil, err
	}
	var log Log
	g.rules.Move(g.state, m, &log)
	return log, nil
}

// Clone returns a copy that plays on by itself, with the same history and the
// same source of dice.
func (g *Game) Clone() *Game {
	c := *g
	c.deeds, c.marks, c.drawn = slices.Clone(g.deeds), slices.Clone(g.marks), slices.Clone(g.drawn)
	return &c
}

func (g *Game) act(d deed) ([]Event, error) {
	if err := g.check(d); err != nil {
		return nil, err
	}
	if d.draws() {
		var err error
		if d.roll, err = g.draw(); err != nil {
			return nil, err
		}
	}
	log := make(Log, 0, 4)
	g.push(d, &log)
	return log, nil
}

// draw returns the source's next roll. It asks only once for each, so that an
// undo cannot buy a better one.
func (g *Game) draw() (dice.Roll, error) {
	if g.used < len(g.drawn) {
		return g.drawn[g.used], nil
	}
	roll, err := g.source.Roll(g.rules.Dice(), g.used)
	if err == nil {
		err = g.checkFaces(roll)
	}
	if err != nil {
		return dice.Roll{}, causedBy(ErrNoDice, fmt.Errorf("%v: %w", ErrNoDice, err)) //nolint:errorlint // causedBy wraps it
	}
	g.drawn = append(g.drawn, roll)
	return roll, nil
}

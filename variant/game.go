package variant

import (
	"errors"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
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

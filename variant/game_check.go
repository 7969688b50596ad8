package variant

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
)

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
		return because(ErrBadAction, "only an action of the kind move takes a move")
	case a.Kind != RollAction && (a.Given || a.Roll != dice.Roll{}):
		return because(ErrBadAction, "only an action of the kind roll takes a roll")
	case a.By > ByHost:
		return because(ErrBadAction, "there is no %v", a.By)
	case a.Reason == nil:
		return nil
	case a.Kind != EndAction:
		return because(ErrBadAction, "only an action of the kind %v takes a reason", EndAction)
	}
	if err := cmp.Or(checkKey("the reason's code", a.Reason.Code), checkLine("the reason", a.Reason.Text, maxReasonLength)); err != nil {
		return because(ErrBadAction, "%v", err)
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
		return because(ErrStale, "the next action is number %d, not %d", g.number+1, number)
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
		return because(ErrBadRoll, "a game with verifiable dice takes no other rolls")
	}
	return g.checkFaces(a.Roll)
}

func (g *Game) checkPlaying(seat board.Seat) error {
	switch {
	case g.rules == (Rules{}):
		return errNoRules
	case g.state.Phase() == Over:
		return ErrOver
	case seat != g.state.Turn() && !slices.Contains(g.rules.Seats(), seat):
		return because(ErrNotPlaying, "%v is not in this game", seat)
	case g.state.Rank(seat) != 0:
		return because(ErrNotPlaying, "%v has left the game", seat)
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
		return because(ErrHome, "%v has finished, and moves %v's tokens", seat, due)
	}
	return because(ErrNotYourTurn, "it is %v's turn, not %v's", g.state.Turn(), seat)
}

func (g *Game) checkFaces(roll dice.Roll) error {
	if !g.rules.Dice().Has(roll) {
		return because(ErrBadRoll, "%v cannot show %s", g.rules.Dice(), words.Quote(roll.String()))
	}
	return nil
}

func (g *Game) checkMove(m Move) error {
	if m == (Move{}) && g.state.Phase() != Over {
		return because(ErrBadMove, "no move was given")
	}
	legal, err := g.Find(m.Seat(), m.Token(), m.Counts())
	if err != nil || legal == m {
		return err
	}
	ways, _ := g.rules.FindAll(g.state, m.Token(), m.Counts())
	if !slices.Contains(ways, m) {
		return because(ErrBadMove, "there is no move %v; with that token and count it is %s", m, strings.Join(Values(ways...), " or "))
	}
	return nil
}

// because returns a reason with a more telling text.
func because(reason error, format string, args ...any) error {
	r := reasonOf(reason)
	r.Text = fmt.Sprintf(format, args...)
	return r
}

// causedBy returns an error that reads as its cause, and matches both.
func causedBy(reason, cause error) error {
	return causeError{because(reason, "%v", cause), cause}
}

type causeError struct{ reason, cause error }

func (e causeError) Error() string   { return e.cause.Error() }
func (e causeError) Unwrap() []error { return []error{e.reason, e.cause} }

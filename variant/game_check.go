package variant

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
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
		return detailed(ErrBadAction, "only an action of the kind move takes a move")
	case a.Kind != RollAction && (a.Given || a.Roll != dice.Roll{}):
		return detailed(ErrBadAction, "only an action of the kind roll takes a roll")
	case a.By > ByHost:
		return detailed(ErrBadAction, fmt.Sprint("there is no ", a.By))
	case a.Reason == nil:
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
	return g.checkFaces(a.Roll)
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

func (g *Game) checkFaces(roll dice.Roll) error {
	if !g.rules.Dice().Has(roll) {
		return Because(ErrBadRoll, fmt.Sprintf("%v cannot show %s", g.rules.Dice(), words.Quote(roll.String())), "case", "roll", "roll", roll.String())
	}
	return nil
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

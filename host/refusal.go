package host

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/homeward-go/homeward/variant"
)

// Reasons that a [Host] or a [Table] gives, beside those of the game. Each is a
// variant.Reason; match it with errors.Is. A refusal changes nothing.
var (
	ErrInvalid    = variant.NewReason("bad-request", "that is not valid")
	ErrNoTable    = variant.NewReason("no-game", "there is no such game")
	ErrFull       = variant.NewReason("full", "the server has no room for another game")
	ErrSeatTaken  = variant.NewReason("seat-taken", "the seat is taken")
	ErrNotSeated  = variant.NewReason("unauthorised", "that player has no seat at this table")
	ErrWrongSeat  = variant.NewReason("wrong-seat", "the seat is not that player's")
	ErrStarted    = variant.NewReason("started", "the game has started")
	ErrNotStarted = variant.NewReason("not-started", "the game has not started")
	ErrNotOver    = variant.NewReason("not-over", "the game is not over")
	ErrExists     = variant.NewReason("exists", "another game has that id")
	ErrNotOwner   = variant.NewReason("not-owner", "only the table's owner may do that")
	ErrRefused    = variant.NewReason("refused", "that is not allowed")
	ErrCancelled  = variant.NewReason("cancelled", "the game was called off")
	ErrClosed     = variant.NewReason("closed", "the server is shutting down")
)

// Reasons that a table ends for, beside variant.ErrStuck. See [Status].
var (
	errOutOfTime    = variant.NewReason("out-of-time", "time has run out")
	errOutOfActions = variant.NewReason("out-of-actions", "the game has reached its limit on actions")
	errSeedWithheld = variant.NewReason("seed-withheld", "the game was called off, since a player did not reveal their seed")
	errLapsed       = variant.NewReason("lapsed", "the game was called off, since nobody started it")
)

var (
	errRestless   = variant.NewReason("restless", "players have left this table too often")
	errNoFreeSeat = variant.Because(ErrSeatTaken, "every seat is taken", "case", "full")
)

// invalidf returns a refusal whose text is for a programmer, and has no translation.
func invalidf(format string, args ...any) error {
	return variant.Because(ErrInvalid, "{detail}", "case", "detail", "detail", fmt.Sprintf(format, args...))
}

func reasonOf(err error) *variant.Reason {
	reason := new(variant.Reason)
	errors.As(err, reason)
	return reason
}

// invalid makes a refusal of what package variant says about bad input.
func invalid(err error) error {
	if err == nil {
		return nil
	}
	return invalidf("%v", err)
}

// failure says which table a fault is of. It hides any variant.Reason inside,
// so that no client is told that it is to blame, but for the two that are news
// to the client.
func failure(id string, err error) error {
	switch {
	case err == nil, errors.Is(err, ErrNoTable), errors.Is(err, ErrClosed):
		return err
	case errors.As(err, new(variant.Reason)):
		err = errors.New(err.Error())
	}
	return fmt.Errorf("host: table %s: %w", id, err)
}

var errPanicked = errors.New("host: a bot or a hook panicked")

// recovered calls the app's code. On a goroutine of the host's, a panic would
// end every game of the process, and again after each restart.
func recovered(call func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%w: %v\n%s", errPanicked, fault, debug.Stack())
		}
	}()
	return call()
}

package host

import (
	"errors"
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// An audit follows a game's actions, and refuses each that the table's setup or
// the player's own requests do not allow. It says from outside what a table may
// do, and so trusts nothing that a table keeps.
type audit struct {
	*Receipt
	rules variant.Rules
	own   []board.Seat

	// misses counts the turns that each seat has missed since its person last
	// acted. The table's own count may be lower, as a return is not recorded.
	misses   [board.MaxSeats]int
	missing  bool // this turn is counted already
	lastSent int  // the number of the player's own last action
}

func (r *Receipt) checkActions(rules variant.Rules, played []variant.Action) error {
	au := audit{Receipt: r, rules: rules}
	for i, seat := range r.People {
		if i < len(r.Players) && r.Players[i] == *r.Commitment() {
			au.own = append(au.own, seat)
		}
	}
	for _, a := range played {
		if err := au.check(a); err != nil {
			return fmt.Errorf("action %d, %v's %v: %w", a.Number, a.Seat, a.Kind, err)
		}
		au.follow(a)
	}
	return nil
}

func (au *audit) check(a variant.Action) error {
	switch {
	case a.Kind == variant.EndAction:
		return au.checkEnding(a)
	case !slices.Contains(au.People, a.Seat):
		return allowIf(a.By == variant.ByBot && plays(a), "a bot only rolls and moves")
	}
	own := slices.Contains(au.own, a.Seat)
	switch a.By {
	case variant.ByPerson:
		if own {
			return allowIf(au.requested(a), "you did not ask for it")
		}
		return allowIf(a.Kind != variant.PassAction, "no player may pass")
	case variant.ByBot:
		// Only another's own receipt knows whether they left.
		away := !own || au.left(a.Number) || !au.Setup.Resign && au.Setup.Misses > 0 && au.misses[a.Seat] >= au.Setup.Misses
		return allowIf(away && plays(a), "a bot only rolls and moves, and only for a person who is away")
	case variant.ByHost:
		return allowIf(au.Setup.OnlyMove && a.Kind == variant.MoveAction && forced(au.rules, a.Before), "the table plays only a move that has no other, if its setup says so")
	case variant.ByClock:
		return au.checkClock(a)
	}
	return errors.New("the record does not say who made it")
}

func (au *audit) checkClock(a variant.Action) error {
	switch s := au.Setup; {
	case s.TurnTime == 0 || a.Seat != a.Before.Turn():
		return errors.New("no clock was running for that seat")
	case a.Kind == variant.ResignAction:
		return allowIf(s.Resign && au.misses[a.Seat]+1 >= s.Misses, "the seat has not missed enough turns for the setup to resign it")
	default:
		return allowIf(s.PassOnMiss == (a.Kind == variant.PassAction), "the setup does something else with a missed turn")
	}
}

func (au *audit) checkEnding(a variant.Action) error {
	switch codeOf(a.Reason) {
	case codeOf(reasonOf(errOutOfTime)):
		return allowIf(au.Setup.GameTime > 0, "the game had no clock")
	case codeOf(reasonOf(errOutOfActions)):
		return allowIf(a.Number > au.MaxActions, "the game had not reached its limit on actions")
	case codeOf(reasonOf(variant.ErrStuck)):
		return allowIf(au.rules.Stuck(a.Before), "a seat could still move")
	}
	return errors.New("no table ends a game for that reason")
}

func (au *audit) requested(a variant.Action) bool {
	return slices.ContainsFunc(au.Requests, func(req variant.Request) bool {
		// A request may leave its seat to the table, unless it could mean either of two.
		choice := a.Kind == variant.ResignAction && len(au.own) > 1
		return req.Number == a.Number && req.Kind == a.Kind && req.Move == a.Move && (!choice || req.Seat == a.Seat)
	})
}

// left reports whether the player left before an action, and has not acted since.
// Their last request may still have been on its way when they did.
func (au *audit) left(number int) bool {
	return slices.ContainsFunc(au.Leaves, func(seen int) bool { return seen < number && au.lastSent <= seen+1 })
}

func (au *audit) follow(a variant.Action) {
	switch {
	case a.By == variant.ByPerson:
		au.misses[a.Seat], au.missing = 0, au.missing && a.Seat != a.Before.Turn()
		if slices.Contains(au.own, a.Seat) {
			au.lastSent = a.Number
		}
	case a.By == variant.ByClock && !au.missing:
		au.misses[a.Seat]++
		au.missing = true
	}
	if a.After.Turn() != a.Before.Turn() || slices.ContainsFunc(a.Events, func(e variant.Event) bool { return e.Kind == variant.TurnBegan }) {
		au.missing = false
	}
}

func plays(a variant.Action) bool {
	return a.Kind == variant.RollAction || a.Kind == variant.MoveAction
}

func allowIf(allowed bool, rule string) error {
	if allowed {
		return nil
	}
	return errors.New(rule)
}

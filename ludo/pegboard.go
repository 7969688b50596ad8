package ludo

import (
	"errors"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// ErrHopToGoal refuses a move on a pegboard that would hop into the goal.
var ErrHopToGoal = variant.NewReason("hop-to-goal", "that hole is taken, and a peg may not hop into the goal")

func addPegboard(c variant.Config, spec *variant.Spec) error {
	if BlockadeRule(c.Value("blockade")) != NeighbouringPegs {
		return nil
	}
	barredAt := reasonsByCell(ErrBlockade, spec.Board)
	allow := func(r variant.Rules, s variant.State, p variant.Path) error {
		for place := range touched(p) {
			if hasNeighbour(r, s, p, place) {
				return barredAt[r.Board().Cell(p.Seat(), place)]
			}
		}
		if p.Last().Motion == variant.Slip && r.Board().Home(p.To()) {
			return ErrHopToGoal
		}
		return nil
	}
	watch := variant.WatchOwn | variant.WatchNeighbours
	if c.On("teams") {
		watch |= variant.WatchOthers // a peg hops over its partner's too
	}
	spec.Rules = append(spec.Rules, variant.Rule{Steer: hop, Allow: allow, Watch: watch})
	return errors.Join(
		c.Needs("blockade", "room", "any"),
		c.Needs("blockade", "safe", string(NoSafeCells), string(Forbid), string(Slip)),
	)
}

// hop takes a peg on from a hole that its own side holds.
func hop(r variant.Rules, s variant.State, p variant.Path) variant.Path {
	if r.Meets(s, p, p.To())&^r.RivalsOf(p.Seat()) == 0 || r.Board().Home(p.To()) {
		return p
	}
	return p.Then(variant.Slip, p.To()+1)
}

// hasNeighbour reports whether a peg at a place of the path has another of its
// seat next to it, on that seat's own route.
func hasNeighbour(r variant.Rules, s variant.State, p variant.Path, place board.Place) bool {
	pegs := r.Meets(s, p, place)
	if pegs == 0 || !canBar(r, place) {
		return false
	}
	for seat := range board.Seat(r.Board().Seats()) {
		own := r.TokensOf(seat) &^ r.TokenOf(p.Seat(), p.Move().Token())
		if pegs&own == 0 {
			continue
		}
		at, _ := r.Board().Place(seat, r.Board().Cell(p.Seat(), place))
		for _, next := range [...]board.Place{at - 1, at + 1} {
			if r.TokensAt(s, seat, next)&own != 0 && canBar(r, next) {
				return true
			}
		}
	}
	return false
}

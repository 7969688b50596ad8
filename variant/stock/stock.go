// Package stock has rules that several games share. Like any stranger's, they
// use only the exported hooks. Add one to a game's variant.Spec, or to a preset
// with variant.With.
package stock

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// NoYard returns the rule that every token begins on place 0, and that a
// capture or a penalty sends it back there.
func NoYard() variant.Rule {
	return variant.Rule{Base: func(*board.Board, board.Seat) board.Place { return 0 }}
}

// Join returns the rule that a seat's tokens move as one once they stand on
// one place. A pad joins nothing, nor does home.
func Join() variant.Rule {
	return variant.Rule{Joins: func(r variant.Rules, _ variant.State, p variant.Path) bool {
		kind := r.Board().Info(p.Seat(), p.From()).Kind
		return kind == board.Ring || kind == board.Column
	}}
}

// Captured is the fact that [CaptureFirst] keeps: the seats that have captured.
var Captured = variant.Fact{Key: "captured"}

// CaptureFirst returns the rule that a seat's tokens go round again until one
// of them has captured. Until then a step from the gate leads along the lap,
// whose last place is where it comes back to the route. A token that is on the
// lap goes on along it all the same.
func CaptureFirst(gate board.Place, lap ...board.Place) variant.Rule {
	way := append([]board.Place{gate}, lap...)
	return variant.Rule{
		Step: func(_ variant.Rules, s variant.State, p variant.Path, left int, next variant.Places) (variant.Places, error) {
			i := slices.Index(way[:len(way)-1], p.To())
			if left < 0 || i < 0 || i == 0 && s.Facts().Has(Captured, p.Seat()) {
				return next, nil
			}
			return variant.PlacesOf(way[i+1]), nil
		},
		AfterMove: func(_ variant.Rules, s variant.State, p variant.Path) (c variant.Change) {
			if p.Captures() != 0 && !s.Facts().Has(Captured, p.Seat()) {
				return variant.Change{Facts: s.Facts().WithSeat(Captured, p.Seat()), Note: ColumnOpened}
			}
			for i := range p.Len() {
				if leg := p.Leg(i); leg.Motion == variant.Veer && leg.From == gate && leg.To == lap[0] {
					c.Note = Lapped
				}
			}
			return c
		},
		Facts: []variant.Fact{Captured},
	}
}

// The events that [CaptureFirst] adds.
const (
	Lapped       variant.EventKind = "lapped"        // the token has passed its way home
	ColumnOpened variant.EventKind = "column-opened" // by the seat's first capture
)

// CaptureOnEntering returns the rule that a token from the yard captures the
// rivals on its start, though that is safe.
func CaptureOnEntering() variant.Rule {
	return variant.Rule{Capture: func(r variant.Rules, s variant.State, p variant.Path) (take, spare variant.TokenSet) {
		if leg := p.Leg(0); leg.Motion == variant.Enter && leg.Lands {
			take = r.Finds(s, p, leg.To, variant.Single, variant.Rivals)
		}
		return take, 0
	}}
}

// ErrMustEnter refuses any other move while a token can enter.
var ErrMustEnter = variant.NewReason("must-enter", "a token must enter first")

// MustEnter returns the rule that a seat which can enter a token must.
func MustEnter() variant.Rule {
	return variant.Rule{Duty: func(_ variant.Rules, _ variant.State, p variant.Path) error {
		if p.From() != board.Yard {
			return ErrMustEnter
		}
		return nil
	}}
}

// Repeats returns the rule that a roll which shows one of some faces earns another.
func Repeats(faces ...int) variant.Rule {
	return variant.Rule{AfterRoll: func(_ variant.Rules, _ variant.State, roll dice.Roll, _ variant.Counts) (c variant.Change) {
		for i := range roll.Len() {
			if slices.Contains(faces, roll.Face(i)) {
				c.Then = variant.RollLater
			}
		}
		return c
	}}
}

// Package stock has rules that several games share. Like any stranger's, they
// use only the exported hooks. Add one to a game's variant.Spec, or to a preset
// with variant.With.
package stock

import (
	"slices"

	"github.com/homeward-go/homeward/board"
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
//
// It must come after any rule that changes what a landing captures.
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
		Land: func(_ variant.Rules, _ variant.State, p variant.Path, l variant.Landing) variant.Landing {
			if l.Captures != 0 {
				l.Facts = l.Facts.WithSeat(Captured, p.Seat())
			}
			return l
		},
		Facts: []variant.Fact{Captured},
		Mode:  Captured,
		Watch: variant.WatchCaptured,
	}
}

// Package sprint is a stranger's variant.
package sprint

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

// The first token out of the yard wins.
var _ = ludo.Register("ludo/sprint", "Sprint", ludo.Classic, ludo.With(variant.Rule{
	Finished: func(r variant.Rules, s variant.State, seat board.Seat) bool {
		return r.TokensAt(s, seat, board.Yard).Len() < r.Tokens()
	},
}))

// A hook with a bug.
var _ = ludo.Register("ludo/faulty", "Faulty", ludo.Classic, ludo.With(variant.Rule{
	Finished: func(_ variant.Rules, s variant.State, seat board.Seat) bool {
		if s.Place(seat, 0) > 20 {
			panic("too far")
		}
		return false
	},
}))

package variant

import (
	"math/bits"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// MaxWays is the most moves that one token and one count can give.
const MaxWays = 8

// Places is a list of up to [MaxWays] places on the board, as a comparable
// value: those to which a step may lead. The zero Places is empty.
type Places struct {
	lanes uint64
}

// PlacesOf returns a list of the given places.
func PlacesOf(places ...board.Place) (list Places) {
	for _, p := range places {
		list = list.With(p)
	}
	return list
}

// With returns the list with one more place at its end. The yard adds nothing,
// and a full list stays as it is.
func (l Places) With(p board.Place) Places {
	return Places{l.lanes | uint64(laneFor(p))<<(8*uint(l.Len()))}
}

// Len returns the number of places.
func (l Places) Len() int { return (bits.Len64(l.lanes) + 7) / 8 }

// At returns place i, or the yard if there is none.
func (l Places) At(i int) board.Place {
	if uint(i) >= MaxWays {
		return board.Yard
	}
	return placeOf(lanes.At(l.lanes, uint(i)))
}

package board

import "strconv"

// A Place is how far a token has come along its own seat's route: Yard, then
// 0 for the start, and on to the end of the route. Higher places lie off the
// route, in [Board].Aside.
type Place int8

// Yard is the place of a token that is not on the board.
const Yard Place = -1

// MaxPlaces is the most places that a seat can have, on its route and aside.
const MaxPlaces = 126

// String returns the place's number, or "-" for the yard.
func (p Place) String() string {
	if p == Yard {
		return "-"
	}
	return strconv.Itoa(int(p))
}

package board

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/homeward-go/homeward/internal/words"
)

// A Seat is a player's colour. Seats run clockwise from Red.
type Seat int8

// The seats. Purple and Orange play only on boards with six arms.
const (
	Red Seat = iota
	Yellow
	Blue
	Green
	Purple
	Orange

	// NoSeat stands where a seat is optional, as for a cell of no colour.
	NoSeat Seat = -1
)

// MaxSeats is the most seats that a board can have.
const MaxSeats = 6

var seatNames = []string{"red", "yellow", "blue", "green", "purple", "orange"}

// ParseSeat reads a seat's name, in any letter case.
func ParseSeat(text string) (Seat, error) {
	name := words.Clean(text)
	i := slices.Index(seatNames, name)
	if i < 0 {
		return NoSeat, words.Unknown("seat", name, seatNames)
	}
	return Seat(i), nil
}

// String returns the seat's name in lower case, or "none" for NoSeat.
func (s Seat) String() string {
	switch {
	case s == NoSeat:
		return "none"
	case s < 0 || s >= MaxSeats:
		return "seat " + strconv.Itoa(int(s))
	}
	return seatNames[s]
}

// MarshalText returns the seat's name.
func (s Seat) MarshalText() ([]byte, error) {
	if s < NoSeat || s >= MaxSeats {
		return nil, fmt.Errorf("there is no %v", s)
	}
	return []byte(s.String()), nil
}

// UnmarshalText reads what MarshalText writes.
func (s *Seat) UnmarshalText(text []byte) error {
	if words.Clean(string(text)) == NoSeat.String() {
		*s = NoSeat
		return nil
	}
	seat, err := ParseSeat(string(text))
	if err == nil {
		*s = seat
	}
	return err
}

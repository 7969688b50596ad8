package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A Move is one token spending one count, or both dice at once, to reach a
// place. It is a comparable value of 8 bytes. The zero Move is no move.
//
// Its text is the seat and the token's number from 1, the places, and the
// counts: "red2:13-33/4", "blue1:yard-0/2+3".
type Move struct {
	bytes uint64
}

// Where the parts of a move lie, after its seat.
const (
	tokenShift  = 8
	fromShift   = 16
	toShift     = 24
	countsShift = 32 // two bytes
	stepsShift  = 48 // the counts as one; see Counts.asOne
)

func newMove(seat board.Seat, token uint, from, to uint8, spent Counts) Move {
	return Move{uint64(seat&7) | uint64(token&7)<<tokenShift | uint64(from)<<fromShift | uint64(to)<<toShift |
		uint64(uint16(spent.bytes))<<countsShift | uint64(spent.asOne())<<stepsShift}
}

// Seat returns the seat that owns the token. With teams it may be the partner
// of the seat whose turn it is.
func (m Move) Seat() board.Seat { return board.Seat(m.bytes & 7) }

// Token returns the token's index, from 0.
func (m Move) Token() int { return int(m.token()) }

// From returns where the token stands before the move.
func (m Move) From() board.Place { return placeOf(uint8(m.bytes >> fromShift)) }

// To returns where the token stands after the move, and after every slip,
// jump and flight that is part of it.
func (m Move) To() board.Place { return placeOf(m.end()) }

// Counts returns what the move spends: one count, or both dice.
func (m Move) Counts() Counts { return Counts{uint32(uint16(m.bytes >> countsShift))} }

func (m Move) token() uint { return uint(m.bytes >> tokenShift & 7) }

func (m Move) end() uint8 { return uint8(m.bytes>>toShift) & lanes.None }

func (m Move) asOne() uint8 { return uint8(m.bytes >> stepsShift) }

func (m Move) endingAt(lane uint8) Move {
	return Move{m.bytes&^(0xff<<toShift) | uint64(lane)<<toShift}
}

package variant

import (
	"math/bits"

	"github.com/homeward-go/homeward/board"
)

// A seatSet has a bit for each seat.
type seatSet uint8

const allSeats seatSet = 1<<board.MaxSeats - 1

func setOf(seat board.Seat) seatSet { return 1 << (seat & 7) }

func (set seatSet) has(seat board.Seat) bool { return set>>uint8(seat)&1 != 0 }

func (set seatSet) len() int { return bits.OnesCount8(uint8(set)) }

func (set seatSet) first() board.Seat { return board.Seat(bits.TrailingZeros8(uint8(set)) & 7) }

// after returns the member that follows seat, clockwise.
func (set seatSet) after(seat board.Seat) board.Seat {
	twice := uint32(set)<<8 | uint32(set) | 1<<17
	return (seat + 1 + board.Seat(bits.TrailingZeros32(twice>>(seat&7+1)))) & 7
}

func (set seatSet) list() []board.Seat {
	seats := make([]board.Seat, 0, set.len())
	for ; set != 0; set &= set - 1 {
		seats = append(seats, set.first())
	}
	return seats
}

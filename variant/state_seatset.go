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

// nextSeat gives the member of a set that follows a seat, clockwise.
var nextSeat = func() (table [allSeats + 1][8]board.Seat) {
	for set := seatSet(1); set <= allSeats; set++ {
		for seat := range board.Seat(8) {
			if table[set][seat] = set.first(); set>>(seat+1) != 0 {
				table[set][seat] = seat + 1 + (set >> (seat + 1)).first()
			}
		}
	}
	return table
}()

func (set seatSet) list() []board.Seat {
	seats := make([]board.Seat, 0, set.len())
	for ; set != 0; set &= set - 1 {
		seats = append(seats, set.first())
	}
	return seats
}

package variant

import (
	"math/bits"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A Move is one token spending one count, or both dice at once, to reach a
// place, or the taking of an [Offer]. It is a comparable value of 8 bytes. The
// zero Move is no move.
//
// Its text is the seat and the token's number from 1, the places, and the
// counts: "red2:13-33/4", "blue1:yard-0/2+3". An offer follows with its pick:
// "red2:13-16/7@split=3", "red1:2-40/11@swap=blue3", "red@decline".
type Move struct {
	bytes uint64
}

// Where the parts of a move lie, after its seat.
const (
	tokenShift  = 3
	noToken     = 1 << 6
	offerShift  = 8
	fromShift   = 16
	toShift     = 24
	countsShift = 32 // two bytes
	stepsShift  = 48 // the counts as one (see Counts.asOne), or an offer's pick
)

// An offer's pick is 0 for none, some steps, or one of these plus its number.
const (
	pickedSeat  = 64
	pickedToken = 128 // eight for each seat
)

func newMove(seat board.Seat, token uint, from, to uint8, spent Counts) Move {
	return Move{uint64(seat&7) | uint64(token&7)<<tokenShift | uint64(from)<<fromShift | uint64(to)<<toShift |
		uint64(uint16(spent.bytes))<<countsShift | uint64(spent.asOne())<<stepsShift}
}

// Seat returns the seat that owns the token. With teams it may be the partner
// of the seat whose turn it is.
func (m Move) Seat() board.Seat { return board.Seat(m.bytes & 7) }

// Token returns the token's index, from 0, or -1 for an offer that picks none.
func (m Move) Token() int { return int(m.token()) - int(m.bytes&noToken/noToken) }

// From returns where the token stands before the move.
func (m Move) From() board.Place { return placeOf(uint8(m.bytes >> fromShift)) }

// To returns where the token stands after the move, and after every slip,
// jump and flight that is part of it.
func (m Move) To() board.Place { return placeOf(m.end()) }

// Counts returns what the move spends: one count, or both dice.
func (m Move) Counts() Counts { return Counts{uint32(uint16(m.bytes >> countsShift))} }

// Offer returns the name of the offer that the move takes, or "".
func (m Move) Offer() string {
	if m.offerID() == 0 {
		return ""
	}
	return knownOffers()[m.offerID()-1]
}

// PickedSteps returns the steps that were picked for an offer, or 0.
func (m Move) PickedSteps() int {
	if m.offerID() == 0 || m.asOne() >= pickedSeat {
		return 0
	}
	return int(m.asOne())
}

// Target returns the seat that was picked for an offer, or board.NoSeat, and
// which of its tokens, or -1.
func (m Move) Target() (seat board.Seat, token int) {
	switch pick := m.asOne(); {
	case m.offerID() == 0 || pick < pickedSeat:
		return board.NoSeat, -1
	case pick < pickedToken:
		return board.Seat(pick - pickedSeat), -1
	default:
		return board.Seat(pick-pickedToken) / 8, int(pick % 8)
	}
}

func (m Move) offerID() uint8 { return uint8(m.bytes >> offerShift) }

func (m Move) hasToken() bool { return m.bytes&noToken == 0 }

// offering returns the move as an offer with the lowest of some picks; see definition.picks.
func (m Move) offering(o *Offer, picks uint64) Move {
	first := [...]uint8{PickSeat: pickedSeat, PickSteps: 1, PickRival: pickedToken}[o.pick]
	return m.withOffer(o.id, first+uint8(bits.TrailingZeros64(picks)))
}

func (m Move) withOffer(id, pick uint8) Move {
	return Move{m.bytes&^(0xff<<stepsShift) | uint64(id)<<offerShift | uint64(pick)<<stepsShift}
}

// at returns the move by a seat's token that stands on a lane, and has yet to leave it.
func (m Move) at(seat board.Seat, lane uint8) Move {
	return Move{m.bytes&^(7|0xffff<<fromShift) | uint64(seat&7) | uint64(lane)<<fromShift | uint64(lane)<<toShift}
}

// by returns the same move by another token.
func (m Move) by(token uint) Move {
	return Move{m.bytes&^(7<<tokenShift) | uint64(token&7)<<tokenShift}
}

func (m Move) token() uint { return uint(m.bytes >> tokenShift & 7) }

func (m Move) end() uint8 { return uint8(m.bytes>>toShift) & lanes.None }

func (m Move) asOne() uint8 { return uint8(m.bytes >> stepsShift) }

func (m Move) endingAt(lane uint8) Move {
	return Move{m.bytes&^(0xff<<toShift) | uint64(lane)<<toShift}
}

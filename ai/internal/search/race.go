package search

import (
	"math/bits"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A Race is the seats that have no rank yet, one bit for each. They race to be
// the next to finish: that is to win, or with play-on to take the best rank left.
type Race uint8

// RaceAt returns the race that is being run in s. If the game is over, that is
// the race of all its seats.
func RaceAt(r variant.Rules, s variant.State) Race {
	var race Race
	for seat := range board.Seat(board.MaxSeats) {
		if r.TokensOf(seat) != 0 && (s.Rank(seat) == 0 || s.Phase() == variant.Over) {
			race |= 1 << seat
		}
	}
	return race
}

// Has reports whether a seat is in the race.
func (race Race) Has(seat board.Seat) bool { return race>>uint(seat)&1 != 0 }

// Result reports whether the race is over in a later position, and if so gives
// 1 to each seat that won it.
func (race Race) Result(s variant.State) (result Chances, over bool) {
	best := 0
	for rest := uint8(race); rest != 0; rest &= rest - 1 {
		seat := bits.TrailingZeros8(rest)
		switch rank := s.Rank(board.Seat(seat)); {
		case rank == 0:
		case best == 0 || rank < best:
			best, result = rank, Chances{}
			fallthrough
		case rank == best:
			result[seat] = 1
		}
	}
	return result, best != 0
}

// Even returns the same chance for every seat or team in the race.
func (race Race) Even(r variant.Rules) (even Chances) {
	for seat := range board.Seat(board.MaxSeats) {
		if race.Has(seat) {
			even[seat] = 1 / float64(bits.OnesCount8(uint8(race)))
			if _, teams := r.Partner(seat); teams {
				even[seat] *= 2
			}
		}
	}
	return even
}

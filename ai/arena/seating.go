package arena

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A side is the seats that win together.
type side []board.Seat

func sidesOf(r variant.Rules) (sides []side) {
	for _, seat := range r.Seats() {
		switch partner, ok := r.Partner(seat); {
		case !ok:
			sides = append(sides, side{seat})
		case seat < partner:
			sides = append(sides, side{seat, partner})
		}
	}
	return sides
}

// seating returns the entrant that plays each side in a game. A round has a
// game for each side, and everyone moves on by one side after each. Every round
// starts from a new order, since it matters whom a bot sits behind.
func seating(seed uint64, game, sides, entrants int) []int {
	round, shift := (game-1)/sides, (game-1)%sides
	seated := make([]int, sides)
	for i, at := range stream(seed, forSeating, round).Perm(sides) {
		seated[(at+shift)%sides] = min(i, entrants-1)
	}
	return seated
}

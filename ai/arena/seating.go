package arena

import (
	"encoding/binary"
	"math/rand/v2"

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

// A purpose keeps the random numbers for one thing from revealing another's.
type purpose uint64

const (
	forSeating purpose = iota
	forDice
	forBots
)

// stream returns the random numbers of one game or round. No two games share
// dice, so they are independent trials, and a bot that remembers one learns
// nothing of the next.
func stream(seed uint64, p purpose, number int) *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[0:], seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(p))
	binary.LittleEndian.PutUint64(key[16:], uint64(number))
	return rand.New(rand.NewChaCha8(key))
}

package dice

import (
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
)

// A Source gives a game its rolls. A game asks for each roll once, in order,
// and remembers the answer. The sources of this package have no state, so games
// and goroutines may share them.
type Source interface {
	// Roll returns a game's roll number n, counted from 0.
	Roll(set Set, n int) (Roll, error)
}

// A SeatSource has a sequence of rolls for each seat, so that nothing one seat
// does can change another's rolls. A game takes every roll from ForSeat, and
// counts each seat's from 0. [Crypto] and [Verifiable] return one.
type SeatSource interface {
	Source
	// ForSeat returns the sequence of the seat with a number: 0 is red.
	ForSeat(seat int) Source
}

// throw turns uniform random words into a roll. It skips the few highest
// words, which would favour the first ways.
func throw(set Set, n int, next func() (uint64, error)) (Roll, error) {
	if err := checkThrow(set, n); err != nil {
		return Roll{}, err
	}
	ways := uint64(set.Ways())
	spare := -ways % ways // 2⁶⁴ mod ways
	for {
		word, err := next()
		if err != nil {
			return Roll{}, err
		}
		if word <= math.MaxUint64-spare {
			return set.Roll(int(word % ways)), nil
		}
	}
}

func checkThrow(set Set, n int) error {
	if n < 0 {
		return fmt.Errorf("rolls are numbered from 0, not %d", n)
	}
	return set.Validate()
}

// Crypto returns a source that nobody can predict or repeat. It reads crypto/rand.
func Crypto() Source { return crypto{} }

type crypto struct{}

func (c crypto) ForSeat(int) Source { return c }

func (crypto) Roll(set Set, n int) (Roll, error) {
	return throw(set, n, func() (uint64, error) {
		var word [8]byte
		_, err := rand.Read(word[:])
		return binary.BigEndian.Uint64(word[:]), err
	})
}

// Seeded returns a source whose rolls follow from the seed, the same on every
// platform and in every release. All seats draw from its one sequence, and it
// is not cryptographic: a player who sees some rolls may work out the rest.
func Seeded(seed uint64) Source { return seeded(seed) }

type seeded uint64

// goldenGamma and scramble are SplitMix64, by Steele, Lea and Flood.
const goldenGamma = 0x9e3779b97f4a7c15

func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func (s seeded) Roll(set Set, n int) (Roll, error) {
	// Scrambling the seed keeps one seed's rolls from being another's, shifted.
	word := scramble(uint64(s)) + uint64(n)*goldenGamma
	return throw(set, n, func() (uint64, error) {
		word = scramble(word + goldenGamma)
		return word, nil
	})
}

// ErrScriptEnded is the error for a roll past the end of a [Script].
var ErrScriptEnded = errors.New("the script has no more rolls")

// Script returns a source that gives these rolls in order, and then [ErrScriptEnded].
func Script(rolls ...Roll) Source { return &script{slices.Clone(rolls)} }

type script struct{ rolls []Roll }

func (s *script) Roll(set Set, n int) (Roll, error) {
	switch err := checkThrow(set, n); {
	case err != nil:
		return Roll{}, err
	case n >= len(s.rolls):
		return Roll{}, ErrScriptEnded
	case !set.Has(s.rolls[n]):
		return Roll{}, fmt.Errorf("roll %d of the script is %q, which %v cannot show", n+1, s.rolls[n], set)
	}
	return s.rolls[n], nil
}

// Package lanes works on eight tokens at a time. A word has a lane of one byte
// for each. A lane holds a place plus one, so the yard is 0 and the top bit is
// always free.
package lanes

import "math/bits"

// Constants that fill a word, and the lane of no token.
const (
	Every = 0x0101010101010101 // the low bit of each lane
	Tops  = 0x80 * Every
	Lows  = 0x7f * Every
	None  = 0x7f // equals no place, and masks a lane
)

// Zero returns the top bit of each lane of w that is zero.
func Zero(w uint64) uint64 { return ^(w + Lows) & Tops }

// Gather packs the top bits of the lanes into one bit for each.
func Gather(tops uint64) uint8 { return uint8(tops >> 7 * 0x0102040810204080 >> 56) }

// Equal returns a bit for each lane of w that holds the given value.
func Equal(w uint64, lane uint8) uint8 { return Gather(Zero(w ^ uint64(lane)*Every)) }

// At returns lane i of w.
func At(w uint64, i uint) uint8 { return uint8(w>>(i*8&63)) & None }

// Padding returns a word with None in the lanes from n on.
func Padding(n uint8) uint64 { return Lows << (8 * uint(n)) }

// First returns a bit for each lane, of the first n, that equals no earlier one.
func First(w uint64, n uint8) uint8 {
	differs := (w ^ (w<<8 | None)) + Lows
	differs &= (w ^ (w<<16 | Lows>>48)) + Lows
	differs &= (w ^ (w<<24 | Lows>>40)) + Lows
	for earlier := w<<24 | Lows>>40; n > 4; n-- {
		earlier = earlier<<8 | None
		differs &= (w ^ earlier) + Lows
	}
	return Gather(differs & Tops)
}

// Lowest returns the position of the lowest bit of a set.
func Lowest[Set ~uint8 | ~uint32](set Set) uint { return uint(bits.TrailingZeros32(uint32(set))) }

// Bit returns 1 or 0 for true or false, without a branch.
func Bit(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}

// Unless returns n, or 0 if the condition holds, without a branch.
func Unless(condition bool, n uint64) uint64 {
	if condition {
		n = 0
	}
	return n
}

// Members lists the bits of a byte.
type Members struct {
	N  uint8
	At [8]uint8 // the positions, lowest first
}

// MembersOf has the members of every byte.
var MembersOf = func() (table [256]Members) {
	for set := range table {
		for m, rest := &table[set], uint8(set); rest != 0; m.N, rest = m.N+1, rest&(rest-1) {
			m.At[m.N] = uint8(Lowest(rest))
		}
	}
	return table
}()

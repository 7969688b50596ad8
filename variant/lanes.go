package variant

import "math/bits"

// The engine works on eight tokens at a time: a word has a lane of one byte
// for each. A lane holds a place plus one, so the yard is 0 and its top bit is
// always free.
const (
	everyLane = 0x0101010101010101
	laneTops  = 0x80 * everyLane
	laneLows  = 0x7f * everyLane
	noLane    = 0x7f // a lane that holds no token, and equals no place
)

// zeroLanes returns the top bit of each lane of w that is zero.
func zeroLanes(w uint64) uint64 { return ^(w + laneLows) & laneTops }

// gather packs the top bits of the lanes into one bit for each.
func gather(tops uint64) uint8 { return uint8(tops >> 7 * 0x0102040810204080 >> 56) }

// laneOf returns lane i of w.
func laneOf(w uint64, i uint) uint8 { return uint8(w>>(i*8&63)) & noLane }

// firstLanes marks the lanes, of the first n, that equal no earlier one.
func firstLanes(w uint64, n uint8) uint8 {
	differs := (w ^ (w<<8 | noLane)) + laneLows
	differs &= (w ^ (w<<16 | laneLows>>48)) + laneLows
	differs &= (w ^ (w<<24 | laneLows>>40)) + laneLows
	for earlier := w<<24 | laneLows>>40; n > 4; n-- {
		earlier = earlier<<8 | noLane
		differs &= (w ^ earlier) + laneLows
	}
	return gather(differs & laneTops)
}

func lowestBit(set uint32) uint { return uint(bits.TrailingZeros32(set)) }

func bitIf(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}

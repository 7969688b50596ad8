package variant

import (
	"iter"
	"math/bits"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A Motion is a way for a token to get from one place to another.
type Motion uint8

// The motions. Step and Bounce pass through every place on the way; the
// others go straight there.
const (
	Stay   Motion = iota // no motion
	Enter                // out of the yard
	Step                 // along the route by a count
	Bounce               // backwards by the steps left
	Slip                 // on from a cell where the token may not stop
	Jump                 // a short shortcut
	Fly                  // a long shortcut
	Return               // sent back, to the yard or an earlier place
	Veer                 // one step of a count, to where a Step hook leads it off the route's order
)

var motionEvents = [...]EventKind{"stayed", Entered, Stepped, Bounced, Slipped, Jumped, Flew, SentBack, Stepped}

// String returns the kind of the event that reports the motion, such as "jumped".
func (m Motion) String() string { return string(motionEvents[min(m, Veer)]) }

// A Leg is one part of a path.
type Leg struct {
	Motion   Motion
	From, To board.Place
	// Lands says that the token touches down at To, and does not only turn
	// or slip there.
	Lands bool
}

// A Path is a move in detail: the legs that the token travels, and what it
// captures. It is a small comparable value of at most eight legs.
type Path struct {
	move     Move   // with the tokens that it carries in its top byte
	ends     uint64 // a lane for each leg, with the top bit for a landing
	motions  uint32 // three bits for each leg, and the number of legs on top
	captures TokenSet
}

const (
	maxLegs      = 8
	oneLeg       = 1 << 24
	lands        = 0x80
	carriedShift = 56
)

// Move returns the move that the path makes so far.
func (p Path) Move() Move { return Move{p.move.bytes &^ (0xff << carriedShift)} }

// Seat returns the seat that owns the token.
func (p Path) Seat() board.Seat { return p.move.Seat() }

// From returns where the path starts.
func (p Path) From() board.Place { return p.move.From() }

// To returns where the path ends so far.
func (p Path) To() board.Place { return p.move.To() }

// Captures returns the tokens that the path captures if it ends here.
func (p Path) Captures() TokenSet {
	if p.captures == hiddenCaptures {
		panic(readsCaptures)
	}
	return p.captures
}

func (p Path) carried() uint8 { return uint8(p.move.bytes >> carriedShift) }

func (p Path) carrying(tokens uint8) Path {
	p.move.bytes |= uint64(tokens) << carriedShift
	return p
}

// tokens returns a bit for each of the seat's tokens that move.
func (p Path) tokens() uint8 { return p.carried() | 1<<p.move.token() }

// Len returns the number of legs.
func (p Path) Len() int { return int(p.motions / oneLeg) }

// Leg returns leg i, or the zero Leg if there is none.
func (p Path) Leg(i int) Leg {
	if uint(i) >= uint(p.motions/oneLeg) {
		return Leg{}
	}
	end := uint8(p.ends >> (8 * i & 63))
	start := uint8((p.ends<<8 | p.move.bytes>>fromShift&0xff) >> (8 * i & 63))
	return Leg{p.motion(i), board.Place(start&lanes.None) - 1, board.Place(end&lanes.None) - 1, end >= lands}
}

// motion returns the motion of leg i. No leg is a Stay, so 0 stands for Veer.
func (p Path) motion(i int) Motion { return Motion(p.motions>>(3*i&31)-1)&7 + 1 }

// Last returns the last leg so far.
func (p Path) Last() Leg { return p.Leg(int(p.motions/oneLeg) - 1) }

// Then returns the path with one more leg. A full path stays as it is.
func (p Path) Then(m Motion, to board.Place) Path {
	n, lane := p.motions/oneLeg, uint64(to+1)&lanes.None
	if n < maxLegs && m != Stay {
		p.ends |= lane << (8 * n & 63)
		p.motions += oneLeg | uint32(m&7)<<(3*n&31)
		p.move.bytes = p.move.bytes&^(0xff<<toShift) | lane<<toShift // endingAt, written out so that Then inlines
	}
	return p
}

// Cut returns the path with its last leg ending at another place.
func (p Path) Cut(to board.Place) Path {
	shift := 8 * uint(p.Len()-1) & 63
	p.ends = p.ends&^(0xff<<shift) | uint64(laneFor(to))<<shift
	p.move = p.move.endingAt(laneFor(to))
	return p
}

func (p Path) landed() Path {
	p.ends |= lands << (8 * uint(p.Len()-1) & 63)
	return p
}

// lifted returns the path as it was before its last touchdown.
func (p Path) lifted() Path { return p.Cut(p.To()) }

// Touched returns the lowest and highest places that the leg passes or ends
// on. It does not touch the place that it starts from.
func (l Leg) Touched() (low, high board.Place) {
	switch {
	case l.Motion != Step && l.Motion != Bounce || l.From == l.To:
		return l.To, l.To
	case l.From < l.To:
		return l.From + 1, l.To
	}
	return l.To, l.From - 1
}

// Passed yields the places that the token goes through without touching down.
func (p Path) Passed() iter.Seq[board.Place] {
	return func(yield func(board.Place) bool) {
		for i := range p.Len() {
			leg := p.Leg(i)
			for place, last := leg.Touched(); place <= last; place++ {
				if (place != leg.To || !leg.Lands) && !yield(place) {
					return
				}
			}
		}
	}
}

// Places is a set of places on the board, as a comparable value: those to which
// a step may lead. The zero Places is empty.
type Places struct {
	low, high uint64 // a bit for each lane
}

// PlacesOf returns the set of the given places.
func PlacesOf(places ...board.Place) (set Places) {
	for _, p := range places {
		set = set.With(p)
	}
	return set
}

// With returns the set with one more place. The yard adds nothing.
func (set Places) With(p board.Place) Places {
	lane := laneFor(p)
	return Places{set.low | 1<<lane&^1, set.high | 1<<(lane-64)}
}

// Len returns the number of places.
func (set Places) Len() int { return bits.OnesCount64(set.low) + bits.OnesCount64(set.high) }

// At returns place i from the lowest up, or the yard if there is none.
func (set Places) At(i int) board.Place {
	for ; i > 0 && set != (Places{}); i-- {
		set = set.rest()
	}
	if i < 0 {
		return board.Yard
	}
	return placeOf(set.first())
}

// first returns the lowest lane, or 0 if there is none.
func (set Places) first() uint8 {
	if set.low != 0 {
		return uint8(bits.TrailingZeros64(set.low))
	}
	return uint8(64+bits.TrailingZeros64(set.high)) & lanes.None
}

// rest returns the set without its lowest lane.
func (set Places) rest() Places {
	if set.low != 0 {
		return Places{set.low & (set.low - 1), set.high}
	}
	return Places{0, set.high & (set.high - 1)}
}

func (set Places) several() bool { return set.rest() != Places{} }

func (set Places) has(lane uint8) bool { return (set.low>>lane|set.high>>(lane-64))&1 != 0 }

func (set *Places) add(lane uint8) { set.low, set.high = set.low|1<<lane, set.high|1<<(lane-64) }

func (set Places) without(other Places) Places {
	return Places{set.low &^ other.low, set.high &^ other.high}
}

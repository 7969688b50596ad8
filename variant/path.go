package variant

import (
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

// Captures returns the tokens that the path has captured so far.
func (p Path) Captures() TokenSet { return p.captures }

// Carries reports whether another of the seat's tokens moves as one with the
// path's own.
func (p Path) Carries(token int) bool { return uint(token) < MaxTokens && p.carried()>>token&1 != 0 }

func (p Path) carried() uint8 { return uint8(p.move.bytes >> carriedShift) }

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

// MaxWays is the most moves that one token and one count can give.
const MaxWays = 8

// Places is a list of up to [MaxWays] places on the board, as a comparable
// value: those to which a step may lead. The zero Places is empty.
type Places struct {
	lanes uint64
}

// PlacesOf returns a list of the given places.
func PlacesOf(places ...board.Place) (list Places) {
	for _, p := range places {
		list = list.With(p)
	}
	return list
}

// With returns the list with one more place at its end. The yard adds nothing,
// and a full list stays as it is.
func (l Places) With(p board.Place) Places {
	return Places{l.lanes | uint64(laneFor(p))<<(8*uint(l.Len()))}
}

// Len returns the number of places.
func (l Places) Len() int { return (bits.Len64(l.lanes) + 7) / 8 }

// At returns place i, or the yard if there is none.
func (l Places) At(i int) board.Place {
	if uint(i) >= MaxWays {
		return board.Yard
	}
	return placeOf(lanes.At(l.lanes, uint(i)))
}

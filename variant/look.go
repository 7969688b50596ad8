package variant

import "github.com/homeward-go/homeward/board"

// A view has, for each kind of thing that rules watch, a bit for each place of
// the mover's route where it is. Far places share the bits of near ones, which
// at worst asks the hooks needlessly.
type view struct {
	own, others uint64
	stacks      uint64 // and neighbours, if those are watched
	barriers    uint64 // exact, and so without the bits that far places share
}

const nearPlaces = 64

func (t *tables) viewBit(p board.Place) uint64 {
	if p == board.Yard || laneFor(p) == t.goalLane {
		return 0
	}
	return 1 << (p % nearPlaces)
}

// farBits returns the bits that far places share with near ones.
func (t *tables) farBits() (bits uint64) {
	for p := board.Place(nearPlaces); p <= t.last; p++ {
		bits |= t.viewBit(p)
	}
	return bits
}

// A lens turns one seat's lanes into the bits of another seat's view.
type lens struct {
	base    uint
	padding uint64
	bars    uint64      // the places where the seat's stacks are surely barriers
	watched uint64      // all ones if neighbours are watched
	edges   uint64      // places whose neighbours on the seat's route are not the next bits
	bits    [256]uint64 // by the seat's lane
}

func (t *tables) newLens(mover, seat board.Seat, rival bool) lens {
	l := lens{base: t.start.base(seat), padding: padding(t.tokens), watched: zeroIf(t.watch&WatchNeighbours == 0, ^uint64(0))}
	if t.watch&WatchBarriers != 0 || t.watch&WatchRivalBarriers != 0 && rival {
		l.bars = ^uint64(0)
	}
	for p := range t.last + 1 {
		theirs, meets := t.Board.Place(seat, t.Board.Cell(mover, p))
		if !meets {
			continue
		}
		if l.bits[laneFor(theirs)] = t.viewBit(p); p >= nearPlaces {
			l.bars &^= t.viewBit(p)
		}
		for _, step := range []board.Place{-1, 1} {
			next := t.Board.Cell(seat, theirs+step)
			if next != board.NoCell && (next != t.Board.Cell(mover, p+step) || t.viewBit(p+step) == 0 || p/nearPlaces != (p+step)/nearPlaces) {
				l.edges |= t.viewBit(p)
			}
		}
	}
	return l
}

// tally returns where some seats have a token, a stack and a barrier.
//
//go:noinline
func tally(s *State, seats []lens) (held, stacks, barriers uint64) {
	for i := range seats {
		l := &seats[i]
		tokens := s.word(l.base) | l.padding
		a, b, c, d := l.bits[uint8(tokens)], l.bits[uint8(tokens>>8)], l.bits[uint8(tokens>>16)], l.bits[uint8(tokens>>24)]
		once, twice := a|b|c|d, a&b|c&d|(a|b)&(c|d)
		for rest := uint32(tokens>>32) ^ uint32(laneLows>>32); rest != 0; rest >>= 8 {
			bit := l.bits[uint8(rest)^noLane]
			once, twice = once|bit, twice|once&bit
		}
		held, stacks, barriers = held|once, stacks|twice, barriers|twice&l.bars
	}
	return held, stacks, barriers
}

// neighbours returns where one of the seat's tokens may have another beside it.
func (l *lens) neighbours(held uint64) uint64 {
	return held & (held<<1 | held>>1 | l.edges) & l.watched
}

// neighboursAround is neighbours for every seat but the mover.
func (sd *side) neighboursAround(s *State) (places uint64) {
	for i := range sd.others {
		held, _, _ := tally(s, sd.others[i:i+1])
		places |= sd.others[i].neighbours(held)
	}
	return places
}

// lookHome adds the mover's tokens to a view of the other seats.
func (sd *side) lookHome(s *State, around *view) view {
	held, stacks, barriers := tally(s, sd.self[:])
	return sd.join(around, held, stacks, barriers)
}

func (sd *side) join(around *view, held, stacks, barriers uint64) view {
	// With room for one there are no stacks, and guards take their place.
	barriers |= zeroIf(sd.guarded == nil, held)
	return view{held, around.others, around.stacks | stacks | sd.self[0].neighbours(held), around.barriers | barriers}
}

package variant

import "github.com/homeward-go/homeward/board"

// A view has, for each kind of thing that rules watch, a bit for each place of
// the mover's route where it is. Far places share the bits of near ones, which
// at worst asks the hooks needlessly.
type view struct {
	own, others uint64
	stacks      uint64 // and neighbours, if those are watched
	barriers    uint64 // exact, and so of near places only
}

const nearPlaces = 64

func (t *tables) viewBit(p board.Place) uint64 {
	if p == board.Yard || laneFor(p) == t.goalLane {
		return 0
	}
	return 1 << (p % nearPlaces)
}

// A lens turns one seat's lanes into the bits of another seat's view.
type lens struct {
	base      uint
	hasFar    bool
	bars      uint64             // all ones if the seat's stacks are barriers
	edges     uint64             // places whose neighbours on the seat's route are not the next bits
	near, far [noLane + 1]uint64 // by the seat's lane
}

func (t *tables) newLens(mover, seat board.Seat, rival bool) lens {
	l := lens{base: t.start.base(seat)}
	if t.watch&WatchBarriers != 0 || t.watch&WatchRivalBarriers != 0 && rival {
		l.bars = ^uint64(0)
	}
	for p := range t.last + 1 {
		theirs, meets := t.Board.Place(seat, t.Board.Cell(mover, p))
		if !meets {
			continue
		}
		if p < nearPlaces {
			l.near[laneFor(theirs)] = t.viewBit(p)
		} else {
			l.far[laneFor(theirs)], l.hasFar = t.viewBit(p), true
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

// tally returns the bits that n tokens set at least once, and at least twice.
func tally(bitOf *[noLane + 1]uint64, tokens uint64, n uint8) (once, twice uint64) {
	if n >= 4 {
		a, b, c, d := bitOf[tokens&noLane], bitOf[tokens>>8&noLane], bitOf[tokens>>16&noLane], bitOf[tokens>>24&noLane]
		once, twice = a|b|c|d, a&b|c&d|(a|b)&(c|d)
		tokens, n = tokens>>32, n-4
	}
	for ; n > 0; n, tokens = n-1, tokens>>8 {
		bit := bitOf[tokens&noLane]
		once, twice = once|bit, twice|once&bit
	}
	return once, twice
}

// see adds one seat's stacks to a view, and returns where its tokens stand.
func (t *tables) see(v *view, l *lens, tokens uint64) uint64 {
	once, twice := tally(&l.near, tokens, t.tokens)
	v.barriers |= twice & l.bars
	if l.hasFar {
		farOnce, farTwice := tally(&l.far, tokens, t.tokens)
		once, twice = once|farOnce, twice|farTwice
	}
	if t.watch&WatchNeighbours != 0 {
		twice |= once & (once<<1 | once>>1 | l.edges)
	}
	v.stacks |= twice
	return once
}

// lookAround returns the view of every seat but the mover.
func (t *tables) lookAround(s *State, sd *side) (v view) {
	if t.watching {
		for i := range sd.others {
			l := &sd.others[i]
			v.others |= t.see(&v, l, s.word(l.base))
		}
	}
	return v
}

package variant

import "github.com/homeward-go/homeward/variant/internal/lanes"

// This file turns the tokens on the board into masks of the mover's places.

// shapes has the places that hold each Shape. As a filter, it has the places
// where each counts.
type shapes struct{ singles, stacks, neighbours uint64 }

func (a *shapes) through(filter *shapes) uint64 {
	return a.singles&filter.singles | a.stacks&filter.stacks | a.neighbours&filter.neighbours
}

func (a *shapes) add(shape Shape, places uint64) {
	*[...]*uint64{Single: &a.singles, Stack: &a.stacks, Neighbours: &a.neighbours}[shape] |= places
}

func (a shapes) with(more ...shapes) shapes {
	for _, b := range more {
		a = shapes{a.singles | b.singles, a.stacks | b.stacks, a.neighbours | b.neighbours}
	}
	return a
}

// A lens shows one seat's tokens on the mover's near or far places, through a
// filter for each thing that they may do to a move.
type lens struct {
	base uint
	bits *[256]uint64 // the mover's places, by the seat's lane
	// beside has the cells next to a lane on that seat's route; nil if nothing
	// watches neighbours. For the mover it may have only the cell before. A
	// pair then bars the moves that reach its rear, which leaves out just those
	// of its own two tokens.
	beside *[256]uint64
	of     Owners

	bars  shapes // on the way
	odd   shapes // where the move lands: bars, or any of the next three
	onWay shapes // on the way, and the hooks must be asked

	refuses, slips, asks shapes
	spared               shapes // obstacles that may spare a move from the yard
}

// hazards has the places of one page where a token may make an entry wrong.
type hazards struct {
	barred uint64 // for a move that passes or lands there
	odd    uint64 // those, and the places that matter to a move that lands there
}

// A sight is what the mover sees of the board.
type sight struct {
	hazards [2]hazards // by page
	// seen has what each lens shows, of the near places and of the far ones.
	seen [2][6]shapes
	// What only some rules need:
	onWay, asks [2]uint64 // by page; asks has crowds and parted tokens, which no filter has
	company     uint64    // the mover's stacks; both pages in one
}

// scan notes the singles and stacks that some lenses show, and returns their
// hazards. It is written so that the loop fits in registers.
//
//go:noinline
func scan(s *State, lenses []lens, n uint8, seen *[6]shapes) (barred, odd uint64) {
	_, _ = s.lanes[0], seen[0]
	for i := range min(len(lenses), len(seen)) {
		l := &lenses[i]
		tokens := s.lanesAt(l.base)
		once, twice := l.bits[tokens[0]], uint64(0)
		if n >= 4 {
			once, twice = cover(once, twice, l.bits[tokens[1]])
			once, twice = cover(once, twice, l.bits[tokens[2]])
			once, twice = cover(once, twice, l.bits[tokens[3]])
		}
		if n == 5 {
			once, twice = cover(once, twice, l.bits[tokens[4]])
		} else if n != 4 {
			for j := n&4 | lanes.Bit(n < 4); j < n; j++ {
				once, twice = cover(once, twice, l.bits[tokens[j&7]])
			}
		}
		seen[i].singles, seen[i].stacks = once, twice
		barred |= once&l.bars.singles | twice&l.bars.stacks
		odd |= once&l.odd.singles | twice&l.odd.stacks
	}
	return barred, odd
}

// cover adds a token to the places that are covered once or more, and twice or more.
func cover(once, twice, token uint64) (_, _ uint64) { return once | token, twice | once&token }

func (e *engine) look(s *State, t *seatTable, tokens uint64, v *sight) {
	near, far := &v.hazards[0], &v.hazards[1]
	near.barred, near.odd = scan(s, t.lenses[0], e.tokens, &v.seen[0])
	// The far places are often only the mover's own column, and empty.
	if (tokens+t.farFrom)&^(tokens+t.farTo)&lanes.Tops != 0 {
		far.barred, far.odd = scan(s, t.lenses[1], e.tokens, &v.seen[1])
	}
	if e.looksClosely {
		e.lookClosely(s, t, v)
	}
	if s.stacked() != 0 && e.watch&WatchParted != 0 {
		parted := partedPlaces(s, t)
		v.asks[0], v.asks[1] = v.asks[0]|parted, v.asks[1]|parted
		near.odd, far.odd = near.odd|parted, far.odd|parted
	}
	// The last page has the far places, and as many near ones as fit.
	far.barred |= near.barred &^ e.farBits
	far.odd |= near.odd &^ e.farBits
}

// lookClosely adds to a sight what only some rules need.
func (e *engine) lookClosely(s *State, t *seatTable, v *sight) {
	for page, lenses := range t.lenses {
		h, seen := &v.hazards[page], v.seen[page][:len(lenses)]
		if len(seen) == 0 || page == 1 && len(seen) == 1 && seen[0].singles == 0 {
			continue
		}
		if e.neighbours {
			barred, odd := scanNeighbours(s, lenses, e.tokenLanes, &v.seen[page])
			h.barred, h.odd = h.barred|barred, h.odd|odd
		}
		if e.crowds {
			var held, crowds uint64
			for i := range seen {
				held, crowds = held|seen[i].singles, crowds|seen[i].stacks|held&seen[i].singles
			}
			v.asks[page], h.odd = crowds, h.odd|crowds
		}
		if e.company && lenses[0].of == Own {
			v.company |= seen[0].stacks
		}
		for i := 0; i < len(seen) && e.watch&wayWatches != 0; i++ {
			v.onWay[page] |= seen[i].through(&lenses[i].onWay)
		}
	}
	v.onWay[1] |= v.onWay[0] &^ e.farBits
}

// scanNeighbours is scan for the third shape, after scan.
//
//go:noinline
func scanNeighbours(s *State, lenses []lens, tokenLanes uint64, seen *[6]shapes) (barred, odd uint64) {
	_, _ = s.lanes[0], seen[0]
	for i := range min(len(lenses), len(seen)) {
		l := &lenses[i]
		tokens := s.word(l.base) & tokenLanes
		beside := l.beside[uint8(tokens)] | l.beside[uint8(tokens>>8)] | l.beside[uint8(tokens>>16)] | l.beside[uint8(tokens>>24)] | l.beside[uint8(tokens>>32)]
		for tokens >>= 40; tokens != 0; tokens >>= 8 {
			beside |= l.beside[uint8(tokens)]
		}
		beside &= seen[i].singles
		seen[i].neighbours, barred, odd = beside, barred|beside&l.bars.neighbours, odd|beside&l.odd.neighbours
	}
	return barred, odd
}

// partedPlaces returns where the mover's tokens stand that have left a stack.
func partedPlaces(s *State, t *seatTable) (places uint64) {
	tokens := s.word(t.base)
	for rest := lanes.Gather(^lanes.Zero(s.stacked()) &^ lanes.Zero(s.stacked()^tokens) & lanes.Tops); rest != 0; rest &= rest - 1 {
		places |= placeBit(placeOf(lanes.At(tokens, lanes.Lowest(rest))))
	}
	return places
}

// landings splits some odd places of a page by what they do.
type landings struct{ refuses, slips, asks, spared uint64 }

func (e *engine) landings(t *seatTable, v *sight, page uint8, places uint64) landings {
	near, far := places, uint64(0)
	if page != 0 {
		near, far = places&^e.farBits, places&e.farBits
	}
	l := landings{asks: v.asks[0]&near | v.asks[1]&far}
	for half, shown := range [...]uint64{near, far} {
		for i := 0; i < len(t.lenses[half]) && shown != 0; i++ {
			if lens, seen := &t.lenses[half][i], &v.seen[half][i]; seen.singles&shown != 0 {
				l.refuses |= seen.through(&lens.refuses) & shown
				l.slips |= seen.through(&lens.slips) & shown
				l.asks |= seen.through(&lens.asks) & shown
				l.spared |= seen.through(&lens.spared) & shown
			}
		}
	}
	return l
}

// holdings returns where the mover's tokens stand, and where the others' do.
// Both pages are in one.
func (v *sight) holdings(t *seatTable) (own, others uint64) {
	for half := range t.lenses {
		for i := range t.lenses[half] {
			if t.lenses[half][i].of == Own {
				own |= v.seen[half][i].singles
			} else {
				others |= v.seen[half][i].singles
			}
		}
	}
	return own, others
}

package variant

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

// A group is the seats of one kind of Owners, as seen on one page, with a
// filter for each thing that their tokens may do to a move.
type group struct {
	lenses []lens
	of     Owners
	page   uint8  // 1 if it sees the places from 64 on
	more   bool   // it has neighbours, onWay, crowds or company to look at
	risky  uint64 // where its tokens make the first move of two need a closer look

	bars  shapes // on the way
	onWay shapes // on the way, and the hooks must be asked
	odd   shapes // where the move lands: bars, or any of the next three

	refuses, slips, asks shapes
	spared               shapes // obstacles that may spare a move from the yard
}

// A lens turns one seat's lanes into the bits of the mover's places.
type lens struct {
	base uint
	bits *[256]uint64
	// beside has the cells next to a lane on that seat's route; nil if nothing
	// watches neighbours. For the mover it may have only the cell before. A
	// pair then bars the moves that reach its rear, which leaves out just those
	// of its own two tokens.
	beside *[256]uint64
}

// cover returns the bits that four lanes have once or more, and twice or more.
func cover(bits *[256]uint64, tokens uint64) (once, twice uint64) {
	a, b, c, d := bits[uint8(tokens)], bits[uint8(tokens>>8)], bits[uint8(tokens>>16)], bits[uint8(tokens>>24)]
	return a | b | c | d, a&b | c&d | (a|b)&(c|d)
}

// see returns where some seats have a token and a stack, and where two of them meet.
//
//go:noinline
func see(s *State, lenses []lens, tokenLanes uint64) (singles, stacks, shared uint64) {
	_ = s.lanes[0]
	for i := range lenses {
		bits, tokens := lenses[i].bits, s.word(lenses[i].base)&tokenLanes
		once, twice := cover(bits, tokens)
		for rest := tokenLanes >> 32; rest != 0; rest >>= 8 {
			tokens >>= 8
			bit := bits[uint8(tokens>>24)]
			once, twice = once|bit, twice|once&bit
		}
		singles, stacks, shared = singles|once, stacks|twice, shared|singles&once
	}
	return singles, stacks, shared
}

// seeNeighbours returns where a token has another of its seat beside it.
//
//go:noinline
func seeNeighbours(s *State, lenses []lens, tokenLanes uint64) (neighbours uint64) {
	_ = s.lanes[0]
	for i := range lenses {
		bits, besides, tokens := lenses[i].bits, lenses[i].beside, s.word(lenses[i].base)&tokenLanes
		once, _ := cover(bits, tokens)
		beside, _ := cover(besides, tokens)
		for rest := tokenLanes >> 32; rest != 0; rest >>= 8 {
			tokens >>= 8
			once, beside = once|bits[uint8(tokens>>24)], beside|besides[uint8(tokens>>24)]
		}
		neighbours |= once & beside
	}
	return neighbours
}

// hazards has the places of one page where a token may make an entry wrong.
type hazards struct {
	barred uint64 // for a move that passes or lands there
	odd    uint64 // those, and the places that matter to a move that lands there
}

// A sight is what the mover sees of the board. Its pairs are by page.
type sight struct {
	hazards [2]hazards
	seen    [maxGroups]shapes
	risky   uint64 // see group; both pages in one
	// What only some rules need:
	onWay   [2]uint64
	asks    [2]uint64 // crowds and parted tokens, which no filter has
	held    [2]uint64 // by any seat
	company uint64    // the mover's stacks; both pages in one
}

const maxGroups = 6

func (e *engine) look(s *State, t *seatTable, v *sight) {
	for i := range t.groups {
		singles, stacks, shared := see(s, t.groups[i].lenses, e.tokenLanes)
		g := &t.groups[i]
		h := &v.hazards[g.page&1]
		h.barred |= singles&g.bars.singles | stacks&g.bars.stacks
		h.odd |= singles&g.odd.singles | stacks&g.odd.stacks
		v.risky |= singles & g.risky
		if v.seen[i].singles, v.seen[i].stacks = singles, stacks; g.more {
			e.lookClosely(s, g, &v.seen[i], shared, v)
		}
	}
	if s.stacked() != 0 && e.watch&WatchParted != 0 {
		parted := partedPlaces(s, t)
		v.asks[0], v.asks[1] = v.asks[0]|parted, v.asks[1]|parted
	}
	// The last page has the far places, and as many near ones as fit.
	v.hazards[0].odd |= v.asks[0]
	v.hazards[1].odd |= v.asks[1] | v.hazards[0].odd&^e.farBits
	v.hazards[1].barred |= v.hazards[0].barred &^ e.farBits
	v.onWay[1] |= v.onWay[0] &^ e.farBits
}

// lookClosely adds to a sight what only some groups have.
func (e *engine) lookClosely(s *State, g *group, seen *shapes, shared uint64, v *sight) {
	page := g.page & 1
	if g.lenses[0].beside != nil {
		seen.neighbours = seeNeighbours(s, g.lenses, e.tokenLanes)
		v.hazards[page].barred |= seen.neighbours & g.bars.neighbours
		v.hazards[page].odd |= seen.neighbours & g.odd.neighbours
	}
	v.onWay[page] |= seen.through(&g.onWay)
	if e.crowds {
		v.asks[page] |= shared | seen.stacks | v.held[page]&seen.singles
		v.held[page] |= seen.singles
	}
	if e.company && g.of == Own {
		v.company |= seen.stacks
	}
}

// partedPlaces returns where the mover's tokens stand that have left a stack.
func partedPlaces(s *State, t *seatTable) (places uint64) {
	for token, origin := range s.lanes[maxSlots:] {
		if lane := s.lane(t.base + uint(token)); origin != 0 && lane != origin {
			places |= placeBit(placeOf(lane))
		}
	}
	return places
}

// landings splits the odd places of a page by what they do.
type landings struct{ refuses, slips, asks, spared uint64 }

func (e *engine) landings(t *seatTable, v *sight, page uint8) landings {
	l, near := landings{asks: v.asks[page&1]}, ^uint64(0)
	if page != 0 {
		near = ^e.farBits
		l.asks |= v.asks[0] & near
	}
	for i := range t.groups {
		g, seen, shown := &t.groups[i], &v.seen[i], near
		if g.page != 0 {
			shown = -uint64(page)
		}
		if seen.through(&g.odd)&shown != 0 {
			l.refuses |= seen.through(&g.refuses) & shown
			l.slips |= seen.through(&g.slips) & shown
			l.asks |= seen.through(&g.asks) & shown
			l.spared |= seen.through(&g.spared) & shown
		}
	}
	return l
}

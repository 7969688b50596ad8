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
	far    bool // it sees the places from 64 on

	bars  shapes // on the way
	onWay shapes // on the way, and the hooks must be asked
	odd   shapes // where the move lands: any of the next three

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

// see returns where the group's tokens stand, and where any two of them do.
//
//go:noinline
func (g *group) see(s *State, n uint8, seen *shapes) (crowded uint64) {
	var singles, stacks, neighbours uint64
	for i := range g.lenses {
		l := &g.lenses[i]
		tokens := s.lanesAt(l.base)
		once, twice := cover(l.bits, tokens, n)
		if l.beside != nil {
			beside, _ := cover(l.beside, tokens, n)
			neighbours |= once & beside
		}
		singles, stacks, crowded = singles|once, stacks|twice, crowded|singles&once
	}
	*seen = shapes{singles, stacks, neighbours}
	return crowded | stacks
}

// cover returns the bits that n tokens have once or more, and twice or more.
func cover(bits *[256]uint64, tokens *[MaxTokens]uint8, n uint8) (once, twice uint64) {
	i := uint8(0)
	if n >= 4 {
		a, b, c, d := bits[tokens[0]], bits[tokens[1]], bits[tokens[2]], bits[tokens[3]]
		once, twice, i = a|b|c|d, a&b|c&d|(a|b)&(c|d), 4
	}
	for ; i < n; i++ {
		bit := bits[tokens[i&7]]
		once, twice = once|bit, twice|once&bit
	}
	return once, twice
}

// hazards has the places of one page where a token may make an entry wrong.
type hazards struct {
	barred uint64 // for a move that passes or lands there
	odd    uint64 // for one that lands there
}

// A sight is what the mover sees of the board. Its pairs are by page.
type sight struct {
	hazards [2]hazards
	onWay   [2]uint64
	asks    [2]uint64 // crowds and parted tokens, which no group has
	seen    [maxGroups]shapes
	// Both pages in one:
	own, ownStacks, others uint64
}

const maxGroups = 6

func (e *engine) look(s *State, t *seatTable, v *sight) {
	var held [2]uint64
	for i := range t.groups {
		g, seen := &t.groups[i], &v.seen[i%maxGroups]
		crowded, page := g.see(s, e.tokens, seen), 0
		if g.far {
			page = 1
		}
		v.hazards[page].barred |= seen.through(&g.bars)
		v.hazards[page].odd |= seen.through(&g.odd)
		v.onWay[page] |= seen.through(&g.onWay)
		if e.crowds {
			v.asks[page] |= crowded | held[page]&seen.singles
			held[page] |= seen.singles
		}
		if g.of == Own {
			v.own, v.ownStacks = v.own|seen.singles, v.ownStacks|seen.stacks
		} else {
			v.others |= seen.singles
		}
	}
	if s.stacked() != 0 && e.watch&WatchParted != 0 {
		parted := partedPlaces(s, t)
		v.asks[0], v.asks[1] = v.asks[0]|parted, v.asks[1]|parted
	}
	// The last page has the far places, and as many near ones as fit.
	near := ^t.farBits
	v.asks[1] |= v.asks[0] & near
	v.onWay[1] |= v.onWay[0] & near
	v.hazards[1].barred |= v.hazards[0].barred & near
	v.hazards[1].odd |= v.hazards[0].odd&near | v.asks[1]
	v.hazards[0].odd |= v.asks[0]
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

func (v *sight) landings(t *seatTable, page uint8) landings {
	l := landings{asks: v.asks[page&1]}
	for i := range t.groups {
		g, seen, shown := &t.groups[i], &v.seen[i%maxGroups], ^uint64(0)
		switch {
		case g.far && page == 0:
			continue
		case !g.far && page != 0:
			shown = ^t.farBits
		}
		l.refuses |= seen.through(&g.refuses) & shown
		l.slips |= seen.through(&g.slips) & shown
		l.asks |= seen.through(&g.asks) & shown
		l.spared |= seen.through(&g.spared) & shown
	}
	return l
}

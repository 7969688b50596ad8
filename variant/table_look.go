package variant

import "github.com/homeward-go/homeward/variant/internal/lanes"

// This file turns the tokens on the board into masks of the mover's places.

// shapes is a filter: it has the places where each Shape counts.
type shapes struct{ singles, stacks, neighbours uint64 }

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
	seen [2][6]seen
	// What only some rules need:
	onWay, asks [2]uint64 // by page; asks has crowds and parted tokens, which no filter has
	company     uint64    // the mover's stacks; both pages in one
}

func (e *engine) look(s *State, t *seatTable, tokens uint64, v *sight) {
	e.lookAt(s, t.lenses[0], 0, v)
	near, far := &v.hazards[0], &v.hazards[1]
	// The far places are often only the mover's own column, and empty.
	if (tokens+t.farFrom)&^(tokens+t.farTo)&lanes.Tops != 0 {
		e.lookAt(s, t.lenses[1], 1, v)
	}
	if s.stacked() != 0 && e.watch&WatchParted != 0 {
		parted := partedPlaces(s, t)
		v.asks[0], v.asks[1] = v.asks[0]|parted, v.asks[1]|parted
		near.odd, far.odd = near.odd|parted, far.odd|parted
	}
	// The last page has the far places, and as many near ones as fit.
	far.barred |= near.barred &^ e.farBits
	far.odd |= near.odd &^ e.farBits
	v.onWay[1] |= v.onWay[0] &^ e.farBits
}

// lookAt looks at the near half of the places, or the far one.
func (e *engine) lookAt(s *State, lenses []lens, half uint8, v *sight) {
	var barred, odd uint64
	half &= 1
	if e.tokens&^1 == 4 {
		barred, odd = scanFourOrFive(s, lenses, e.tokens, &v.seen[half])
	} else {
		barred, odd = scan(s, lenses, e.tokens, &v.seen[half])
	}
	if e.barringPairs {
		barred |= scanBarringNeighbours(s, lenses, e.tokenLanes, &v.seen[half])
	}
	if e.crowds {
		v.asks[half] = crowds(v.seen[half][:len(lenses)])
		odd |= v.asks[half]
	}
	if e.company && len(lenses) > 0 && lenses[0].of == Own {
		v.company |= v.seen[half][0].stacks
	}
	if v.hazards[half] = (hazards{barred, odd | barred}); e.looksClosely {
		e.lookClosely(s, lenses, half, v)
	}
}

// lookClosely takes in the filters that the scans leave out.
func (e *engine) lookClosely(s *State, lenses []lens, half uint8, v *sight) {
	var barred, odd, onWay uint64
	for i := range lenses {
		l, here := &lenses[i], &v.seen[half&1][i]
		barred, odd, onWay = barred|here.singles&l.bars.singles, odd|here.stacks&l.odd.stacks, onWay|here.stacks&l.onWay.stacks
		if l.beside != nil {
			pairs := l.neighbours(s.word(l.base)&e.tokenLanes, here.singles)
			odd, onWay = odd|pairs&l.odd.neighbours, onWay|pairs&l.onWay.neighbours
		}
	}
	h := &v.hazards[half&1]
	h.barred, h.odd, v.onWay[half&1] = h.barred|barred, h.odd|odd, onWay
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
	l.add(t.lenses[0], &v.seen[0], near)
	if far != 0 {
		l.add(t.lenses[1], &v.seen[1], far)
	}
	return l
}

func (l *landings) add(lenses []lens, all *[6]seen, places uint64) {
	for i := range min(len(lenses), len(all)) {
		if lens, here := &lenses[i], (seen{all[i].singles & places, all[i].stacks & places}); here.singles != 0 {
			l.refuses |= here.through(&lens.refuses)
			l.slips |= here.through(&lens.slips)
			l.asks |= here.through(&lens.asks)
			l.spared |= here.through(&lens.spared)
		}
	}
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

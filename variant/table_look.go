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

	bars                 shapes // on the way
	odd                  shapes // where the move lands: any of the next three
	refuses, slips, asks shapes
	spared               shapes // obstacles that may spare a move from the yard
}

// hazards has the places of one page where a token may make an entry wrong.
type hazards struct {
	barred uint64 // for a move that passes or lands there
	odd    uint64 // those, and the places that matter to a move that lands there
}

// A sight is what the mover sees of the board. It is cleared for every survey,
// so what is seldom needed is worked out again instead.
type sight struct {
	hazards [2]hazards // by page
	seen    [6]seen    // what each lens of the near places shows
	// What only some rules need:
	asks              [2]uint64 // by page, the crowds and parted tokens, which no filter has
	onWay             [2]uint64 // by page, in place of barred if the tables are careful
	farOwn, farOthers uint64    // the far places with a token, if a full roll is looked for
	company           uint64    // the mover's stacks; both pages in one
}

// look fills in a sight.
func (e *engine) look(s *State, t *seatTable, v *sight) {
	var barred, odd uint64
	if e.tokens >= 4 {
		barred, odd = scanUnrolled(s, t.lenses[0], e.tokens, &v.seen)
	} else {
		barred, odd = scan(s, t.lenses[0], e.tokens, &v.seen)
	}
	if v.company = v.seen[0].stacks & t.company; e.crowds {
		v.asks[0] = crowds(&v.seen, len(t.lenses[0]))
		odd |= v.asks[0]
	}
	if e.looksClosely {
		barred, odd = e.lookClosely(s, t.lenses[0], &v.seen, barred, odd)
	}
	barred, odd = barred|odd&e.oddBars, odd|barred
	// The last page has the far places, and as many near ones as fit.
	v.hazards = [2]hazards{{barred, odd}, {barred &^ e.farBits, odd &^ e.farBits}}
	// The far places are often only the mover's own column, and empty.
	tokens := s.word(t.base) & e.tokenLanes
	if far := (tokens + t.farFrom) &^ (tokens + t.farTo) & lanes.Tops; far&(far-t.farPairs) != 0 {
		e.lookFar(s, t, v)
	}
	if s.stacked() != 0 && e.watch&WatchParted != 0 {
		parted := partedPlaces(s, t)
		for page := range v.asks {
			v.asks[page], v.hazards[page].odd = v.asks[page]|parted, v.hazards[page].odd|parted
		}
	}
	if e.careful {
		v.onWay, v.hazards[0].barred, v.hazards[1].barred = [2]uint64{v.hazards[0].barred, v.hazards[1].barred}, 0, 0
	}
}

// lookFar is look for the places from 64 on.
func (e *engine) lookFar(s *State, t *seatTable, v *sight) {
	var all [6]seen
	barred, odd := scan(s, t.lenses[1], e.tokens, &all)
	if v.company |= all[0].stacks & t.company; e.crowds {
		v.asks[1] = crowds(&all, len(t.lenses[1]))
		odd |= v.asks[1]
	}
	if e.looksClosely {
		barred, odd = e.lookClosely(s, t.lenses[1], &all, barred, odd)
	}
	v.farOwn, v.farOthers = all[0].singles, all[1].singles|all[2].singles|all[3].singles|all[4].singles|all[5].singles
	v.hazards[1].barred |= barred | odd&e.oddBars
	v.hazards[1].odd |= odd | barred
}

// lookClosely adds to some hazards the shapes that scan leaves out.
func (e *engine) lookClosely(s *State, lenses []lens, all *[6]seen, barred, odd uint64) (_, _ uint64) {
	for i := 0; e.rareShapes && i < min(len(lenses), len(all)); i++ {
		barred, odd = barred|all[i].singles&lenses[i].bars.singles, odd|all[i].stacks&lenses[i].odd.stacks
	}
	if e.neighbours {
		barred |= scanNeighbours(s, lenses, e.tokenLanes, all)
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

func (e *engine) landings(s *State, t *seatTable, v *sight, page uint8, places uint64) landings {
	near, far := places, uint64(0)
	if page != 0 {
		near, far = places&^e.farBits, places&e.farBits
	}
	l := landings{asks: v.asks[0]&near | v.asks[1]&far}
	l.add(t.lenses[0], &v.seen, near)
	if far&v.hazards[1].odd != 0 {
		var all [6]seen
		scan(s, t.lenses[1], e.tokens, &all)
		l.add(t.lenses[1], &all, far)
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

// holdings returns where the mover's tokens stand, and where the others' do,
// with both pages in one. It needs a lens for every seat, as a full roll has.
func (v *sight) holdings() (own, others uint64) {
	all := &v.seen
	return all[0].singles | v.farOwn, all[1].singles | all[2].singles | all[3].singles | all[4].singles | all[5].singles | v.farOthers
}

package variant

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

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

// These loops read the tokens through lenses. Each is a small function of its
// own, so that it fits in registers.

// seen has the places where one lens shows a token, and a stack.
type seen struct{ singles, stacks uint64 }

func (a *seen) through(filter *shapes) uint64 {
	return a.singles&filter.singles | a.stacks&filter.stacks
}

// with adds a token.
func (a seen) with(token uint64) seen { return seen{a.singles | token, a.stacks | a.singles&token} }

// scan notes what some lenses show of n tokens each, and returns the two
// commonest hazards: stacks that bar, and singles that are odd.
//
//go:noinline
func scan(s *State, lenses []lens, n uint8, all *[6]seen) (barred, odd uint64) {
	_, _ = s.lanes[0], all[0] // keeps the checks for nil out of the loop
	for i := min(len(lenses), len(all)) - 1; i >= 0; i-- {
		var here seen
		l := &lenses[i]
		for _, lane := range s.lanesAt(l.base)[:min(n, MaxTokens)] {
			here = here.with(l.bits[lane])
		}
		all[i], barred, odd = here, barred|here.stacks&l.bars.stacks, odd|here.singles&l.odd.singles
	}
	return barred, odd
}

// scanUnrolled is scan for four tokens or more.
//
//go:noinline
func scanUnrolled(s *State, lenses []lens, n uint8, all *[6]seen) (barred, odd uint64) {
	_, _ = s.lanes[0], all[0]
	for i := min(len(lenses), len(all)) - 1; i >= 0; i-- {
		l := &lenses[i]
		bits, tokens := l.bits, s.lanesAt(l.base)
		once, twice := bits[tokens[0]], bits[tokens[1]]
		once, twice = once|twice, once&twice
		c := bits[tokens[2]]
		twice, once = twice|once&c, once|c
		d := bits[tokens[3]]
		twice, once = twice|once&d, once|d
		if n > 4 {
			e := bits[tokens[4]]
			twice, once = twice|once&e, once|e
			if n > 5 {
				// A lane past the seat's last counts as the yard, which has no bit.
				rest := s.word(l.base) >> 40 & (1<<(8*(n-5)&63) - 1)
				f, g, h := bits[uint8(rest)], bits[uint8(rest>>8)], bits[uint8(rest>>16)]
				twice, once = twice|once&(f|g|h)|f&g|(f|g)&h, once|f|g|h
			}
		}
		all[i].singles, all[i].stacks = once, twice
		barred |= twice & l.bars.stacks
		odd |= once & l.odd.singles
	}
	return barred, odd
}

// scanNeighbours follows scan, and returns the hazards of the third shape.
//
//go:noinline
func scanNeighbours(s *State, lenses []lens, tokenLanes uint64, all *[6]seen) (barred uint64) {
	_, _ = s.lanes[0], all[0]
	for i := min(len(lenses), len(all)) - 1; i >= 0; i-- {
		beside, tokens := lenses[i].beside, s.word(lenses[i].base)&tokenLanes
		places := beside[uint8(tokens)] | beside[uint8(tokens>>8)] | beside[uint8(tokens>>16)] | beside[uint8(tokens>>24)]
		for tokens >>= 32; tokens > 0xff; tokens >>= 8 {
			places |= beside[uint8(tokens)]
		}
		barred |= (places | beside[uint8(tokens)]) & all[i].singles & lenses[i].bars.neighbours
	}
	return barred
}

// crowds returns where any two tokens stand.
func crowds(all *[6]seen, n int) uint64 {
	a, b, c, d := all[0].singles, all[1].singles, all[2].singles, all[3].singles
	twice := a&b | c&d | (a|b)&(c|d) | all[0].stacks | all[1].stacks | all[2].stacks | all[3].stacks
	if n > 4 {
		twice |= (a|b|c|d)&(all[4].singles|all[5].singles) | all[4].singles&all[5].singles | all[4].stacks | all[5].stacks
	}
	return twice
}

// This file turns obstacles, watches and the limit on room into the filters of lenses.

const (
	barrierWatches = WatchBarriers | WatchRivalBarriers
	playedWatches  = WatchPlayed | WatchCaptured | WatchEntered
)

// obstacles returns those of the game's that pass a test.
func (tb *tabulator) obstacles(test func(*obstacle) bool) (all []*obstacle) {
	for _, st := range tb.steerers {
		all = append(all, st.obstacle)
	}
	for _, a := range tb.allowers {
		all = append(all, a.obstacle)
	}
	return slices.DeleteFunc(all, func(o *obstacle) bool { return o == nil || !test(o) })
}

func (tb *tabulator) noteWatches() {
	tb.pairs = tb.obstacles(func(o *obstacle) bool { return o.Shape == Neighbours })
	tb.spares = len(tb.obstacles(func(o *obstacle) bool { return o.Spares != nil })) > 0
	steered := slices.ContainsFunc(tb.steerers, func(st steerer) bool { return st.steer != nil })
	tb.neighbours = len(tb.pairs) > 0 || tb.watch&WatchNeighbours != 0
	// A lens has one idea of neighbours, which is exact for a single barrier.
	oneBarrier := len(tb.pairs) == 1 && tb.pairs[0].Effect == Bars && tb.pairs[0].Spares == nil && !tb.Board.Revisits
	// A Watch for barriers promises nothing but for the ring and the columns.
	private := tb.watch&barrierWatches != 0 && (tb.kinds[laneFor(1)] == board.Pad || slices.Contains(tb.kinds, board.Parking))
	tb.careful = steered || private || tb.watch&(WatchStacks|WatchNeighbours) != 0 || tb.neighbours && !oneBarrier
	tb.ownNeighbours = oneBarrier && !tb.careful && tb.pairs[0].Of&Own != 0
	tb.company = tb.watch&WatchCompany != 0 || tb.joiners != nil || tb.ownNeighbours
	tb.crowds = tb.Room > 1
	onlyRefusals := len(tb.obstacles(func(o *obstacle) bool { return o.Effect != Refuses || o.Shape != Single })) == 0
	if onlyRefusals && !tb.careful && !tb.crowds && tb.watch&^(WatchNothing|WatchCompany|playedWatches) == 0 && (tb.Room == 0 || tb.watch&playedWatches == 0) {
		tb.oddBars = ^uint64(0)
	}
	tb.earns = tb.bonuses || slices.ContainsFunc(tb.Rules, func(rule Rule) bool { return rule.Mode != Fact{} || rule.Base != nil })
	tb.ownMatters = tb.crowds || tb.watch&WatchParted != 0
}

// onBoard reports whether tokens can meet at a lane.
func (tb *tabulator) onBoard(sd *side, lane uint8) bool {
	return lane != 0 && lane != tb.goalLane && sd.has[lane]
}

func anyLane(uint8) bool { return true }

// places returns the near or the far places that pass a test.
func (tb *tabulator) places(sd *side, far bool, test func(lane uint8) bool) (mask uint64) {
	for p := range board.Place(tb.Board.Places()) {
		if p >= pagePlaces == far && tb.onBoard(sd, laneFor(p)) && test(laneFor(p)) {
			mask |= placeBit(p)
		}
	}
	return mask
}

func (tb *tabulator) addLenses(t *seatTable) {
	seats := slices.DeleteFunc(tb.seats.list(), func(seat board.Seat) bool { return seat == t.seat })
	for half := range uint8(2) {
		var lists [][]uint64
		for _, seat := range append([]board.Seat{t.seat}, seats...) {
			l, bits := tb.newLens(t.side, tb.side(seat), half == 1), tb.lensBits(t.side, seat, half)
			filters := l.odd.with(l.bars)
			// The look ahead for a full roll asks what a move lands on.
			if slices.Max(bits) == 0 && (l.of != Own || half == 1 && tb.farBits == 0) || filters == (shapes{}) && !tb.crowds && !tb.FullRoll && (!tb.company || l.of != Own) {
				continue
			}
			t.lenses[half], lists = append(t.lenses[half], l), append(lists, bits)
			tb.rareShapes = tb.rareShapes || l.bars.singles|l.odd.stacks != 0
			tb.ownMatters = tb.ownMatters || l.of == Own && filters.singles|filters.neighbours != 0
		}
		t.lenses[half] = slices.Clone(t.lenses[half])
		for i, bits := range lists {
			l := &t.lenses[half][i]
			if tb.bits.put(&l.bits, bits); tb.neighbours {
				tb.bits.put(&l.beside, tb.beside(l, bits))
			}
		}
	}
	t.company = lanes.Unless(!tb.company, ^uint64(0))
	switch far := t.lenses[1]; {
	case len(far) == 1 && far[0].of == Own && !tb.Board.Revisits && tb.Board.Aside == nil:
		t.farFrom, t.farTo = uint64(0x80-laneFor(pagePlaces))*lanes.Every, uint64(0x80-min(tb.goalLane, laneFor(tb.last)+1))*lanes.Every
		t.farPairs = uint64(lanes.Bit(far[0].bars.with(far[0].odd).singles == 0 && !tb.neighbours && !tb.FullRoll))
	case len(far) > 0:
		t.farFrom = lanes.Tops
	}
}

// newLens returns the filters through which one seat sees another.
func (tb *tabulator) newLens(sd, other *side, far bool) lens {
	of := Rivals
	switch other.seat {
	case sd.seat:
		of = Own
	case sd.partner:
		of = Partner
	}
	l := lens{base: other.base, of: of}
	for _, o := range tb.obstacles(func(o *obstacle) bool { return o.Of&of != 0 }) {
		places := tb.places(sd, far, o.holds[sd.seat].has)
		filter := [...]*shapes{Bars: &l.bars, Refuses: &l.refuses, Slips: &l.slips}[o.Effect]
		if o.Shape == Neighbours {
			filter = &l.bars // no other has them
		}
		filter.add(o.Shape, places)
		if o.Spares != nil {
			l.spared.add(o.Shape, places)
		}
	}
	all := tb.places(sd, far, anyLane)
	safe := tb.places(sd, far, func(lane uint8) bool { return sd.safe[lane] })
	watch := func(w Watch, owners Owners, mask *uint64, places uint64) {
		if tb.watch&w != 0 && owners&of != 0 {
			*mask |= places
		}
	}
	watch(WatchOwn, Own, &l.asks.singles, all)
	watch(WatchOthers, Partner|Rivals, &l.asks.singles, all)
	watch(WatchSafe, Partner|Rivals, &l.asks.singles, safe)
	watch(WatchStacks|WatchNeighbours, Everyone, &l.bars.stacks, all)
	watch(WatchNeighbours, Everyone, &l.bars.neighbours, all)
	watch(WatchBarriers, Everyone, &l.bars.stacks, all)
	watch(WatchRivalBarriers, Rivals, &l.bars.stacks, all)
	switch {
	case tb.Room != 1:
	case tb.watch&playedWatches != 0: // a hook may change who is captured
		l.asks.singles = all
	case of == Rivals && tb.oddBars != 0:
		l.refuses.singles |= safe
	case of == Rivals:
		l.asks.singles |= safe // elsewhere a rival is captured, and makes room
	default:
		l.refuses.singles = all
	}
	l.odd = l.refuses.with(l.slips, l.asks)
	return l
}

// lensBits returns the list for lens.bits.
func (tb *tabulator) lensBits(sd *side, seat board.Seat, half uint8) []uint64 {
	bits := make([]uint64, 1+tb.Board.Places())
	for mine, theirs := range tb.meetings(sd.seat, seat) {
		if p := placeOf(mine); uint8(p/pagePlaces) == half && tb.onBoard(sd, mine) {
			bits[theirs] |= placeBit(p)
		}
	}
	return bits
}

// beside returns the list for lens.beside, from that for lens.bits.
func (tb *tabulator) beside(l *lens, bits []uint64) []uint64 {
	owner, beside := tb.ownerOf(l.base), make([]uint64, len(bits))
	for lane := 1; lane < len(bits); lane++ {
		if !tb.careful && !tb.pairs[0].holds[owner.seat].has(uint8(lane)) {
			continue
		}
		if beside[lane] = bits[owner.prev[lane]]; l.of != Own || tb.careful {
			beside[lane] |= bits[owner.next[lane]]
		}
	}
	return beside
}

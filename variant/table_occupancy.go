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

// A tokenMap shows one seat's tokens on the mover's near or far places, through a
// filter for each thing that they may do to a move.
type tokenMap struct {
	base uint
	bits *[256]uint64 // the mover's places, by the seat's lane
	// beside has the cells next to a lane on that seat's route; nil if no obstacle
	// is of neighbours. For the mover it may have only the cell before. A
	// pair then bars the moves that reach its rear, which leaves out just those
	// of its own two tokens.
	beside *[256]uint64
	of     Owners

	bars                 shapes // on the way
	doubts               shapes // where the move lands: any of the next three
	refuses, slips, asks shapes
	spared               shapes // obstacles that may spare a move from the yard
}

// hazards has the places of one page where a token may make an entry wrong.
type hazards struct {
	barred uint64 // for a move that passes or lands there
	doubts uint64 // those, and the places that make a landing there unsure
}

// boardMasks is what the mover sees of the board. It is cleared for every search,
// so what is seldom needed is worked out again instead.
type boardMasks struct {
	hazards [2]hazards  // by page
	present [6]presence // what each tokenMap of the near places shows
	// What only some rules need:
	asks              [2]uint64 // by page, the crowds and parted tokens, which no filter has
	farOwn, farOthers uint64    // the far places with a token, if a full roll is looked for
}

// maskBoard fills in the masks.
func (e *engine) maskBoard(s *State, t *seatTable, v *boardMasks) {
	var barred, doubts uint64
	if e.tokens >= 4 {
		barred, doubts = scanUnrolled(s, t.maps[0], e.tokens, &v.present)
	} else {
		barred, doubts = scan(s, t.maps[0], e.tokens, &v.present)
	}
	if e.crowds {
		v.asks[0] = crowds(&v.present, len(t.maps[0]))
		doubts |= v.asks[0]
	}
	if e.rareWork {
		barred, doubts = e.maskRareShapes(s, t.maps[0], &v.present, barred, doubts)
	}
	barred, doubts = barred|doubts&e.refusalsBar, doubts|barred
	// The last page has the far places, and as many near ones as fit.
	v.hazards = [2]hazards{{barred, doubts}, {barred &^ e.farBits, doubts &^ e.farBits}}
	// The far places are often only the mover's own column, and empty.
	tokens := s.word(t.base) & e.tokenLanes
	if far := (tokens + t.farFrom) &^ (tokens + t.farTo) & lanes.Tops; far&(far-t.farPairs) != 0 {
		e.maskFar(s, t, v)
	}
	if s.stacked() != 0 {
		parted := partedPlaces(s, t)
		for page := range v.asks {
			v.asks[page], v.hazards[page].doubts = v.asks[page]|parted, v.hazards[page].doubts|parted
		}
	}
}

// maskFar is maskBoard for the places from 64 on.
func (e *engine) maskFar(s *State, t *seatTable, v *boardMasks) {
	var all [6]presence
	barred, doubts := scan(s, t.maps[1], e.tokens, &all)
	if e.crowds {
		v.asks[1] = crowds(&all, len(t.maps[1]))
		doubts |= v.asks[1]
	}
	if e.rareWork {
		barred, doubts = e.maskRareShapes(s, t.maps[1], &all, barred, doubts)
	}
	v.farOwn, v.farOthers = all[0].singles, all[1].singles|all[2].singles|all[3].singles|all[4].singles|all[5].singles
	v.hazards[1].barred |= barred | doubts&e.refusalsBar
	v.hazards[1].doubts |= doubts | barred
}

// maskRareShapes adds to some hazards the shapes that scan leaves out.
func (e *engine) maskRareShapes(s *State, maps []tokenMap, all *[6]presence, barred, doubts uint64) (_, _ uint64) {
	for i := 0; e.rareShapes && i < min(len(maps), len(all)); i++ {
		barred, doubts = barred|all[i].singles&maps[i].bars.singles, doubts|all[i].stacks&maps[i].doubts.stacks
	}
	if e.neighbours {
		barred |= scanNeighbours(s, maps, e.tokenLanes, all)
	}
	return barred, doubts
}

// partedPlaces returns where the mover's tokens stand that have left a stack.
func partedPlaces(s *State, t *seatTable) (places uint64) {
	tokens := s.word(t.base)
	for rest := lanes.Gather(^lanes.Zero(s.stacked()) &^ lanes.Zero(s.stacked()^tokens) & lanes.Tops); rest != 0; rest &= rest - 1 {
		places |= placeBit(placeOf(lanes.At(tokens, lanes.Lowest(rest))))
	}
	return places
}

// landings splits some doubtful places of a page by what they do.
type landings struct{ refuses, slips, asks, spared uint64 }

func (e *engine) landings(s *State, t *seatTable, v *boardMasks, page uint8, places uint64) landings {
	near, far := places, uint64(0)
	if page != 0 {
		near, far = places&^e.farBits, places&e.farBits
	}
	l := landings{asks: v.asks[0]&near | v.asks[1]&far}
	l.add(t.maps[0], &v.present, near)
	if far&v.hazards[1].doubts != 0 {
		var all [6]presence
		scan(s, t.maps[1], e.tokens, &all)
		l.add(t.maps[1], &all, far)
	}
	return l
}

func (l *landings) add(maps []tokenMap, all *[6]presence, places uint64) {
	for i := range min(len(maps), len(all)) {
		if m, here := &maps[i], (presence{all[i].singles & places, all[i].stacks & places}); here.singles != 0 {
			l.refuses |= here.through(&m.refuses)
			l.slips |= here.through(&m.slips)
			l.asks |= here.through(&m.asks)
			l.spared |= here.through(&m.spared)
		}
	}
}

// holdings returns where the mover's tokens stand, and where the others' do,
// with both pages in one. It needs a tokenMap for every seat, as a full roll has.
func (v *boardMasks) holdings() (own, others uint64) {
	all := &v.present
	return all[0].singles | v.farOwn, all[1].singles | all[2].singles | all[3].singles | all[4].singles | all[5].singles | v.farOthers
}

// These loops read the tokens through maps. Each is a small function of its
// own, so that it fits in registers.

// presence has the places where one tokenMap shows a token, and a stack.
type presence struct{ singles, stacks uint64 }

func (a *presence) through(filter *shapes) uint64 {
	return a.singles&filter.singles | a.stacks&filter.stacks
}

// with adds a token.
func (a presence) with(token uint64) presence {
	return presence{a.singles | token, a.stacks | a.singles&token}
}

// scan notes what some maps show of n tokens each, and returns the two
// commonest hazards: stacks that bar, and singles that are doubts.
//
//go:noinline
func scan(s *State, maps []tokenMap, n uint8, all *[6]presence) (barred, doubts uint64) {
	_, _ = s.lanes[0], all[0] // keeps the checks for nil out of the loop
	for i := min(len(maps), len(all)) - 1; i >= 0; i-- {
		var here presence
		l := &maps[i]
		for _, lane := range s.lanesAt(l.base)[:min(n, MaxTokens)] {
			here = here.with(l.bits[lane])
		}
		all[i], barred, doubts = here, barred|here.stacks&l.bars.stacks, doubts|here.singles&l.doubts.singles
	}
	return barred, doubts
}

// scanUnrolled is scan for four tokens or more.
//
//go:noinline
func scanUnrolled(s *State, maps []tokenMap, n uint8, all *[6]presence) (barred, doubts uint64) {
	_, _ = s.lanes[0], all[0]
	for i := min(len(maps), len(all)) - 1; i >= 0; i-- {
		l := &maps[i]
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
		doubts |= once & l.doubts.singles
	}
	return barred, doubts
}

// scanNeighbours follows scan, and returns the hazards of the third shape.
//
//go:noinline
func scanNeighbours(s *State, maps []tokenMap, tokenLanes uint64, all *[6]presence) (barred uint64) {
	_, _ = s.lanes[0], all[0]
	for i := min(len(maps), len(all)) - 1; i >= 0; i-- {
		m := &maps[i]
		beside, tokens := m.beside, s.word(m.base)&tokenLanes
		places := beside[uint8(tokens)] | beside[uint8(tokens>>8)] | beside[uint8(tokens>>16)] | beside[uint8(tokens>>24)] | beside[uint8(tokens>>32)]
		for tokens >>= 40; tokens != 0; tokens >>= 8 {
			places |= beside[uint8(tokens)]
		}
		barred |= places & all[i].singles & m.bars.neighbours
	}
	return barred
}

// crowds returns where any two tokens stand.
func crowds(all *[6]presence, n int) uint64 {
	a, b, c, d := all[0].singles, all[1].singles, all[2].singles, all[3].singles
	twice := a&b | c&d | (a|b)&(c|d) | all[0].stacks | all[1].stacks | all[2].stacks | all[3].stacks
	if n > 4 {
		twice |= (a|b|c|d)&(all[4].singles|all[5].singles) | all[4].singles&all[5].singles | all[4].stacks | all[5].stacks
	}
	return twice
}

// The rest of this file turns obstacles and the limit on room into the filters of token maps.

// chooseMasks says which obstacles the masks stand for. The others become
// questions, like those of a hook.
func (tb *tabulator) chooseMasks() {
	var pairs []*obstacle
	onlyRefusals := true
	for _, o := range tb.obstacles {
		if o.Shape == Neighbours {
			pairs = append(pairs, o)
		}
		o.masked = o.Shape <= Stack || o.Shape == Mate && o.Effect == Refuses
		onlyRefusals = onlyRefusals && o.Effect == Refuses && o.Shape == Single
		tb.spares = tb.spares || o.Spares != nil
	}
	// A map has one idea of neighbours, which is exact for a single barrier.
	if len(pairs) == 1 && pairs[0].Effect == Bars && pairs[0].Spares == nil && !tb.Board.Revisits {
		tb.pairs, pairs[0].masked = pairs[0], true
		tb.neighbours, tb.ownNeighbours = true, pairs[0].Of&Own != 0
	}
	tb.crowds = tb.Room > 1
	if onlyRefusals && (tb.Room == 0 || tb.Room == 1 && tb.capturers == nil) {
		tb.refusalsBar = ^uint64(0)
	}
	tb.ownMatters = tb.Room > 1 || tb.mates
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

func (tb *tabulator) addMaps(t *seatTable) {
	seats := slices.DeleteFunc(tb.seats.list(), func(seat board.Seat) bool { return seat == t.seat })
	for half := range uint8(2) {
		var lists [][]uint64
		for _, seat := range append([]board.Seat{t.seat}, seats...) {
			l, bits := tb.newMap(t.side, tb.side(seat), half == 1), tb.mapBits(t.side, seat, half)
			filters := l.doubts.with(l.bars)
			// The look ahead for a full roll asks what a move lands on.
			if slices.Max(bits) == 0 && (l.of != Own || half == 1 && tb.farBits == 0) || filters == (shapes{}) && !tb.crowds && !tb.FullRoll {
				continue
			}
			t.maps[half], lists = append(t.maps[half], l), append(lists, bits)
			tb.rareShapes = tb.rareShapes || l.bars.singles|l.doubts.stacks != 0
			tb.ownMatters = tb.ownMatters || l.of == Own && filters.singles|filters.neighbours != 0
		}
		t.maps[half] = slices.Clone(t.maps[half])
		for i, bits := range lists {
			l := &t.maps[half][i]
			if tb.bits.put(&l.bits, bits); tb.neighbours {
				tb.bits.put(&l.beside, tb.beside(l, bits))
			}
		}
	}
	switch far := t.maps[1]; {
	case len(far) == 1 && far[0].of == Own && !tb.Board.Revisits && tb.Board.Aside == nil:
		t.farFrom, t.farTo = uint64(0x80-laneFor(pagePlaces))*lanes.Every, uint64(0x80-min(tb.goalLane, laneFor(tb.last)+1))*lanes.Every
		t.farPairs = uint64(lanes.Bit(far[0].bars.with(far[0].doubts).singles == 0 && !tb.neighbours && !tb.FullRoll))
	case len(far) > 0:
		t.farFrom = lanes.Tops
	}
}

// newMap returns the filters through which one seat sees another.
func (tb *tabulator) newMap(sd, other *side, far bool) tokenMap {
	of := Rivals
	switch other.seat {
	case sd.seat:
		of = Own
	case sd.partner:
		of = Partner
	}
	l := tokenMap{base: other.base, of: of}
	for _, o := range tb.obstacles {
		if o.Of&of == 0 || !o.masked || o.Shape == Mate { // maskBoard finds mates by itself
			continue
		}
		places := tb.places(sd, far, o.holds[sd.seat].has)
		filter := [...]*shapes{Bars: &l.bars, Refuses: &l.refuses, Slips: &l.slips}[o.Effect]
		filter.add(o.Shape, places)
		if o.Spares != nil {
			l.spared.add(o.Shape, places)
		}
	}
	all := tb.places(sd, far, anyLane)
	safe := tb.places(sd, far, func(lane uint8) bool { return sd.safe[lane] })
	switch {
	case tb.Room != 1:
	case tb.capturers != nil: // a hook may change who is captured
		l.asks.singles = all
	case of == Rivals && tb.refusalsBar != 0:
		l.refuses.singles |= safe
	case of == Rivals:
		l.asks.singles |= safe // elsewhere a rival is captured, and makes room
	default:
		l.refuses.singles = all
	}
	l.doubts = l.refuses.with(l.slips, l.asks)
	return l
}

// mapBits returns the list for tokenMap.bits.
func (tb *tabulator) mapBits(sd *side, seat board.Seat, half uint8) []uint64 {
	bits := make([]uint64, 1+tb.Board.Places())
	for mine, theirs := range tb.meetings(sd.seat, seat) {
		if p := placeOf(mine); uint8(p/pagePlaces) == half && tb.onBoard(sd, mine) {
			bits[theirs] |= placeBit(p)
		}
	}
	return bits
}

// beside returns the list for tokenMap.beside, from that for tokenMap.bits.
func (tb *tabulator) beside(l *tokenMap, bits []uint64) []uint64 {
	owner, beside := tb.ownerOf(l.base), make([]uint64, len(bits))
	for lane := 1; lane < len(bits); lane++ {
		if !tb.pairs.holds[owner.seat].has(uint8(lane)) {
			continue
		}
		if beside[lane] = bits[owner.prev[lane]]; l.of != Own {
			beside[lane] |= bits[owner.next[lane]]
		}
	}
	return beside
}

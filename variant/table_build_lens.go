package variant

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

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

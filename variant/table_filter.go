package variant

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// This file turns obstacles and the limit on room into the filters of token maps.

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

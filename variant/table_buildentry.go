package variant

import (
	"slices"

	"github.com/homeward-go/homeward/board"
)

// maxSlips is how many slips in a row the tables follow.
const maxSlips = 2

// newEntry tabulates the move of a state from alone. It notes in strict whether
// the move may meet a strict duty.
func (tb *tabulator) newEntry(s *State, t *seatTable, strict *[2]bool) entry {
	var w way
	lane := s.lane(t.base)
	if !t.has[lane] {
		return entry{via: noWay}
	}
	steps, err := tb.walk(s, t.side, 0, s.counts, &w)
	if err != nil && w.open == 0 {
		return entry{via: noWay}
	}
	var res result
	if err == nil {
		res, err = tb.arrive(s, t.side, steps, &w, nil)
	}
	en, fits := tb.masks(t, res.path)
	if err != nil || w.open != 0 || !fits {
		*strict = [2]bool{strict[0] || tb.strict != 0 && lane != 0, tb.strict != 0}
		return fixedRows[askRow][0]
	}
	p := res.path
	en.to, en.via = p.move.end(), tb.via(s, res)
	tb.jumps = tb.jumps || en.via != en.to && en.via < homecoming

	legal, met := tb.allow(s, t.side, p) == nil, tb.dutiesByYard(s, t, p)
	for waiting := range met {
		if legal {
			en.tiers[waiting] = tb.tierFor(met[waiting])
		}
		// To refuse such a move may cost the turn, so the hooks must do it. A
		// token in the yard never moves while none waits.
		if met[waiting]&tb.strict != 0 && (waiting == 1 || lane != 0) {
			strict[waiting], en.ifBarred = true, askTier
			if !legal {
				en.tiers[waiting] = askTier
			}
		}
	}
	switch {
	case tb.careful || !tb.simple(t, p) || slices.Contains(en.tiers[:], askTier):
		en.ifBarred, en.slips = askTier, -1
	case lane == 0 && tb.spares:
		en.ifBarred = askTier
		fallthrough
	default:
		if legal && en.via == en.to {
			en.slips = tb.slips(s, t, steps, &en, met)
		}
	}
	return en
}

// dutiesByYard returns the duties that a path meets with no token waiting, and with one.
func (tb *tabulator) dutiesByYard(s *State, t *seatTable, p Path) [2]dutySet {
	none := tb.noneWaiting(*s, t.side, 1)
	return [2]dutySet{tb.dutiesMet(&none, p), tb.dutiesMet(s, p)}
}

// masks returns an entry with a path's way and landings, and reports whether
// they can stand for it.
func (tb *tabulator) masks(t *seatTable, p Path) (en entry, fits bool) {
	var touched placeSet
	for i := range p.Len() {
		leg := p.Leg(i)
		for place, last := leg.Touched(); place <= last; place++ {
			if lane := laneFor(place); tb.onBoard(t.side, lane) {
				en.way |= placeBit(place)
				touched[place/pagePlaces] |= placeBit(place)
			}
		}
		if (leg.Lands || tb.steerers != nil && !isWalking(p, i)) && tb.onBoard(t.side, laneFor(leg.To)) {
			en.land |= placeBit(leg.To)
		}
	}
	if touched[1] != 0 {
		en.page = 1
	}
	// Own neighbours are seen only from behind; see lens.
	seesOwn := !tb.ownNeighbours || tb.simple(t, p) && p.Len() == 1 && p.To() > p.From()
	return en, seesOwn && (en.page == 0 || touched[0]&t.farBits == 0)
}

// isWalking reports whether the steps of the count go on after leg i.
func isWalking(p Path, i int) bool { return i < lastOfWalk(p, i) && !p.Leg(i).Lands }

// simple reports whether a path is only steps and one landing, and keeps off
// the cell that it leaves. Masks alone then tell what stops it.
func (tb *tabulator) simple(t *seatTable, p Path) bool {
	if lastOfWalk(p, 0) != p.Len()-1 || p.Len() > 1 && tb.watch&barrierWatches != 0 {
		return false
	}
	for i := range p.Len() {
		for place, last := p.Leg(i).Touched(); place <= last; place++ {
			if p.From() != board.Yard && tb.Board.Cell(t.seat, place) == tb.Board.Cell(t.seat, p.From()) {
				return false
			}
		}
	}
	return true
}

// slips returns over how many places a simple move may slip and still do what
// its entry says, but for where it ends.
func (tb *tabulator) slips(s *State, t *seatTable, p Path, en *entry, met [2]dutySet) (n int8) {
	for ; n < maxSlips && tb.steerers != nil; n++ {
		from := p.To()
		p = tb.slip(s, t.side, p)
		res, err := tb.arrive(s, t.side, p, &way{}, nil)
		if err != nil {
			break
		}
		if tb.dutiesByYard(s, t, res.path) != met {
			en.ifBarred = askTier
			break
		}
		onPage := p.To() < pagePlaces || en.page == 1
		if p.To() != from+1 || !onPage || res.path != p.landed() || tb.via(s, res) != p.move.end() || tb.allow(s, t.side, res.path) != nil ||
			tb.Board.Cell(t.seat, p.To()) == tb.Board.Cell(t.seat, p.From()) {
			break
		}
	}
	return n
}

// via returns the first landing of a move that only moves its token, or a mark.
func (tb *tabulator) via(s *State, res result) uint8 {
	p := res.path
	to := p.move.end()
	if res != (result{path: p, memo: s.memo, facts: s.facts}) || to == 0 {
		return mustTrace
	}
	via, landings := to, 1
	for i := range p.Len() {
		leg := p.Leg(i)
		if leg.Lands && i < p.Len()-1 {
			via, landings = laneFor(leg.To), landings+1
		}
		if leg.Motion == Fly || landings > 2 {
			return mustTrace
		}
	}
	switch {
	case landings > 1 && (via == to || tb.comesHome(p)):
		return mustTrace
	case tb.comesHome(p):
		return homecoming
	}
	return via
}

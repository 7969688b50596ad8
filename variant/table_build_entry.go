package variant

import (
	"slices"

	"github.com/homeward-go/homeward/board"
)

// maxSlips is how many slips in a row the tables follow.
const maxSlips = 2

// newEntries tabulates the move of a state from alone, by whether a token
// waits. It notes in strict whether the move may meet a strict duty.
func (tb *tabulator) newEntries(s *State, sd *side, strict *[2]bool) (entries [2]entry) {
	var w way
	lane := s.lane(sd.base)
	if !sd.has[lane] {
		return [2]entry{{via: noWay}, {via: noWay}}
	}
	steps, err := tb.walk(s, sd, 0, s.counts, &w)
	if err != nil && w.open == 0 {
		return [2]entry{{via: noWay}, {via: noWay}}
	}
	var res result
	if err == nil {
		res, err = tb.arrive(s, sd, steps, &w, nil)
	}
	p := res.path
	passed, landings, fits := tb.masks(sd, p)
	if err != nil || w.open != 0 || !fits {
		*strict = [2]bool{strict[0] || tb.strict != 0 && lane != 0, tb.strict != 0}
		en := askEntry(lane)
		if w.open != 0 {
			en.via = forking
		}
		return [2]entry{en, en}
	}
	en := entry{bars: passed, odd: landings, to: p.move.end(), via: tb.via(s, res)}
	en.ends = uint32(lane)<<fromShift | uint32(en.to)<<toShift
	tb.jumps = tb.jumps || en.via != en.to && en.via < homecoming
	if tb.oddBars != 0 {
		en.bars = landings
	}

	legal, met := tb.allow(s, sd, p) == nil, tb.dutiesByYard(s, sd, p)
	// To refuse a move that meets a strict duty may cost the turn. A token in
	// the yard never moves while none waits.
	costs := [2]bool{met[0]&tb.strict != 0 && lane != 0, met[1]&tb.strict != 0}
	*strict = [2]bool{strict[0] || costs[0], strict[1] || costs[1]}
	switch {
	case tb.careful || !tb.simple(sd, p):
		en.slips = -1
	case legal && en.via == en.to && tb.watch&barrierWatches == 0:
		en.slips = tb.slips(s, sd, steps, met)
	}
	if !tb.careful && (en.slips < 0 || costs[0] || costs[1] || lane == 0 && tb.spares) {
		en.bars, en.odd, tb.unsureBars = 0, en.bars|en.odd, true
	}
	for waiting := range entries {
		if entries[waiting] = en; legal {
			entries[waiting].tier = tb.tierFor(met[waiting])
		}
		if entries[waiting].tier == askBits || !legal && (costs[0] || costs[1]) {
			entries[waiting] = askEntry(lane)
		}
	}
	return entries
}

// dutiesByYard returns the duties that a path meets with no token waiting, and with one.
func (tb *tabulator) dutiesByYard(s *State, sd *side, p Path) [2]dutySet {
	none := tb.noneWaiting(*s, sd, 1)
	return [2]dutySet{tb.dutiesMet(&none, p), tb.dutiesMet(s, p)}
}

// masks returns the places that a path passes or lands on, and those where it
// lands or might have before it was steered. It reports whether they can stand
// for the path.
func (tb *tabulator) masks(sd *side, p Path) (passed, landings uint64, fits bool) {
	// Own neighbours are seen only from behind; see lens.
	fits = !tb.ownNeighbours || tb.simple(sd, p) && p.Len() == 1 && (p.motion(0) == Step && p.To() > p.From() || p.To() == 0 && p.From() == board.Yard)
	for i := range p.Len() {
		leg := p.Leg(i)
		for place, last := leg.Touched(); place <= last; place++ {
			if tb.onBoard(sd, laneFor(place)) {
				passed, fits = passed|placeBit(place), fits && tb.onPage(p, place)
			}
		}
		if (leg.Lands || tb.steerers != nil && !isWalking(p, i)) && tb.onBoard(sd, laneFor(leg.To)) {
			landings |= placeBit(leg.To)
		}
	}
	return passed, landings, fits
}

// onPage reports whether the masks of a path can have a place.
func (tb *tabulator) onPage(p Path, place board.Place) bool {
	if tb.page(laneFor(p.From())) == 0 {
		return place < pagePlaces
	}
	return int(place) >= tb.Board.Places()-pagePlaces
}

// isWalking reports whether the steps of the count go on after leg i.
func isWalking(p Path, i int) bool { return i < lastOfWalk(p, i) && !p.Leg(i).Lands }

// simple reports whether a path is only steps and one landing, and keeps off
// the cell that it leaves. Masks alone then tell what stops it.
func (tb *tabulator) simple(sd *side, p Path) bool {
	// A Watch for barriers promises nothing but for plain steps.
	if lastOfWalk(p, 0) != p.Len()-1 || tb.watch&barrierWatches != 0 && (p.Len() > 1 || p.motion(0) != Step) {
		return false
	}
	for i := range p.Len() {
		for place, last := p.Leg(i).Touched(); place <= last; place++ {
			if p.From() != board.Yard && tb.Board.Cell(sd.seat, place) == tb.Board.Cell(sd.seat, p.From()) {
				return false
			}
		}
	}
	return true
}

// slips returns over how many places a move may slip and still do what its
// entry says, but for where it ends; or -1 if slipping changes its duties.
func (tb *tabulator) slips(s *State, sd *side, p Path, met [2]dutySet) (n int8) {
	slipsHere := func(st steerer) bool { return st.obstacle.holds[sd.seat].has(p.move.end()) }
	for ; n < maxSlips && slices.ContainsFunc(tb.steerers, slipsHere); n++ {
		from := p.To()
		p = tb.slip(s, sd, p)
		res, err := tb.arrive(s, sd, p, &way{}, nil)
		switch {
		case err != nil:
			return n
		case tb.dutiesByYard(s, sd, res.path) != met:
			return -1
		case p.To() != from+1 || !tb.onPage(p, p.To()) || tb.Board.Cell(sd.seat, p.To()) == tb.Board.Cell(sd.seat, p.From()),
			res.path != p.landed() || tb.via(s, res) != p.move.end() || tb.allow(s, sd, res.path) != nil:
			return n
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

package variant

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A tabulator fills an engine's tables by asking its definition.
type tabulator struct {
	*engine
	idle   *seatTable // for every seat that is not in play
	rowed  []Counts   // the spends that have rows
	duties []dutySet  // those that entries meet, by tier in the order met
	rows   shelf[entry]
	bits   shelf[uint64]

	pairs         []*obstacle // those of the shape Neighbours
	ownNeighbours bool        // the lens of the mover sees its pairs only from behind
	unsureBars    bool        // a barrier does not settle some entry
	spares        bool        // a barrier may spare a move from the yard
}

// tabulate fills the tables, unless the rules are beyond them.
func (e *engine) tabulate() {
	tb := tabulator{engine: e, idle: &seatTable{side: noSide, padding: noSide.padding, rowSet: noRows}}
	tb.addThrows()
	mode, ok := tb.mode()
	if !ok || slices.ContainsFunc(e.Rules, func(rule Rule) bool { return rule.watchesAll() }) || !tb.chooseRows() {
		return
	}
	for _, rule := range e.Rules {
		e.watch |= rule.Watch
	}
	tb.notePages()
	tb.noteWatches()
	for seat := range board.Seat(8) {
		e.movers[seat], e.movers[8+seat] = uint8(seat), uint8(e.side(seat).partner)
		e.bySeat[seat] = tb.newTable(e.side(seat), e.start.Facts())
		if e.bySeat[8+seat] = e.bySeat[seat]; mode != (Fact{}) {
			e.bySeat[8+seat] = tb.newTable(e.side(seat), e.start.Facts().WithSeat(mode, seat))
		}
	}
	field := e.start.layout.find(mode)
	e.modeShift, e.modeMask, e.switches = field.shift, field.mask, e.teams || mode != (Fact{})
	tb.rankTiers()
	tb.rows.fill()
	tb.bits.fill()
	// Seats share equal rows, which keeps the tables small, and in the cache.
	for _, t := range e.bySeat {
		t.rowSet = e.bySeat[slices.IndexFunc(e.bySeat[:], func(other *seatTable) bool { return *other.rowSet == *t.rowSet })].rowSet
	}
	tb.noteShortcuts()
	e.tabled = true
}

// notePages puts a move on the last page from about the middle of the route on.
func (tb *tabulator) notePages() {
	tb.tokenLanes, tb.tokenTiers = lanes.Lows&^lanes.Padding(tb.tokens), tierSet(tb.allTokens)*lanes.Every
	for p := board.Place(pagePlaces); int(p) < tb.Board.Places(); p++ {
		tb.farBits |= placeBit(p)
		tb.farBias = 0x80 - laneFor(max(p+1-pagePlaces, pagePlaces/2))
	}
}

func (tb *tabulator) addThrows() {
	if slices.ContainsFunc(tb.counters, func(rule *Rule) bool { return rule.Watch == 0 }) {
		return
	}
	states := tb.beforeRolls()
	for _, roll := range tb.falls {
		tb.throws = append(tb.throws, [2]throw{tb.throwOf(&states[0], roll), tb.throwOf(&states[1], roll)})
	}
}

// mode returns the fact that the rules have as their Mode, if it is only one.
func (tb *tabulator) mode() (mode Fact, ok bool) {
	for _, rule := range tb.Rules {
		if rule.Mode != (Fact{}) && mode != (Fact{}) {
			return Fact{}, false
		} else if rule.Mode != (Fact{}) {
			mode = rule.Mode
		}
	}
	return mode, true
}

// maxRows bounds the counts that are tabulated.
const maxRows = 64

// chooseRows picks the foreseen counts that get a row. It reports false if a
// sum of two dice could pass for a count that goes back.
func (tb *tabulator) chooseRows() bool {
	tb.rowed = slices.Clone(tb.spends[:min(len(tb.spends), maxRows)])
	if tb.Dice.N != 2 {
		return true
	}
	if tb.throws == nil || tb.throwers != nil { // a hook may yet give such a count
		tb.rowed = slices.DeleteFunc(tb.rowed, func(spent Counts) bool { return spent.Len() > 1 })
	}
	return !slices.ContainsFunc(tb.spends, func(spent Counts) bool { return spent.steps() < 0 })
}

func (tb *tabulator) newTable(sd *side, facts Facts) *seatTable {
	if sd == noSide {
		return tb.idle
	}
	rows := *noRows
	t := &seatTable{side: sd, base: sd.base, padding: sd.padding, rowSet: &rows}
	tb.addLenses(t)
	for _, spent := range tb.rowed {
		var strict [2]bool
		lists := [2][]entry{make([]entry, 1+tb.Board.Places()), make([]entry, 1+tb.Board.Places())}
		for lane := range lists[0] {
			s := tb.alone(facts, sd, placeOf(uint8(lane)), spent)
			entries := tb.newEntries(&s, sd, &strict)
			lists[0][lane], lists[1][lane] = entries[0], entries[1]
		}
		for waiting, entries := range lists {
			tb.rows.put(&t.rows[waiting][spent.asOne()], entries)
			if !strict[0] && !strict[waiting] {
				t.lenient[waiting][spent.asOne()] = 0xff
			}
		}
	}
	return t
}

// noRows knows no count.
var noRows = func() *rowSet {
	set := new(rowSet)
	for waiting := range set.rows {
		for asOne := range set.rows[waiting] {
			set.rows[waiting][asOne] = &askRow
		}
		set.rows[waiting][0] = &idleRow
	}
	return set
}()

// tierFor returns the tier of a set of duties. Until rankTiers, the tiers are
// in the order met.
func (tb *tabulator) tierFor(met dutySet) tierSet {
	if !slices.Contains(tb.duties, met) {
		if len(tb.duties) == askTier {
			return askBits
		}
		tb.duties = append(tb.duties, met)
	}
	return 1 << (8 * slices.Index(tb.duties, met))
}

// rankTiers renumbers the tiers so that a higher one meets more duties.
func (tb *tabulator) rankTiers() {
	sorted := slices.Sorted(slices.Values(tb.duties))
	copy(tb.tierDuties[:], sorted)
	for _, entries := range tb.rows.lists {
		for lane := range entries {
			if en := &entries[lane]; en.tier.legal() != 0 {
				tier, _ := en.tier.top()
				en.tier = 1 << (8 * slices.Index(sorted, tb.duties[tier]))
			}
		}
	}
}

// noteShortcuts says which of the ways round the general one these rules allow.
func (tb *tabulator) noteShortcuts() {
	tb.plainTurns = tb.tries == 1 && !tb.FullRoll && tb.turnEnders == nil
	tb.looksClosely = tb.neighbours || tb.rareShapes
	tb.quickMoves = tb.finishers == nil
	several := func(th [2]throw) bool { return th[0].counts.Len() > 1 || th[1].counts.Len() > 1 }
	tb.glances = tb.throws != nil && tb.throwers == nil && !slices.ContainsFunc(tb.throws, several) &&
		tb.tokens <= 4 && tb.remember&RememberStacks == 0 && !tb.company && !tb.crowds
	for _, t := range tb.bySeat {
		tb.quickMoves = tb.quickMoves && t.revisits == nil
		for _, l := range slices.Concat(t.lenses[:]...) {
			filters := l.bars.with(l.odd)
			guard := shapes{singles: l.bars.singles | l.odd.singles&tb.oddBars}
			if l.of == Own && tb.farBits == 0 && !tb.unsureBars && !tb.careful && filters == guard && l.odd.singles&^tb.oddBars == 0 {
				t.guards, t.guarded = l.bits, guard.singles
			} else if filters != (shapes{}) {
				tb.glances = false
			}
		}
	}
	tb.glides = tb.glances && tb.plainTurns && tb.quickMoves && tb.fair && tb.marksWhen != moving
	for _, t := range tb.bySeat {
		for fall := len(t.byFall); fall < len(tb.throws) && tb.glances; fall++ {
			var both [2]rowedThrow
			for waiting, th := range tb.throws[fall] {
				both[waiting] = rowedThrow{t.rows[waiting][th.counts.asOne()], th.counts, th.repeats}
			}
			t.byFall = append(t.byFall, both)
		}
	}
}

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

package variant

import (
	"math/bits"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A tabulator fills tables by observing a definition.
type tabulator struct {
	*observer            // its copy of the engine gathers the tables
	rowed     [][]Counts // the spends of each row: a count, or the pairs of dice with one sum
	met       []dutySet  // the duties that entries meet, by tier in the order met
	rows      arrayPool[entry]
	bits      arrayPool[uint64]
	asks      arrayPool[questions]

	pairs         *obstacle // the one of the shape Neighbours that the masks stand for
	ownNeighbours bool      // the map of the mover sees its pairs only from behind
	unsureBars    bool      // a barrier does not settle some entry
	spares        bool      // a barrier may spare a move from the yard
	asksOwn       bool      // a hook asks about own tokens, other than on the place that a move leaves
}

func (e *engine) tabulate() {
	tb := tabulator{observer: e.newObserver()}
	tb.chooseRows()
	tb.notePages()
	tb.chooseMasks()
	idle := &seatTable{side: noSide, padding: noSide.padding, rowSet: noRows, byRoll: make([][2]tabledThrow, len(e.rolls))}
	for i := range idle.byRoll {
		idle.byRoll[i] = [2]tabledThrow{{throw: throw{unknown: true}}, {throw: throw{unknown: true}}}
	}
	for i := range tb.bySeat {
		switch sd := e.side(board.Seat(i)); {
		case sd == noSide:
			tb.bySeat[i] = idle
		case i >= 8 && tb.mode == nil: // the first eight would have found it
			tb.bySeat[i] = tb.bySeat[i-8]
		default:
			tb.inMode = i >= 8
			tb.bySeat[i] = tb.newTable(sd)
		}
		tb.movers[i] = uint8([]board.Seat{board.Seat(i), e.side(board.Seat(i)).partner}[i/8])
	}
	if tb.switches = e.teams || tb.mode != nil; tb.mode != nil {
		tb.modeShift, tb.modeMask = tb.mode.shift, tb.mode.mask
	}
	tb.rankTiers()
	tb.rows.fill()
	tb.bits.fill()
	tb.asks.fill()
	// Seats share equal rows, which keeps the tables small, and in the cache.
	for _, t := range tb.bySeat {
		t.rowSet = tb.bySeat[slices.IndexFunc(tb.bySeat[:], func(other *seatTable) bool { return *other.rowSet == *t.rowSet })].rowSet
	}
	tb.chooseFastPaths()
	e.tables, e.tabled = tb.tables, true
}

// notePages puts a move on the last page from about the middle of the route on.
func (tb *tabulator) notePages() {
	tb.tokenLanes, tb.tokenTiers = lanes.Lows&^lanes.Padding(tb.tokens), tierSet(tb.allTokens)*lanes.Every
	for p := board.Place(pagePlaces); int(p) < tb.Board.Places(); p++ {
		tb.farBits |= placeBit(p)
		tb.farBias = 0x80 - laneFor(max(p+1-pagePlaces, pagePlaces/2))
	}
}

// maxRows bounds the counts that are tabulated. The hooks judge any others.
const maxRows = 64

func (tb *tabulator) chooseRows() {
	// The sums of two dice take the rows of the counts that go back; see Counts.asOne.
	if tb.Dice.N == 2 && (tb.open || slices.ContainsFunc(tb.spends, func(spent Counts) bool { return spent.Len() == 2 })) {
		tb.backBits = 0x80808080
	}
	for _, spent := range tb.spends {
		i := slices.IndexFunc(tb.rowed, func(row []Counts) bool { return row[0].asOne() == spent.asOne() })
		switch {
		case spent.goesBack() && tb.backBits != 0:
		case i >= 0 && !tb.open:
			tb.rowed[i] = append(tb.rowed[i], spent)
		case i >= 0 || len(tb.rowed) == maxRows:
		case spent.Len() == 2 && tb.open: // any pair may come
			var pairs []Counts
			for low := 1; 2*low <= spent.steps(); low++ {
				pairs = append(pairs, CountsOf(Die(low), Die(spent.steps()-low)))
			}
			tb.rowed = append(tb.rowed, pairs)
		default:
			tb.rowed = append(tb.rowed, []Counts{spent})
		}
	}
}

func (tb *tabulator) newTable(sd *side) *seatTable {
	rows := *noRows
	t := &seatTable{side: sd, base: sd.base, padding: sd.padding, rowSet: &rows}
	var asked [questionKinds]Places
	for _, spends := range tb.rowed {
		n, asOne := 1+tb.Board.Places(), spends[0].asOne()
		lists, asks := [2][]entry{make([]entry, n), make([]entry, n)}, make([]questions, n)
		var strict [2]bool
		t.neverOffers[asOne] = allOffers
		for lane := range uint8(n) {
			entries, found := tb.newEntries(sd, lane, spends, &strict)
			lists[0][lane], lists[1][lane], asks[lane] = entries[0], entries[1], questionsOf(found.asked)
			asked, t.neverOffers[asOne] = bothAsk(asked, found.asked), t.neverOffers[asOne]&^found.offers
			if found.effects&contact != 0 {
				t.contact |= found.doubts | bits.RotateLeft64(found.doubts, 1) | bits.RotateLeft64(found.doubts, maxSlips)
			}
		}
		for waiting, entries := range lists {
			tb.rows.put(&t.rows[waiting][asOne], entries)
			if !strict[0] && !strict[waiting] {
				t.lenient[waiting][asOne] = 0xff
			}
		}
		if slices.ContainsFunc(asks, func(q questions) bool { return q != questions{} }) {
			tb.asks.put(&t.questions[asOne], asks)
		}
	}
	tb.addAskable(t, asked)
	tb.addMaps(t)
	tb.addThrows(t)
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

// addThrows notes what each roll gives, if that is only counts and another roll.
func (tb *tabulator) addThrows(t *seatTable) {
	t.byRoll = make([][2]tabledThrow, len(tb.rolls))
	for i, roll := range tb.rolls {
		for waiting := range t.byRoll[i] {
			th := &t.byRoll[i][waiting].throw
			tb.waiting = waiting == 1
			noted := tb.observe(func() {
				s := tb.probeRoll(t.side)
				counts, next, plain := tb.countsOf(&s, roll), pending{}, true
				for _, rule := range tb.afterRoll {
					c := rule.AfterRoll(tb.rules, s, roll, counts)
					next.later, next.whole, plain = next.later || c.Then == RollLater, next.whole || c.Whole, plain && c.onlyEarnsRoll()
				}
				*th = tb.throwOf(roll, counts, &next)
				th.unknown = !plain || counts == tooManyCounts
			})
			th.unknown = th.unknown || !noted || !tb.askedOnly(Places{}) || tb.rollBits != 0
		}
	}
}

// onlyEarnsRoll reports whether a change leaves the tokens, facts and counts alone.
// A note does not count, since the tables serve only play with no log.
func (c *Change) onlyEarnsRoll() bool {
	return c.Then <= RollLater && c.SendBack|c.put == 0 && c.Bonus == 0 && c.Facts == Facts{}
}

// tierFor returns the tier of a set of duties. Until rankTiers, the tiers are
// in the order met.
func (tb *tabulator) tierFor(met dutySet) tierSet {
	if !slices.Contains(tb.met, met) {
		if len(tb.met) == askTier {
			return askBits
		}
		tb.met = append(tb.met, met)
	}
	return 1 << (8 * slices.Index(tb.met, met))
}

// rankTiers renumbers the tiers so that a higher one meets more duties.
func (tb *tabulator) rankTiers() {
	sorted := slices.Sorted(slices.Values(tb.met))
	copy(tb.tierDuties[:], sorted)
	for _, entries := range tb.rows.lists {
		for lane := range entries {
			if en := &entries[lane]; en.tier.legal() != 0 {
				tier, _ := en.tier.top()
				en.tier = 1 << (8 * slices.Index(sorted, tb.met[tier]))
			}
		}
	}
}

// chooseFastPaths says which of the ways round the general one these rules allow.
func (tb *tabulator) chooseFastPaths() {
	tb.plainTurns = tb.tries == 1 && !tb.FullRoll && tb.afterTurn == nil && tb.rollBits == 0
	tb.alwaysTabled = tb.offers == nil && (tb.backBits == 0 || !tb.open && !slices.ContainsFunc(tb.spends, Counts.goesBack))
	tb.rareWork = tb.neighbours || tb.rareShapes
	tb.quickMoves = tb.finishers == nil
	tb.quickRolls = tb.tokens <= 4 && !tb.mates && !tb.crowds && !tb.tokenless && tb.dicers == nil
	quick := 0
	for _, t := range tb.bySeat {
		tb.quickMoves = tb.quickMoves && t.revisits == nil
		for _, l := range slices.Concat(t.maps[:]...) {
			filters := l.bars.with(l.doubts)
			guard := shapes{singles: l.bars.singles | l.doubts.singles&tb.refusalsBar}
			if l.of == Own && tb.farBits == 0 && !tb.unsureBars && filters == guard && l.doubts.singles&^tb.refusalsBar == 0 {
				t.guards, t.guarded = l.bits, guard.singles
			} else if filters != (shapes{}) {
				tb.quickRolls = false
			}
		}
		for i := range 2 * len(t.byRoll) {
			th := &t.byRoll[i/2][i%2]
			if th.row = &askRow; !th.unknown && th.counts.Len() <= 1 && tb.hasRows(th.counts) && !th.whole && (tb.bank == bankOff || th.repeats == 0) {
				th.row, quick = t.rows[i%2][th.counts.asOne()], quick+1
			}
		}
	}
	tb.quickRolls = tb.quickRolls && quick > 0
	tb.quickPlayouts = tb.quickRolls && tb.plainTurns && tb.quickMoves && tb.fair && tb.marksWhen != moving && !tb.mayDecline
	tb.samples = tb.duties == nil && !tb.forks && tb.offers == nil
	tb.foresees = tb.FullRoll && !tb.Board.Revisits && tb.offers == nil && !tb.asksOwn
	tb.earns = tb.afterMove != nil || slices.ContainsFunc(tb.Rules, func(rule Rule) bool { return rule.Base != nil })
}

// The rest of this file makes one entry, from what the hooks give and ask on an empty board.

// A finding is what a probe shows of one token and count.
type finding struct {
	entry // with no tier
	legal bool
	met   dutySet
	// asked has the questions on which all that depends.
	asked  [questionKinds]Places
	offers offerSet // those that may stand on some board
}

func bothAsk(a, b [questionKinds]Places) [questionKinds]Places {
	for kind := range a {
		a[kind] = Places{a[kind].low | b[kind].low, a[kind].high | b[kind].high}
	}
	return a
}

// newEntries tabulates the move from a lane, by whether a token waits. It notes in
// strict whether the move may meet a strict duty.
func (tb *tabulator) newEntries(sd *side, lane uint8, spends []Counts, strict *[2]bool) (entries [2]entry, all finding) {
	if !sd.has[lane] {
		return [2]entry{{via: noWay}, {via: noWay}}, all
	}
	var met [2]dutySet
	var f finding
	for i := range 2 * len(spends) {
		if tb.waiting = i%2 == 1 || lane == 0; i%2 == 0 || tb.asksWaiting {
			f = tb.examine(sd, lane, spends[i/2])
		}
		if i == 0 {
			all = f
		}
		if i < 2 {
			met[i] = f.met
		}
		// One entry serves every pair of dice with a sum, and both cases of waiting
		// but for its tier.
		if f.entry != all.entry || f.legal != all.legal || f.met != met[i%2] {
			all.entry = askEntry(lane)
		}
		all.asked, all.offers = bothAsk(all.asked, f.asked), all.offers|f.offers
	}
	en, hasQuestions := all.entry, all.asked != [questionKinds]Places{}
	tb.asksOwn = tb.asksOwn || all.asked[askOwn] != Places{} || all.asked[askOwnStack].without(PlacesOf(placeOf(lane))) != Places{}
	// To refuse a move that meets a strict duty may cost the turn. A token in
	// the yard never moves while none waits.
	costs := [2]bool{met[0]&tb.strict != 0 && lane != 0, met[1]&tb.strict != 0}
	mayCost := tb.strict != 0 && (hasQuestions || en.tier == askBits)
	*strict = [2]bool{strict[0] || costs[0] || mayCost && lane != 0, strict[1] || costs[1] || mayCost}
	switch {
	case en.tier == askBits:
		all.asked = [questionKinds]Places{}
		return [2]entry{en, en}, all
	case en.via == noWay && hasQuestions:
		en.via, en.ends = mustTrace, uint32(lane)<<fromShift
	case en.slips < 0 || costs[0] || costs[1] || lane == 0 && tb.spares:
		en.bars, en.doubts, tb.unsureBars = 0, en.bars|en.doubts, true
	}
	if tb.ownNeighbours && lane != 0 && en.via != noWay { // the masks do not tell the mover from its twin
		all.asked[askOwnStack].add(lane)
	}
	for waiting := range entries {
		if entries[waiting] = en; all.legal {
			entries[waiting].tier = tb.tierFor(met[waiting])
		}
	}
	if entries[0].tier == askBits || entries[1].tier == askBits || !all.legal && (costs[0] || costs[1]) {
		entries = [2]entry{askEntry(lane), askEntry(lane)}
	}
	return entries, all
}

// examine observes one move, and then the offers to its token and count.
func (tb *tabulator) examine(sd *side, lane uint8, spent Counts) finding {
	f := tb.examineMove(sd, lane, spent)
	for offers := tb.tokenOffers; offers != 0; offers &= offers - 1 {
		o, stands := &tb.offers[lanes.Lowest(offers)], false
		noted := tb.observe(func() {
			s := tb.probeAt(sd, lane, spent)
			for picks := tb.picks(&s, sd, o, spent); picks != 0 && !stands; picks &= picks - 1 {
				_, stands = tb.planOf(&s, newMove(sd.seat, 0, lane, lane, spent).offering(o, picks))
			}
		})
		if stands || !noted {
			f.entry = askEntry(lane)
			f.via = forking
		}
		if stands || !noted || !tb.askedOnly(Places{}) {
			f.offers, f.asked = f.offers|offers&-offers, bothAsk(f.asked, tb.asked)
		}
	}
	return f
}

func (tb *tabulator) examineMove(sd *side, lane uint8, spent Counts) (f finding) {
	var steps, p Path
	var w way
	var noSteps, offRoute error
	noted := tb.observe(func() {
		s := tb.probeAt(sd, lane, spent)
		w = way{}
		if steps, noSteps = tb.walk(&s, sd, newMove(sd.seat, 0, lane, lane, spent), &w); noSteps != nil {
			return
		}
		if p, offRoute = tb.arrive(&s, sd, steps, &w, nil); offRoute == nil {
			f.legal, f.met = tb.allow(&s, sd, p) == nil, tb.dutiesMet(&s, p)
		}
	})
	f.asked = tb.asked
	passed, landings, fits := tb.masks(sd, p, tb.slipsAt)
	switch {
	case noted && w.open == 0 && noSteps != nil:
		f.via = noWay
		return f
	case !noted || w.open != 0 || offRoute != nil || !fits:
		if f.entry = askEntry(lane); w.open != 0 {
			f.via = forking
		}
		return f
	}
	f.entry = entry{bars: passed, doubts: landings, to: p.move.end(), ends: uint32(lane)<<fromShift | uint32(p.move.end())<<toShift}
	if f.via, f.effects = tb.examinePlay(sd, p); tb.refusalsBar != 0 {
		f.bars = landings
	}
	tb.jumps = tb.jumps || f.via != f.to && f.via < eventful
	switch p.captures = 0; {
	case !tb.simple(sd, p) || p != steps.landed():
		f.slips = -1
	case f.legal && f.via == f.to:
		f.slips = tb.slips(sd, steps, &f)
	}
	return f
}

// examinePlay observes the hooks that matter only once a path is played, and
// returns its entry's via and effects.
func (tb *tabulator) examinePlay(sd *side, p Path) (via uint8, does effects) {
	var landings Places
	via, p.captures = p.move.end(), 0
	for i := p.Len() - 1; i >= 0; i-- {
		if leg := p.Leg(i); leg.Lands {
			if landings.has(laneFor(leg.To)) {
				return mustTrace, 0
			}
			via, landings = laneFor(leg.To), landings.With(leg.To)
		}
	}
	plain := p.move.end() != 0
	noted := tb.capturers == nil && tb.afterMove == nil || tb.observe(func() {
		s := tb.probeAt(sd, laneFor(p.From()), p.move.Counts())
		hidden := p
		hidden.captures = hiddenCaptures
		asksVictims := catch(func() { tb.askCapturers(&s, hidden) }) != nil
		take, spare := tb.askCapturers(&s, p)
		for _, rule := range tb.afterMove {
			c := rule.AfterMove(tb.rules, s, p)
			plain, does = plain && c.onlyEarnsRoll(), does|earnsRoll*effects(lanes.Bit(c.Then == RollLater))
		}
		plain = plain && take == 0 && tb.askedOnly(landings)
		does |= contact * effects(lanes.Bit(spare != 0 || asksVictims || !tb.askedOnly(Places{})))
	})
	does |= comesHome*effects(lanes.Bit(tb.comesHome(p))) | direct*effects(lanes.Bit(p.Len() == 1))
	switch isEventful := does&(comesHome|earnsRoll) != 0; {
	case !noted || !plain || landings.Len() > 2 || landings.Len() == 2 && isEventful:
		return mustTrace, 0
	case isEventful:
		return eventful, does
	}
	return via, does
}

// masks returns the places that a path passes or lands on, and those where it
// lands or could have slipped. It reports whether they can stand for the path.
func (tb *tabulator) masks(sd *side, p Path, slipsAt Places) (passed, landings uint64, fits bool) {
	// Own neighbours are presence only from behind; see tokenMap.
	fits = !tb.ownNeighbours || tb.simple(sd, p) && p.Len() == 1 && (p.motion(0) == Step && p.To() > p.From() || p.To() == 0 && p.From() == board.Yard)
	for i := range p.Len() {
		leg := p.Leg(i)
		for place, last := leg.Touched(); place <= last; place++ {
			if tb.onBoard(sd, laneFor(place)) {
				passed, fits = passed|placeBit(place), fits && tb.onPage(p, place)
			}
		}
		if leg.Lands && tb.onBoard(sd, laneFor(leg.To)) {
			landings |= placeBit(leg.To)
		}
	}
	for ; slipsAt != (Places{}); slipsAt = slipsAt.rest() {
		landings, fits = landings|placeBit(slipsAt.At(0)), fits && tb.onPage(p, slipsAt.At(0))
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

// simple reports whether a path is only steps and one landing, and keeps off
// the cell that it leaves. Masks alone then tell what stops it.
func (tb *tabulator) simple(sd *side, p Path) bool {
	if lastOfWalk(p, 0) != p.Len()-1 {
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

// maxSlips is how many slips in a row the tables follow.
const maxSlips = 2

// slips returns over how many places a move may slip and still do what a finding
// says, but for where it ends; or -1 if slipping may change its duties.
func (tb *tabulator) slips(sd *side, p Path, f *finding) (n int8) {
	slipsHere := func(o *obstacle) bool { return o.masked && o.Effect == Slips && o.holds[sd.seat].has(p.move.end()) }
	for ; n < maxSlips && slices.ContainsFunc(tb.obstacles, slipsHere); n++ {
		var slipped, end Path
		var err error
		var met dutySet
		var w way
		noted := tb.observe(func() {
			s := tb.probeAt(sd, laneFor(p.From()), p.move.Counts())
			slipped, w, met = tb.slip(&s, sd, p), way{}, f.met
			if end, err = tb.arrive(&s, sd, slipped, &w, nil); err == nil {
				err, met = tb.allow(&s, sd, end), tb.dutiesMet(&s, end)
			}
		})
		known := noted && tb.askedOnly(Places{}) && w.open == 0
		if known && met != f.met || !known && tb.strict != 0 {
			return -1
		}
		end.captures = 0
		if to := slipped.To(); !known || err != nil || end != slipped.landed() || to != p.To()+1 || !tb.onPage(p, to) ||
			tb.Board.Cell(sd.seat, to) == tb.Board.Cell(sd.seat, p.From()) {
			return n
		}
		via, does := tb.examinePlay(sd, end)
		if p, f.effects = slipped, f.effects|does&contact; via != end.move.end() {
			return n
		}
	}
	return n
}

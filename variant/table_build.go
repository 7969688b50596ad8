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

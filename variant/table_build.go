package variant

import (
	"slices"

	"github.com/homeward-go/homeward/board"
)

// A tabulator fills an engine's tables by asking its definition.
type tabulator struct {
	*engine
	rowed  []Counts  // the spends that have rows
	duties []dutySet // those that entries meet, by tier in the order met
	rows   shelf[entry]
	bits   shelf[uint64]

	neighbours    []*obstacle // those of that shape
	ownNeighbours bool        // the lens of the mover sees its pairs only from behind
	spares        bool        // a barrier may spare a move from the yard
}

// tabulate fills the tables, unless the rules are beyond them.
func (e *engine) tabulate() {
	tb := tabulator{engine: e}
	tb.addThrows()
	mode, ok := tb.mode()
	if !ok || slices.ContainsFunc(e.Rules, func(rule Rule) bool { return rule.watchesAll() }) || !tb.numberRows() {
		return
	}
	for _, rule := range e.Rules {
		e.watch |= rule.Watch
	}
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
	tb.noteShortcuts()
	e.tabled = true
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

// numberRows gives each foreseen count a row, as far as they go. It reports
// false if a sum of two dice could pass for a count that goes back.
func (tb *tabulator) numberRows() bool {
	tb.rowed = tb.spends[:min(len(tb.spends), maxRows-2)]
	tb.rowOf[0] = idleRow
	for i, spent := range tb.rowed {
		tb.rowOf[spent.asOne()] = uint8(i + 2)
	}
	unforeseen := tb.throws == nil || tb.throwers != nil
	if tb.Dice.N == 2 && unforeseen {
		clear(tb.rowOf[backKind:])
	}
	return tb.Dice.N != 2 || !slices.ContainsFunc(tb.spends, func(spent Counts) bool { return spent.steps() < 0 })
}

func (tb *tabulator) newTable(sd *side, facts Facts) *seatTable {
	if sd == noSide {
		return noTable
	}
	t := newSeatTable(sd)
	for p := board.Place(pagePlaces); int(p) < tb.Board.Places(); p++ {
		t.farBits |= placeBit(p)
	}
	tb.addGroups(t)
	for i, spent := range tb.rowed {
		entries := make([]entry, 1+tb.Board.Places())
		for lane := range entries {
			s := tb.alone(facts, sd, placeOf(uint8(lane)), spent)
			entries[lane] = tb.newEntry(&s, t, &t.strict[i+2])
		}
		tb.rows.put(&t.rows[i+2], entries)
	}
	return t
}

func newSeatTable(sd *side) *seatTable {
	t := &seatTable{side: sd, base: sd.base, padding: sd.padding}
	for i := range t.rows {
		t.rows[i] = &fixedRows[min(i, idleRow)]
	}
	t.strict[askRow] = [2]bool{true, true}
	return t
}

// noTable stands for every seat that is not in play.
var noTable = newSeatTable(noSide)

// tierFor returns the tier of a set of duties. Until rankTiers, the tiers are
// in the order met.
func (tb *tabulator) tierFor(met dutySet) tier {
	if !slices.Contains(tb.duties, met) {
		if tier(8*len(tb.duties))+lowestTier == askTier {
			return askTier
		}
		tb.duties = append(tb.duties, met)
	}
	return tier(8*slices.Index(tb.duties, met)) + lowestTier
}

// rankTiers renumbers the tiers so that a higher one meets more duties.
func (tb *tabulator) rankTiers() {
	sorted := slices.Sorted(slices.Values(tb.duties))
	copy(tb.tierDuties[1:], sorted)
	for _, entries := range tb.rows.lists {
		for lane := range entries {
			for i, t := range entries[lane].tiers {
				if t != illegalTier && t != askTier {
					entries[lane].tiers[i] = tier(8*slices.Index(sorted, tb.duties[t/8-1])) + lowestTier
				}
			}
		}
	}
}

// noteShortcuts says which of the ways round the general one these rules allow.
func (tb *tabulator) noteShortcuts() {
	tb.plainTurns = tb.tries == 1 && !tb.FullRoll && tb.turnEnders == nil
	tb.quickMoves = tb.finishers == nil
	several := func(th [2]throw) bool { return th[0].counts.Len() > 1 || th[1].counts.Len() > 1 }
	tb.glances = tb.throws != nil && tb.throwers == nil && !slices.ContainsFunc(tb.throws, several) &&
		tb.tokens <= 4 && tb.remember&RememberStacks == 0 && !tb.company && !tb.crowds
	for _, t := range tb.bySeat {
		tb.quickMoves = tb.quickMoves && t.revisits == nil
		everywhere := shapes{singles: tb.places(t.side, false, anyLane)}
		for _, g := range t.groups {
			if g.of == Own && t.farBits == 0 && g.refuses == everywhere && g.bars.with(g.onWay, g.slips, g.asks) == (shapes{}) {
				t.guards = g.lenses[0].bits
			} else if g.bars.with(g.onWay, g.odd) != (shapes{}) {
				tb.glances = false
			}
		}
	}
}

package variant

import (
	"slices"

	"github.com/homeward-go/homeward/board"
)

// tabulate asks the hooks about every place and count on an empty board.
func (t *tables) tabulate(fast bool) {
	for seat := range t.sides {
		for c := range t.sides[seat].rows {
			t.sides[seat].rows[c] = [2]*row{&askRow, &askRow}
		}
		t.sides[seat].rows[0] = [2]*row{&idleRow, &idleRow}
	}
	if !fast {
		return
	}
	tb := tabulator{tables: t, rows: map[row]*row{}, watches: map[[256]view]*[256]view{}}
	tb.askAll = slices.ContainsFunc(t.Rules, func(rule Rule) bool { return rule.watchesAll() })
	t.watch |= t.roomWatch()
	for _, seat := range t.seats.list() {
		for _, c := range t.counts {
			tb.addRows(&t.sides[seat], c)
		}
		if t.canGuard() {
			t.sides[seat].guarded = &t.sides[seat].self[0].bits
		}
	}
	tb.rankTiers()
	t.asksPlayed = t.watch&WatchPlayed != 0
	several := func(th [2]throw) bool { return th[0].counts.Len() > 1 || th[1].counts.Len() > 1 }
	t.glances = !tb.asks && t.tokens <= 4 && t.remember&RememberStacks == 0 && !t.FullRoll && !t.asksCounts && !slices.ContainsFunc(t.throws, several)
}

// foreseenCounts returns what a move may spend, as far as an empty board shows.
func (t *tables) foreseenCounts() []Counts {
	var all []Counts
	var seen [256]bool
	add := func(counts Counts) {
		if c := counts.asOne(); c != 0 && !seen[c] {
			all, seen[c] = append(all, counts), true
		}
	}
	for _, throws := range t.throws {
		for _, th := range throws {
			for i := range th.counts.withoutSum().Len() {
				add(CountsOf(th.counts.At(i)))
			}
			if th.counts.hasSum() {
				add(th.counts.withoutSum())
			}
		}
	}
	for _, rule := range t.landers {
		add(CountsOf(countOf(bonusKind, rule.Bonus)))
	}
	return all
}

// alone returns a state in which a seat's first token is the only one out.
func (t *tables) alone(sd *side, p board.Place, counts Counts) State {
	s := t.start
	s.clearBoard()
	s.turn, s.counts = sd.seat, counts
	s.setLane(sd.base, laneFor(p))
	return s
}

// byYard returns a state from alone as it would be with no token waiting, and
// with one.
func (t *tables) byYard(s State) [2]State {
	empty, base := s, s.base(s.turn)
	for slot := base; slot < base+uint(t.tokens); slot++ {
		if slot > base || s.counts.Len() == 0 {
			empty.setLane(slot, laneFor(t.last))
		}
	}
	return [2]State{empty, s}
}

type tabulator struct {
	*tables
	askAll bool
	asks   bool    // some token can make an entry wrong, other than by a guard
	scores []uint8 // by tier, in the order met
	// Seats share equal rows, which keeps the tables in the cache.
	rows    map[row]*row
	watches map[[256]view]*[256]view
}

func (tb *tabulator) addRows(sd *side, counts Counts) {
	rows := [2]row{idleRow, idleRow}
	var watch [256]view
	for p := board.Yard; p <= tb.last; p++ {
		s := tb.alone(sd, p, counts)
		if _, err := tb.steps(&s, sd, 0, counts.asOne()); err == nil {
			watch[laneFor(p)] = tb.addEntries(&rows, &s, sd)
		}
	}
	for _, w := range watch {
		barriers := zeroIf(tb.canGuard(), w.barriers)
		tb.asks = tb.asks || w.own|w.others|w.stacks|barriers != 0
		tb.watchesOthers = tb.watchesOthers || w.others|w.stacks|barriers != 0
	}
	for waiting, r := range rows {
		r.watch = intern(tb.watches, watch)
		sd.rows[counts.asOne()][waiting] = intern(tb.rows, r)
	}
}

// addEntries tabulates the move of a state from alone, and returns what would
// make its entries wrong.
func (tb *tabulator) addEntries(rows *[2]row, s *State, sd *side) view {
	lane := s.lane(sd.base)
	tr, err := trip{}, errOffRoute
	if !tb.askAll {
		tr, err = tb.judge(s, sd, 0, s.counts.asOne())
	}
	if tr.path.Len() == 0 {
		for i := range rows {
			rows[i].entries[lane].tier, rows[i].strict = askBits, tb.strict != 0
		}
		return view{}
	}
	watch, guard := tb.watchList(sd, tr.path), tb.guardFor(tr.path)
	states, sure := tb.byYard(*s), tr.path.Len() == 1
	var scores [2]uint8
	for waiting := range rows {
		scores[waiting] = tb.score(&states[waiting], tr.path)
		// A token in the yard never moves while none waits.
		if scores[waiting]&tb.strict != 0 && (waiting == 1 || lane != 0) {
			// To refuse such a move may cost the turn, so the hooks must do it.
			rows[waiting].strict, sure = true, false
			watch.stacks, watch.barriers = watch.stacks|watch.barriers, 0
		}
	}
	if !sure {
		watch.own, guard = watch.own|guard, 0
	}
	if tb.canGuard() {
		watch.barriers = guard
	}
	via := tb.via(s, tr)
	e := entry{guard: guard, lands: ^uint64(0), ends: uint32(tr.path.move.bytes) &^ 0xffff, to: laneFor(tr.path.To()), via: via}
	if e.home = tb.comesHome(tr.path); via == e.to && !e.home {
		e.lands = tb.viewBit(tr.path.To())
	}
	tb.jumps = tb.jumps || via != e.to && via != mustTrace
	for waiting := range rows {
		if e.tier = zeroIf(!rows[waiting].strict, askBits); err == nil {
			e.tier = tb.tier(scores[waiting])
		}
		rows[waiting].entries[lane] = e
	}
	return watch
}

func intern[T comparable](known map[T]*T, v T) *T {
	kept := known[v]
	if kept == nil {
		kept = new(T)
		*kept = v
		known[v] = kept
	}
	return kept
}

func (tb *tabulator) tier(score uint8) uint64 {
	if !slices.Contains(tb.scores, score) {
		if len(tb.scores) == askTier {
			return askBits
		}
		tb.scores = append(tb.scores, score)
	}
	return 1 << (8 * slices.Index(tb.scores, score))
}

// rankTiers renumbers the tiers so that a higher one has a higher score.
func (tb *tabulator) rankTiers() {
	sorted := slices.Sorted(slices.Values(tb.scores))
	copy(tb.tierScores[:], sorted)
	for _, r := range tb.rows {
		for lane := range r.entries {
			if e := &r.entries[lane]; e.tier != 0 && e.tier != askBits {
				tier, _ := topTier(e.tier)
				e.tier = 1 << (8 * slices.Index(sorted, tb.scores[tier]))
			}
		}
	}
}

// via returns the first landing of a trip that only moves its token.
func (t *tables) via(s *State, tr trip) uint8 {
	p := tr.path
	to := laneFor(p.To())
	if tr != (trip{path: p, memo: s.memo}) || t.finishers != nil || to == 0 {
		return mustTrace
	}
	via := to
	for i := range p.Len() {
		leg := p.Leg(i)
		between := leg.Lands && i < p.Len()-1
		if leg.Motion == Fly || between && via != to {
			return mustTrace
		}
		if between {
			via = laneFor(leg.To)
		}
	}
	return via
}

func (t *tables) watchList(sd *side, p Path) view {
	// steps is the part of the way where a barrier surely refuses the move.
	var landings, safe, steps, way uint64
	for i := range p.Len() {
		leg := p.Leg(i)
		for place, last := leg.Touched(); place <= last; place++ {
			kind := t.kinds[laneFor(place)]
			if i == 0 && leg.Motion == Step && place < nearPlaces && (kind == board.Ring || kind == board.Column) {
				steps |= t.viewBit(place)
			} else {
				way |= t.viewBit(place)
			}
		}
		// A leg that was steered might have landed.
		if leg.Lands || t.steerers != nil {
			landings |= t.viewBit(leg.To)
			if sd.safe[laneFor(leg.To)] {
				safe |= t.viewBit(leg.To)
			}
		}
	}
	const barriers = WatchBarriers | WatchRivalBarriers
	when := func(w Watch, places uint64) uint64 { return zeroIf(t.watch&w == 0, places) }
	return view{
		own:      when(WatchOwn, landings),
		others:   when(WatchOthers, landings) | when(WatchSafe, safe),
		stacks:   when(WatchStacks|WatchNeighbours, steps|way) | when(barriers, way|steps&t.farBits()) | when(WatchCompany, t.viewBit(p.From())),
		barriers: when(barriers, steps),
	}
}

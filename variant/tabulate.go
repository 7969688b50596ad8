package variant

import (
	"slices"

	"github.com/homeward-go/homeward/board"
)

// A row says what one count does from each place, on an empty board.
type row struct {
	entries [noLane + 1]entry // by lane
	watch   *[noLane + 1]view // by lane: what would make the entry wrong; nil if nothing
}

type entry struct {
	// tier sorts the move: illegalTier, askTier, or between them a rank by
	// the duties that it meets. It is stored times 8, ready to shift by.
	tier  uint8
	guard uint8 // the lane at which a token of the seat's own refuses the move
	to    uint8 // the lane where it ends
	via   uint8 // the lane of its first landing, or mustTrace
}

const (
	illegalTier = 0
	askTier     = 7 // only the hooks can tell

	// mustTrace marks a move that does more than land once or twice.
	mustTrace = 0xff
)

// A view has a bit for each place of the mover's route that holds such tokens.
// Places 64 apart share a bit, which at worst asks the hooks needlessly.
type view struct {
	own, others, stacks uint64
}

func (t *tables) viewBit(p board.Place) uint64 {
	if p == board.Yard || laneFor(p) == t.goalLane {
		return 0
	}
	return 1 << (p & 63)
}

// askRow serves counts that were not foreseen.
var askRow = func() *row {
	var r row
	for lane := range r.entries {
		r.entries[lane] = entry{tier: askTier * 8, guard: noGuard, via: mustTrace}
	}
	r.entries[noLane].tier = illegalTier
	return &r
}()

// tabulate asks the hooks about every place and count on an empty board.
func (t *tables) tabulate(fast bool) {
	for seat := range t.sides {
		for c := range 256 {
			t.sides[seat].rows[0][c], t.sides[seat].rows[1][c] = askRow, askRow
		}
	}
	if !fast {
		return
	}
	tb := tabulator{tables: t, rows: map[row]*row{}, watches: map[[noLane + 1]view]*[noLane + 1]view{}}
	tb.askAll = slices.ContainsFunc(t.Rules, func(rule Rule) bool { return rule.watchesAll() })
	if t.watch |= t.roomWatch(); t.canGuard() && !tb.askAll {
		t.guards = ^uint64(0)
	}
	for _, seat := range t.seats.list() {
		for _, c := range t.counts {
			tb.addRows(&t.sides[seat], c)
		}
	}
	tb.rankTiers()
}

// foreseenCounts returns what a move may spend, as far as an empty board shows.
func (t *tables) foreseenCounts() []Counts {
	var all []Counts
	add := func(counts Counts) {
		same := func(known Counts) bool { return known.asOne() == counts.asOne() }
		if counts.asOne() != 0 && !slices.ContainsFunc(all, same) {
			all = append(all, counts)
		}
	}
	sd := &t.sides[t.start.turn]
	for _, s := range []State{t.start, t.withEmptyYard(t.alone(sd, 0, Counts{}), sd)} {
		for _, outcome := range t.Dice.Outcomes() {
			counts := t.countsOf(&s, outcome.Roll)
			for i := range counts.withoutSum().Len() {
				add(CountsOf(counts.At(i)))
			}
			if counts.hasSum() {
				add(counts.withoutSum())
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
	s.places, s.turn, s.phase, s.counts = cellMap{}, sd.seat, Moving, counts
	s.setLane(sd.base, laneFor(p))
	return s
}

func (t *tables) withEmptyYard(s State, sd *side) State {
	for token := uint(1); token < uint(t.tokens); token++ {
		s.setLane(sd.base+token, laneFor(t.last))
	}
	return s
}

type tabulator struct {
	*tables
	askAll bool
	scores []uint8 // by tier, from 1, in the order met
	// Seats share equal rows, which keeps the tables in the cache.
	rows    map[row]*row
	watches map[[noLane + 1]view]*[noLane + 1]view
}

func (tb *tabulator) addRows(sd *side, counts Counts) {
	var rows [2]row
	var watch [noLane + 1]view
	c := counts.asOne()
	for p := board.Yard; p <= tb.last; p++ {
		s, lane := tb.alone(sd, p, counts), laneFor(p)
		if _, err := tb.steps(&s, sd, 0, c); err != nil {
			continue
		}
		e := askRow.entries[lane]
		rows[0].entries[lane], rows[1].entries[lane] = e, e
		if tb.askAll {
			continue
		}
		tr, err := tb.judge(&s, sd, 0, c)
		if tr.path.Len() == 0 || err != nil && tb.strict != 0 {
			continue
		}
		watch[lane] = tb.watchList(sd, tr.path)
		e = entry{guard: tb.guardFor(tr.path), to: laneFor(tr.path.To()), via: tb.via(&s, tr)}
		for waiting, state := range [2]State{tb.withEmptyYard(s, sd), s} {
			if err == nil {
				e.tier = tb.tier(tb.score(&state, tr.path)) * 8
			}
			rows[waiting].entries[lane] = e
		}
	}
	for waiting, r := range rows {
		if watch != [noLane + 1]view{} {
			r.watch, tb.watching = intern(tb.watches, watch), true
		}
		sd.rows[waiting][c] = intern(tb.rows, r)
	}
}

func intern[T comparable](known map[T]*T, v T) *T {
	if known[v] == nil {
		kept := v
		known[v] = &kept
	}
	return known[v]
}

func (tb *tabulator) tier(score uint8) uint8 {
	if !slices.Contains(tb.scores, score) {
		if len(tb.scores) == askTier-1 {
			return askTier
		}
		tb.scores = append(tb.scores, score)
	}
	return uint8(slices.Index(tb.scores, score) + 1)
}

// rankTiers renumbers the tiers so that a higher one has a higher score.
func (tb *tabulator) rankTiers() {
	sorted := slices.Sorted(slices.Values(tb.scores))
	copy(tb.tierScores[1:], sorted)
	for _, r := range tb.rows {
		for lane := range r.entries {
			if e := &r.entries[lane]; e.tier != illegalTier && e.tier != askTier*8 {
				e.tier = uint8(slices.Index(sorted, tb.scores[e.tier/8-1])+1) * 8
			}
		}
	}
}

// via returns the first landing of a trip that only moves its token.
func (t *tables) via(s *State, tr trip) uint8 {
	p := tr.path
	to := laneFor(p.To())
	if tr != (trip{path: p, memo: s.memo}) || t.finishers != nil || to == 0 || t.home(to) && !t.home(laneFor(p.From())) {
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
	var landings, safe, way uint64
	for i := range p.Len() {
		leg := p.Leg(i)
		for low, high := leg.Touched(); low <= high; low++ {
			way |= t.viewBit(low)
		}
		// A leg that was steered might have landed.
		if leg.Lands || t.steerers != nil {
			landings |= t.viewBit(leg.To)
			if sd.safe[laneFor(leg.To)] {
				safe |= t.viewBit(leg.To)
			}
		}
	}
	when := func(w Watch, places uint64) uint64 { return places * uint64(bitIf(t.watch&w != 0)) }
	return view{
		own:    when(WatchOwn, landings) | when(WatchWay, way),
		others: when(WatchOthers, landings) | when(WatchSafe, safe) | when(WatchWay, way),
		stacks: when(WatchStacks, way) | when(WatchCompany, t.viewBit(p.From())),
	}
}

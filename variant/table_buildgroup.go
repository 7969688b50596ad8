package variant

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// This file turns obstacles, watches and the limit on room into the filters of groups.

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
	tb.neighbours = tb.obstacles(func(o *obstacle) bool { return o.Shape == Neighbours })
	tb.spares = len(tb.obstacles(func(o *obstacle) bool { return o.Spares != nil })) > 0
	steered := slices.ContainsFunc(tb.steerers, func(st steerer) bool { return st.steer != nil })
	// A lens has one idea of neighbours, which is exact for a single barrier.
	oneBarrier := len(tb.neighbours) == 1 && tb.neighbours[0].Effect == Bars && tb.watch&WatchNeighbours == 0 && !tb.Board.Revisits
	tb.careful = steered || (len(tb.neighbours) > 0 || tb.watch&WatchNeighbours != 0) && !oneBarrier
	tb.ownNeighbours = !tb.careful && oneBarrier && tb.neighbours[0].Of&Own != 0
	tb.company = tb.watch&WatchCompany != 0 || tb.joiners != nil || tb.ownNeighbours
	tb.crowds = tb.Room > 1
	tb.landingBars = tb.watch&^(WatchNothing|WatchCompany|playedWatches) == 0 && tb.steerers == nil && len(tb.neighbours) == 0 &&
		len(tb.obstacles(func(o *obstacle) bool { return o.Effect == Bars })) == 0
	tb.earns = tb.bonuses || slices.ContainsFunc(tb.Rules, func(rule Rule) bool { return rule.Mode != Fact{} || rule.Base != nil })
	tb.ownMatters = tb.crowds || tb.watch&WatchParted != 0 || tb.Board.Revisits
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

func (tb *tabulator) addGroups(t *seatTable) {
	for _, far := range []bool{false, true} {
		for _, of := range []Owners{Own, Partner, Rivals} {
			g := tb.newGroup(t.side, of, far)
			matters := g.odd.with(g.onWay) != shapes{} || tb.crowds || tb.company && of == Own
			// The look ahead for a full roll asks what a move lands on.
			if !matters && !tb.looksAhead() {
				continue
			}
			if tb.addLenses(&g, t.side); g.lenses != nil {
				t.groups = append(t.groups, g)
			}
			if of == Own {
				single := g.odd.with(g.onWay)
				tb.ownMatters = tb.ownMatters || single.singles|single.neighbours != 0
			}
		}
	}
}

func (tb *tabulator) looksAhead() bool { return tb.FullRoll || tb.throwers != nil && tb.Dice.N > 1 }

func (tb *tabulator) newGroup(sd *side, of Owners, far bool) group {
	g := group{of: of, page: lanes.Bit(far)}
	for _, o := range tb.obstacles(func(o *obstacle) bool { return o.Of&of != 0 }) {
		places := tb.places(sd, far, o.holds[sd.seat].has)
		[...]*shapes{Bars: &g.bars, Refuses: &g.refuses, Slips: &g.slips}[o.Effect].add(o.Shape, places)
		if o.Spares != nil {
			g.spared.add(o.Shape, places)
		}
	}
	all := tb.places(sd, far, anyLane)
	safe := tb.places(sd, far, func(lane uint8) bool { return sd.safe[lane] })
	barring := tb.places(sd, far, func(lane uint8) bool { return tb.kinds[lane] == board.Ring || tb.kinds[lane] == board.Column })
	watch := func(w Watch, owners Owners, mask *uint64, places uint64) {
		if tb.watch&w != 0 && owners&of != 0 {
			*mask |= places
		}
	}
	watch(WatchOwn, Own, &g.asks.singles, all)
	watch(WatchOthers, Partner|Rivals, &g.asks.singles, all)
	watch(WatchSafe, Partner|Rivals, &g.asks.singles, safe)
	watch(WatchStacks|WatchNeighbours, Everyone, &g.onWay.stacks, all)
	watch(WatchNeighbours, Everyone, &g.onWay.neighbours, all)
	watch(WatchBarriers, Everyone, &g.bars.stacks, barring)
	watch(WatchBarriers, Everyone, &g.onWay.stacks, all&^barring)
	watch(WatchRivalBarriers, Rivals, &g.bars.stacks, barring)
	switch {
	case tb.Room != 1:
	case tb.watch&playedWatches != 0: // a hook may change who is captured
		g.asks.singles = all
	case of == Rivals:
		g.asks.singles |= safe // elsewhere a rival is captured, and makes room
	default:
		g.refuses.singles = all
	}
	if tb.landingBars {
		g.bars, g.refuses = g.refuses, shapes{}
	}
	g.odd = g.bars.with(g.refuses, g.slips, g.asks)
	g.more = g.odd.neighbours != 0 || g.onWay != shapes{} || tb.crowds || tb.company && of == Own
	if of == Own || tb.earns {
		g.risky = all
	}
	return g
}

// addLenses gives a group a lens for each of its seats that can meet the mover there.
func (tb *tabulator) addLenses(g *group, sd *side) {
	var lists [][2][]uint64
	for _, seat := range tb.seats.list() {
		other := tb.side(seat)
		if sd.owned(g.of)&other.own == 0 {
			continue
		}
		bits := make([]uint64, 1+tb.Board.Places())
		for mine, theirs := range tb.meetings(sd.seat, seat) {
			if p := placeOf(mine); uint8(p/pagePlaces) == g.page && tb.onBoard(sd, mine) {
				bits[theirs] |= placeBit(p)
			}
		}
		if slices.Max(bits) != 0 {
			g.lenses, lists = append(g.lenses, lens{base: other.base}), append(lists, [2][]uint64{bits, tb.beside(g, other, bits)})
		}
	}
	for i, list := range lists {
		if tb.bits.put(&g.lenses[i].bits, list[0]); list[1] != nil {
			tb.bits.put(&g.lenses[i].beside, list[1])
		}
	}
}

// beside returns the list for lens.beside, from that for lens.bits.
func (tb *tabulator) beside(g *group, owner *side, bits []uint64) []uint64 {
	if g.odd.with(g.onWay).neighbours == 0 {
		return nil
	}
	beside := make([]uint64, len(bits))
	for lane := 1; lane < len(bits); lane++ {
		if !tb.careful && !tb.neighbours[0].holds[owner.seat].has(uint8(lane)) {
			continue
		}
		if beside[lane] = bits[owner.prev[lane]]; g.of != Own || tb.careful {
			beside[lane] |= bits[owner.next[lane]]
		}
	}
	return beside
}

package variant

import (
	"slices"

	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A forecast is what the hooks show of a game on an empty board.
type forecast struct {
	// spends has what a move may spend: counts, pairs of dice and bonuses.
	spends []Counts
	// open says that the rules may do more than that shows: give other counts,
	// keep them, or put tokens anywhere. A position is then taken on trust.
	open bool
}

type forecaster struct {
	*observer
	forecast
}

func (d *definition) foresee() forecast {
	f := forecaster{observer: d.newObserver()}
	own := d.Rules[:len(d.Rules)-len(d.added)]
	f.open = slices.ContainsFunc(own, func(rule Rule) bool { return rule.Dice != nil || rule.AfterTurn != nil }) || d.tokenless
	for _, seat := range d.seats.list() {
		f.tryRolls(d.side(seat))
	}
	if d.afterMove == nil && d.offers == nil {
		return f.forecast
	}
	// The list grows meanwhile, as a bonus may earn another.
	for i := -1; i < len(f.spends); i++ {
		var spent Counts
		if i >= 0 {
			spent = f.spends[i]
		}
		for _, seat := range d.seats.list() {
			for lane := range uint8(d.Board.Places() + 1) {
				if sd := d.side(seat); sd.has[lane] {
					f.try(func() { f.tryMoves(sd, lane, spent) })
				}
			}
		}
	}
	return f.forecast
}

func (f *forecaster) try(trial func()) {
	if !f.observeEach(trial) {
		f.open = true
	}
}

func (f *forecaster) tryRolls(sd *side) {
	for _, outcome := range f.outcomes {
		f.try(func() {
			s := f.probeRoll(sd)
			counts := f.countsOf(&s, outcome.Roll)
			after := State{counts: counts, bothDice: f.combines(counts)}
			for slot := range uint(maxCounts) {
				f.add(after.spends(slot))
			}
			for _, rule := range f.afterRoll {
				f.take(rule.AfterRoll(f.rules, s, outcome.Roll, counts))
			}
			f.open = f.open || !f.askedOnly(Places{})
		})
	}
}

func (f *forecaster) tryMoves(sd *side, lane uint8, spent Counts) {
	s := f.probeAt(sd, lane, spent)
	m := newMove(sd.seat, 0, lane, lane, spent)
	f.judgeAll(&s, sd, m, allOffers, func(v verdict) bool {
		f.forget()
		// With and without a capture, which is all that most rules ask of a path.
		for _, captures := range [...]TokenSet{0, sd.rivals & -sd.rivals} {
			for _, rule := range f.afterMove {
				if v.path.captures = captures; v.path.Len() > 0 {
					f.take(rule.AfterMove(f.rules, s, v.path))
				}
			}
		}
		f.open = f.open || !f.askedOnly(Places{})
		return true
	})
	f.forget()
	for offers := f.tokenOffers; offers != 0; offers &= offers - 1 {
		o := &f.offers[lanes.Lowest(offers)]
		for picks := f.picks(&s, sd, o, spent); picks != 0; picks &= picks - 1 {
			if plan, ok := f.planOf(&s, m.offering(o, picks)); ok {
				if f.take(plan.Change); plan.Split {
					f.add(CountsOf(plan.rest(m)))
				}
				f.open = f.open || plan.Split || plan.With > 0
			}
		}
	}
	f.open = f.open || !f.askedOnly(Places{})
}

func (f *forecaster) take(c Change) {
	f.add(CountsOf(countOf(bonusKind, c.Bonus)))
	f.open = f.open || c.put != 0 || c.Then == RollNow
}

func (f *forecaster) add(spent Counts) {
	if spent.spendable() && !slices.Contains(f.spends, spent) {
		f.spends = append(f.spends, spent)
	}
}

// mostWays counts the ways on an empty board. If they may depend on other
// tokens, there could be one to every place.
var mostWays = PerRules(func(r Rules) int {
	if !r.e.forks {
		return 1
	}
	o, most, known := r.e.newObserver(), 8, !r.e.open
	o.joiners = nil // they change no way
	for _, seat := range o.seats.list() {
		for _, spent := range o.spends {
			for lane := range uint8(o.Board.Places() + 1) {
				known = known && o.observeEach(func() {
					s, n := o.probeAt(o.side(seat), lane, spent), 0
					for w, more := (way{}), o.side(seat).has[lane]; more; more, n = w.next(), n+1 {
						o.forget()
						p, err := o.walk(&s, o.side(seat), newMove(seat, 0, lane, lane, spent), &w)
						if !o.askedOnly(Places{}) {
							panic(readsState)
						}
						if err == nil {
							_, _ = o.arrive(&s, o.side(seat), p, &w, nil)
						}
					}
					most = max(most, n)
				})
			}
		}
	}
	if !known {
		return max(8, o.Board.Places()+1)
	}
	return most
})

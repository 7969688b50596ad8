package variant

import (
	"fmt"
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

// crowding returns a fault for each cell whose tokens could not stand together.
func (d *definition) crowding(s *State) []error {
	if d.open {
		return nil
	}
	var faults []error
	var seen TokenSet
	for slot := range uint(d.seats.len()) * uint(d.tokens) {
		sd, lane := d.ownerOf(slot), s.lane(slot)
		here := sd.at(s, lane)
		if here.Len() < 2 || seen&here != 0 || lane == d.goalLane {
			continue
		}
		seen |= here
		if d.Room > 0 && here.Len() > d.Room && here != d.unmoved(s, here) {
			faults = append(faults, fmt.Errorf("%v's place %v holds %d tokens, and has room for %d", sd.seat, placeOf(lane), here.Len(), d.Room))
			continue
		}
		if a, b, found := d.apart(s, here); found {
			faults = append(faults, fmt.Errorf("%v at %v and %v at %v are on one cell, which they cannot share",
				d.owners[a], placeOf(s.lane(a)), d.owners[b], placeOf(s.lane(b))))
		}
	}
	return faults
}

// apart finds two tokens of a cell that cannot share it. It tries each two seats once.
func (d *definition) apart(s *State, here TokenSet) (a, b uint, found bool) {
	for ; here != 0; here &^= d.ownerOf(a).own {
		a = lanes.Lowest(here)
		for rest := here & (here - 1); rest != 0; rest &^= d.ownerOf(b).own {
			if b = lanes.Lowest(rest); !d.canJoin(s, a, b) && !d.canJoin(s, b, a) {
				return a, b, true
			}
		}
	}
	return 0, 0, false
}

// unmoved returns the tokens of a set that may stand where their head start put them.
func (d *definition) unmoved(s *State, set TokenSet) (unmoved TokenSet) {
	for rest := set; rest != 0 && d.headStart; rest &= rest - 1 {
		if s.lane(lanes.Lowest(rest)) == laneFor(0) && d.ownerOf(lanes.Lowest(rest)).own&unmoved == 0 {
			unmoved |= rest & -rest
		}
	}
	return unmoved
}

// canJoin reports whether some move could take one token to the cell of
// another, and leave that one there. Asking the rules themselves means that no
// rule about sharing is written twice.
func (d *definition) canJoin(s *State, comer, there uint) bool {
	both := TokenSet(1)<<comer | 1<<there
	if s.lane(comer) == d.ownerOf(comer).back || d.unmoved(s, both) == both || d.canArrive(s, comer, there) {
		return true
	}
	// A seat's own tokens may have come as one, and are not at fault on a place
	// where none can stop.
	return d.owners[comer] == d.owners[there] && (d.joiners != nil || !d.canArrive(s, comer, comer))
}

// canArrive reports whether a move can end where a token stands, and leave the
// one called there standing. It tries those two alone, and with either in a
// stack. If the rules look further, it takes their meeting on trust.
func (d *definition) canArrive(s *State, comer, there uint) (can bool) {
	o, sd, to := d.newObserver(), d.ownerOf(comer), s.lane(comer)
	both := TokenSet(1)<<comer | 1<<there
	o.asksCaptures = true
	for stack, others := range []TokenSet{0, d.ownerOf(there).own &^ both, sd.own &^ both} {
		if stack > 0 && others == 0 {
			continue
		}
		for _, spent := range append([]Counts{{}}, d.spends...) {
			// The likeliest places to come from are just behind.
			for i := range d.Board.Places() + 1 {
				from := uint8((int(to) + d.Board.Places() - i) % (d.Board.Places() + 1))
				trial := func() {
					probe := o.probeAt(sd, from, spent)
					probe.clearBoard()
					if probe.setLane(there, s.lane(there)); stack > 0 {
						probe.setLane(lanes.Lowest(others), []uint8{s.lane(there), from}[stack-1])
					}
					probe.setLane(comer, from)
					can = can || o.arrives(&probe, sd, comer, there, to)
				}
				if sd.has[from] && (!o.observeEach(trial) || can) {
					return true
				}
			}
		}
	}
	return false
}

func (o *observer) arrives(probe *State, sd *side, comer, there uint, to uint8) bool {
	from := probe.lane(comer)
	return !o.judgeAll(probe, sd, newMove(sd.seat, comer-sd.base, from, from, probe.counts), allOffers, func(v verdict) bool {
		defer o.forget()
		// Other tokens might have made it slip there.
		for n := 0; n < 2 && v.path.Len() > 0 && v.path.move.end() != to && o.slipsAt.has(v.path.move.end()); n++ {
			if v.path, v.err = o.arrive(probe, sd, o.slip(probe, sd, v.path.lifted()), new(way), nil); v.err == nil {
				v.err = o.allow(probe, sd, v.path)
			}
		}
		if v.path.Len() == 0 || v.path.move.end() != to && laneFor(v.path.Leg(0).To) != to {
			return true
		}
		if v.err == nil && v.path.move.end() == to && v.path.captures>>there&1 == 0 {
			return false
		}
		// With tokens elsewhere, a hook that asks for them might have let it be.
		o.forget()
		if o.askCapturers(probe, v.path); v.err != nil {
			_ = o.allow(probe, sd, v.path)
		}
		o.beyond = false
		return !o.around && o.askedOnly(PlacesOf(placeOf(to)))
	})
}

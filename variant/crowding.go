package variant

import (
	"fmt"

	"github.com/homeward-go/homeward/variant/internal/lanes"
)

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
// stack. If the rules look further than that, it takes their meeting on trust.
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
		stays := v.err == nil && v.path.captures>>there&1 == 0
		return v.path.Len() == 0 || v.path.move.end() != to || !stays && o.askedOnly(PlacesOf(placeOf(from), placeOf(to)))
	})
}

package variant

import (
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// crowding returns a fault for each cell whose tokens could not stand together.
func (d *definition) crowding(s *State) []error {
	var faults []error
	var seen TokenSet
	for slot := range uint(d.seats.len()) * uint(d.tokens) {
		sd, lane := d.ownerOf(slot), s.lane(slot)
		here := sd.at(s, lane)
		if here.Len() < 2 || seen&here != 0 || lane == d.goalLane {
			continue
		}
		seen |= here
		if d.Room > 0 && here.Len() > d.Room {
			faults = append(faults, fmt.Errorf("%v's place %v holds %d tokens, and has room for %d", sd.seat, placeOf(lane), here.Len(), d.Room))
			continue
		}
		for first := here; first != 0; first &= first - 1 {
			a := lanes.Lowest(first)
			for second := first & (first - 1); second != 0; second &= second - 1 {
				if b := lanes.Lowest(second); !d.canJoin(s, a, b) && !d.canJoin(s, b, a) {
					faults = append(faults, fmt.Errorf("%v at %v and %v at %v are on one cell, which they cannot share",
						d.owners[a], placeOf(s.lane(a)), d.owners[b], placeOf(s.lane(b))))
				}
			}
		}
	}
	return slices.CompactFunc(faults, func(a, b error) bool { return a.Error() == b.Error() })
}

// canJoin reports whether some move could take one token to the cell of
// another, and leave that one there. Asking the rules themselves means that no
// rule about sharing is written twice.
func (d *definition) canJoin(s *State, comer, there uint) bool {
	// A rule that watches everything may let tokens meet for reasons that an
	// empty board does not show, so its positions are taken on trust.
	if slices.ContainsFunc(d.Rules, func(rule Rule) bool { return rule.watchesAll() && (rule.Land != nil || rule.Steer != nil) }) {
		return true
	}
	if s.lane(comer) == d.ownerOf(comer).back || d.canArrive(s, comer, there) {
		return true
	}
	// A seat's own tokens may have come as one, and are not at fault on a place
	// where none can stop.
	return d.owners[comer] == d.owners[there] && (d.joiners != nil || !d.canArrive(s, comer, comer))
}

// canArrive reports whether a move can end where a token stands, without
// capturing, on a board that holds only that token and the one called there.
func (d *definition) canArrive(s *State, comer, there uint) bool {
	sd, to := d.ownerOf(comer), s.lane(comer)
	for _, spent := range d.spends {
		// The likeliest places to come from are just behind.
		for i := range d.Board.Places() {
			from := uint8((int(to) + d.Board.Places() - i) % (d.Board.Places() + 1))
			probe := d.alone(s.Facts(), sd, board.Yard, spent)
			probe.setLane(there, s.lane(there))
			probe.setLane(comer, from)
			if sd.has[from] && d.joins(&probe, sd, comer-sd.base, to) {
				return true
			}
		}
	}
	return false
}

func (d *definition) joins(probe *State, sd *side, token uint, to uint8) bool {
	for w, more := (way{}), true; more; more = w.next() {
		res, err := d.trace(probe, sd, token, probe.counts, &w, nil)
		refuses := func(a allower) bool {
			return (a.obstacle != nil || !a.rule.watchesAll()) && d.ask(a, probe, sd, res.path) != nil
		}
		if err == nil && res.path.move.end() == to && res.path.captures == 0 && !slices.ContainsFunc(d.allowers, refuses) {
			return true
		}
	}
	return false
}

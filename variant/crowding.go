package variant

import (
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/board"
)

// crowding returns a fault for each cell whose tokens could not stand together.
func (t *tables) crowding(s *State) []error {
	var faults []error
	var seen TokenSet
	for slot := range uint(t.seats.len()) * uint(t.tokens) {
		sd, lane := &t.sides[t.owner[slot]], s.lane(slot)
		here := sd.at(s, lane)
		if here.Len() < 2 || seen&here != 0 || lane == t.goalLane {
			continue
		}
		seen |= here
		if t.Room > 0 && here.Len() > t.Room {
			faults = append(faults, fmt.Errorf("%v's place %v holds %d tokens, and has room for %d", sd.seat, placeOf(lane), here.Len(), t.Room))
			continue
		}
		for first := here; first != 0; first &= first - 1 {
			a := lowestBit(uint32(first))
			for second := first & (first - 1); second != 0; second &= second - 1 {
				if b := lowestBit(uint32(second)); !t.canJoin(s, a, b) && !t.canJoin(s, b, a) {
					faults = append(faults, fmt.Errorf("%v at %v and %v at %v are on one cell, which they cannot share",
						t.owner[a], placeOf(s.lane(a)), t.owner[b], placeOf(s.lane(b))))
				}
			}
		}
	}
	return slices.CompactFunc(faults, func(a, b error) bool { return a.Error() == b.Error() })
}

// canJoin reports whether some move could take one token to the cell of
// another, and leave that one there. Asking the rules themselves means that no
// rule about sharing is written twice.
func (t *tables) canJoin(s *State, comer, there uint) bool {
	// A rule that watches everything may let tokens meet for reasons that an
	// empty board does not show, so its positions are taken on trust.
	if slices.ContainsFunc(t.Rules, func(rule Rule) bool { return rule.watchesAll() && (rule.Land != nil || rule.Steer != nil) }) {
		return true
	}
	if t.canArrive(s, comer, there) {
		return true
	}
	// A seat's own tokens are not at fault on a place where none can stop.
	return t.owner[comer] == t.owner[there] && !t.canArrive(s, comer, comer)
}

// canArrive reports whether a move can end where a token stands, without
// capturing, on a board that holds only that token and the one called there.
func (t *tables) canArrive(s *State, comer, there uint) bool {
	sd, to := &t.sides[t.owner[comer]], placeOf(s.lane(comer))
	for _, counts := range t.counts {
		for from := board.Yard; from <= t.last; from++ {
			probe := t.alone(sd, board.Yard, counts)
			probe.setLane(there, s.lane(there))
			probe.setLane(comer, laneFor(from))
			if from != to && t.joins(&probe, sd, comer-sd.base, counts.asOne(), to) {
				return true
			}
		}
	}
	return false
}

func (t *tables) joins(probe *State, sd *side, token uint, c Count, to board.Place) bool {
	tr, err := t.trace(probe, sd, token, c, nil)
	if err != nil || tr.path.To() != to || tr.path.captures != 0 {
		return false
	}
	return !slices.ContainsFunc(t.allowers, func(rule *Rule) bool {
		return !rule.watchesAll() && rule.Allow(Rules{t}, *probe, tr.path) != nil
	})
}

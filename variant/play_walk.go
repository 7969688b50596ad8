package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A way is the choices that a move makes at its forks. Tracing the zero way
// takes the first branch of each, and next goes on to the others, as an
// odometer does. So one trace, with no list, serves every way.
type way struct {
	picks [MaxWays]uint8
	forks uint8 // how many this trace has met
	open  uint8 // one more than the last fork with a branch untried
	tried uint8
}

// choose returns the branch to take at a fork of n.
func (w *way) choose(n int) int {
	if n < 2 || w.forks == MaxWays {
		return 0
	}
	pick := int(w.picks[w.forks])
	if w.forks++; pick+1 < n {
		w.open = w.forks
	}
	return pick
}

// next moves on to the next way after a trace, and reports whether there is one.
func (w *way) next() bool {
	if w.tried++; w.open == 0 || w.tried == MaxWays {
		return false
	}
	w.picks[w.open-1]++
	clear(w.picks[w.open:])
	w.forks, w.open = 0, 0
	return true
}

// walk returns the path of a token's steps, before it is steered or lands.
func (d *definition) walk(s *State, sd *side, token uint, spent Counts, w *way) (Path, error) {
	from := s.lane(sd.base+token) & lanes.None
	p, steps := Path{move: newMove(sd.seat, token, from, from, spent)}, spent.steps()
	isDie, isSum := Count(spent.bytes).IsDie(), spent.bytes > 0xff
	switch {
	case from == d.goalLane:
		return p, ErrHome
	case from == 0 && d.enter != 0:
		if !isDie || d.enter>>uint(steps)&1 == 0 {
			return p, d.errCannotEnter
		}
		steps = 1
	case isSum && d.Combine == CombineOff:
		return p, errNoCombine
	case from == 0 && !isDie:
		return p, d.errCannotEnter
	case steps == 0:
		return p, errNoSteps
	}
	if d.joiners != nil && from != 0 {
		p = d.join(s, sd, p)
	}
	return d.takeSteps(s, sd, p, steps, w)
}

// join adds the tokens that move as one with the path's own.
func (d *definition) join(s *State, sd *side, p Path) Path {
	others := lanes.Equal(sd.word(s), laneFor(p.From())) &^ p.tokens()
	for _, rule := range d.joiners {
		if others != 0 && rule.Joins(d.rules, *s, p) {
			p.move.bytes |= uint64(others) << carriedShift
			break
		}
	}
	return p
}

func (d *definition) takeSteps(s *State, sd *side, p Path, left int, w *way) (Path, error) {
	route, along, one := &sd.next, Step, 1
	if left < 0 {
		route, one = &sd.prev, -1
	}
	if p.From() == board.Yard {
		along = Enter
	}
	if to := int(p.move.end()) + left; d.steppers == nil && sd.straight && left > 0 && to <= int(laneFor(d.last)) {
		return p.Then(along, placeOf(uint8(to))), nil // as the loop would
	}
	for onLeg := false; left != 0; left -= one {
		usual := route[p.move.end()]
		to := usual
		if d.steppers != nil {
			next, err := d.stepsFrom(s, p, left, usual)
			if err != nil {
				return p, err
			}
			to = lanes.At(next.lanes, uint(w.choose(next.Len())))
		}
		switch {
		case to == 0 && left > 0 && p.To() == d.last:
			return d.overshoot(sd, p, left)
		case to == 0:
			return p, ErrNoWay
		case to == usual && onLeg:
			p = p.Cut(placeOf(to))
		case !sd.has[to] || p.Len() == maxLegs:
			return p, errOffRoute
		case to == usual || p.To() == board.Yard:
			p, onLeg = p.Then(along, placeOf(to)), true
		default:
			p, onLeg, along = p.Then(Veer, placeOf(to)), false, Step
		}
	}
	return p, nil
}

// stepsFrom asks the hooks where the next step may lead.
func (d *definition) stepsFrom(s *State, p Path, left int, usual uint8) (next Places, err error) {
	next = Places{uint64(usual)}
	for _, rule := range d.steppers {
		if next, err = rule.Step(d.rules, *s, p, left, next); err != nil {
			return Places{}, err
		}
	}
	if next.lanes > 0xff && !d.forks {
		return Places{}, errNoForks
	}
	return next, nil
}

// slip takes a path on to the place that a step would reach, which is off the
// route if there is none.
func (d *definition) slip(s *State, sd *side, p Path) Path {
	next, _ := d.stepsFrom(s, p, 1, sd.next[p.move.end()])
	if next.lanes == 0 {
		return p.Then(Slip, board.MaxPlaces)
	}
	return p.Then(Slip, next.At(0))
}

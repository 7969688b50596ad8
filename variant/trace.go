package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// This file works one move out by asking the hooks, and does not play it.

// A result is a path and everything else that playing it does.
type result struct {
	path        Path
	rewarded    uint64 // a bit for each of the landers that gives its bonus
	memo, facts uint32
	again       bool
}

// judge works one way of a move out and says whether it is legal, duties aside.
// The result has no legs if there is no such way at all.
func (d *definition) judge(s *State, sd *side, token uint, spent Counts, w *way) (result, error) {
	res, err := d.trace(s, sd, token, spent, w, nil)
	if err != nil {
		return result{}, err
	}
	return res, d.allow(s, sd, res.path)
}

func (d *definition) ask(a allower, s *State, sd *side, p Path) error {
	if a.obstacle != nil {
		return d.refusal(a.obstacle, s, sd, p)
	}
	return a.rule.Allow(d.rules, *s, p)
}

// allow returns why a finished path is illegal, if it is.
func (d *definition) allow(s *State, sd *side, p Path) error {
	for _, a := range d.allowers {
		if err := d.ask(a, s, sd, p); err != nil {
			return err
		}
	}
	if err := d.checkRoom(s, sd, p); err != nil {
		return err
	}
	return s.checkOneDie(p)
}

// trace follows one way of a move to its end. The log may be nil.
func (d *definition) trace(s *State, sd *side, token uint, spent Counts, w *way, log *Log) (result, error) {
	p, err := d.walk(s, sd, token, spent, w)
	if err != nil {
		return result{}, err
	}
	return d.arrive(s, sd, p, w, log)
}

// traceMove follows the way that a move takes.
func (d *definition) traceMove(s *State, sd *side, m Move, log *Log) (result, error) {
	var w way
	for d.forks {
		taken := w
		if res, err := d.judge(s, sd, m.token(), m.Counts(), &w); err == nil && res.path.To() == m.To() {
			if w = taken; log == nil {
				return res, nil
			}
			break
		}
		if !w.next() {
			return result{}, ErrNoWay
		}
	}
	return d.trace(s, sd, m.token(), m.Counts(), &w, log)
}

// arrive steers and lands a token that has taken its steps, until it stays.
func (d *definition) arrive(s *State, sd *side, p Path, w *way, log *Log) (result, error) {
	res := result{memo: s.memo, facts: s.facts}
	for logged := 0; ; logged = p.Len() - 1 {
		if d.steerers != nil && p.To() != board.Yard {
			p = d.steer(s, sd, p)
		}
		if !sd.has[p.move.end()] {
			return result{}, errOffRoute
		}
		var l Landing
		if p.To() != board.Yard {
			rewarded := d.land(s, sd, p, &res, &l)
			if l.Fork && !d.forks {
				return result{}, errNoForks
			}
			if l.Fork && w.choose(2) == 1 {
				l = Landing{Second: true}
				rewarded = d.land(s, sd, p, &res, &l)
			}
			l.Captures = d.capturable(s, l.Captures&^p.captures&^sd.lifted(p))
			p = p.landed()
			p.captures |= l.Captures
			res.rewarded, res.memo, res.facts, res.again = res.rewarded|rewarded, l.Memo, l.Facts.bits, res.again || l.Again
		}
		if log != nil {
			d.logLanding(log, s, sd, p, logged, l)
		}
		if l.Next == Stay || p.Len() == maxLegs {
			res.path = p
			return res, nil
		}
		p = p.Then(l.Next, l.To)
	}
}

func (d *definition) steer(s *State, sd *side, p Path) Path {
	// Rules that disagree could steer for ever.
	for i, turns := 0, 0; i < len(d.steerers) && turns < 2*maxLegs; i++ {
		q := p
		if st := d.steerers[i]; st.obstacle == nil {
			q = st.steer(d.rules, *s, p)
		} else if d.meets(st.obstacle, s, sd, p, p.Last(), p.move.end()) {
			q = d.slip(s, sd, p)
		}
		if q != p && q.Len() > 0 {
			p, i, turns = q, -1, turns+1
		}
	}
	return p
}

// land fills in what a touchdown does, and returns the landers that reward it.
func (d *definition) land(s *State, sd *side, p Path, sofar *result, l *Landing) (rewarded uint64) {
	lane := p.move.end()
	l.Memo, l.Facts, l.Captures = sofar.memo, Facts{sofar.facts, s.layout}, sd.victims(sd.at(s, lane), lane)
	if shortcut := d.shortcuts[lane]; shortcut.motion != Stay {
		if came := p.Last().Motion; came < Jump || came == Veer {
			l.Next, l.To = shortcut.motion, shortcut.to
		}
	}
	for i, rule := range d.landers {
		*l = rule.Land(d.rules, *s, p, *l)
		rewarded |= uint64(lanes.Bit(l.Bonus)) << i
		l.Bonus = false
	}
	if l.Facts.layout != s.layout {
		l.Facts.bits = sofar.facts // a hook that returns a new Landing keeps the facts
	}
	return rewarded
}

// capturable drops the tokens that are in the yard or home.
func (d *definition) capturable(s *State, set TokenSet) TokenSet {
	for rest := set; rest != 0; rest &= rest - 1 {
		if lane := s.lane(lanes.Lowest(rest)); lane == 0 || d.home(lane) {
			set &^= rest & -rest
		}
	}
	return set
}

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

// checkRoom refuses a path that, after its captures, leaves too many on its cell.
func (d *definition) checkRoom(s *State, sd *side, p Path) error {
	to := p.move.end()
	if d.Room == 0 || to == d.goalLane || to == 0 {
		return nil
	}
	if (sd.at(s, to)&^p.captures | sd.lifted(p)).Len() > d.Room {
		return ErrNoRoom
	}
	return nil
}

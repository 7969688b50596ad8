package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// This file works one move out by asking the hooks, and does not play it.

// A verdict is one way of a move, and why it is illegal if it is, duties aside.
// The path is zero if there is no such way at all.
type verdict struct {
	path     Path
	err      error
	optional bool // see Plan.Optional
}

// setOut returns a move as it begins: ending where its token stands.
func (s *State) setOut(sd *side, m Move) Move {
	if !m.hasToken() {
		return m
	}
	return m.at(sd.seat, s.lane(sd.base+m.token())&lanes.None)
}

// judge works out one way of a move from setOut.
func (e *engine) judge(s *State, sd *side, m Move, w *way) verdict {
	if m.offerID() != 0 {
		return e.judgeOffer(s, sd, m, w)
	}
	p, err := e.trace(s, sd, m, w, nil)
	if err != nil {
		return verdict{err: err}
	}
	return verdict{path: p, err: e.allow(s, sd, p)}
}

// allow returns why a finished path is illegal, if it is.
func (d *definition) allow(s *State, sd *side, p Path) (err error) {
	for _, a := range d.allowers {
		if a.obstacle != nil {
			err = d.refusal(a.obstacle, s, sd, p)
		} else {
			err = a.allow(d.rules, *s, p)
		}
		if err != nil {
			return err
		}
	}
	if d.Room != 0 && d.overfills(s, sd, p) {
		return ErrNoRoom
	}
	return s.checkOneDie(p)
}

// trace follows one way of a move that takes no offer. The log may be nil.
func (d *definition) trace(s *State, sd *side, m Move, w *way, log *Log) (Path, error) {
	p, err := d.walk(s, sd, m, w)
	if err != nil {
		return Path{}, err
	}
	return d.arrive(s, sd, p, w, log)
}

// wayOf returns the way that leads to where a legal move ends.
func (e *engine) wayOf(s *State, sd *side, m Move) (w way) {
	for e.forks {
		taken := w
		if v := e.judge(s, sd, s.setOut(sd, m), &w); v.err == nil && v.path.To() == m.To() || !w.next() {
			return taken
		}
	}
	return w
}

// arrive steers and lands a token that has taken its steps, until it stays.
func (d *definition) arrive(s *State, sd *side, p Path, w *way, log *Log) (Path, error) {
	var victims TokenSet
	var stops []stop
	for {
		if d.steerers != nil && p.To() != board.Yard {
			p = d.steer(s, sd, p)
		}
		lane := p.move.end()
		if !sd.has[lane] {
			return Path{}, errOffRoute
		}
		if lane != 0 {
			p, victims = p.landed(), victims|sd.victims(sd.at(s, lane), lane)
		}
		if p.captures = victims; d.capturers != nil || d.observer != nil {
			p.captures = d.capturesOf(s, sd, p)
		}
		var l Landing
		if lane != 0 && (d.landers != nil || d.shortcuts[lane].motion != Stay) {
			if l = d.land(s, p, false); l.Fork && !d.forks {
				return Path{}, errNoForks
			} else if l.Fork && w.choose(2) == 1 {
				l = d.land(s, p, true)
			}
		}
		if log != nil {
			stops = append(stops, stop{p, l.Note})
		}
		if l.Next == Stay {
			if log != nil {
				d.logPath(log, s, sd, p, stops, w.back)
			}
			return p, nil
		}
		if p.Len() == maxLegs {
			return Path{}, errTooManyLegs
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

// land asks where a token goes from a touchdown.
func (d *definition) land(s *State, p Path, second bool) Landing {
	l := Landing{Second: second}
	if shortcut := d.shortcuts[p.move.end()]; shortcut.motion != Stay {
		if came := p.Last().Motion; came < Jump || came == Veer {
			l.Next, l.To = shortcut.motion, shortcut.to
		}
	}
	for _, rule := range d.landers {
		l = rule.Land(d.rules, *s, p, l)
	}
	return l
}

// capturesOf returns what a path captures, given the rivals that it lands on.
func (d *definition) capturesOf(s *State, sd *side, p Path) TokenSet {
	if d.observer != nil && d.observer.hidesCaptures(s, sd, p) {
		return hiddenCaptures
	}
	take, spare := d.askCapturers(s, p)
	return d.capturable(s, (p.captures|take)&^spare&^sd.lifted(p)&d.allSlots)
}

func (d *definition) askCapturers(s *State, p Path) (take, spare TokenSet) {
	for _, rule := range d.capturers {
		takes, spares := rule.Capture(d.rules, *s, p)
		take, spare = take|takes, spare|spares
	}
	return take, spare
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
	picks [maxSteps + maxLegs]uint8
	forks uint8  // how many this trace has met
	open  uint8  // one more than the last fork with a branch untried
	back  bool   // its steps go backwards
	tried uint16 // how many ways came before
}

// maxWays bounds the ways that are tried for one token and count. Only forks
// upon forks get that far, and varianttest reports them.
const maxWays = 4096

// choose returns the branch to take at a fork of n.
func (w *way) choose(n int) int {
	if n < 2 {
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
	if w.open == 0 {
		return false
	}
	w.picks[w.open-1]++
	clear(w.picks[w.open:])
	w.forks, w.open, w.tried = 0, 0, w.tried+1
	return w.tried < maxWays
}

// walk returns the path of a token's steps, before it is steered or lands.
func (d *definition) walk(s *State, sd *side, m Move, w *way) (Path, error) {
	p, from, spent := Path{move: m}, m.end(), m.Counts()
	steps, isDie, isSum := spent.steps(), Count(spent.bytes).IsDie(), spent.bytes > 0xff
	switch {
	case steps == 0:
		return p, errNoSteps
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
	}
	if d.joiners != nil {
		p = d.join(s, sd, p)
	}
	return d.takeSteps(s, sd, p, steps, w)
}

// join adds the tokens that move as one with the path's own.
func (d *definition) join(s *State, sd *side, p Path) Path {
	from := laneFor(p.From())
	others := lanes.Equal(sd.word(s), from) &^ p.tokens()
	for _, rule := range d.joiners {
		if (others != 0 || s.probe != 0) && rule.Joins(d.rules, *s, p) {
			d.noteCompany(s, sd, from)
			return p.carrying(others)
		}
	}
	return p
}

func (d *definition) takeSteps(s *State, sd *side, p Path, left int, w *way) (Path, error) {
	route, along, one := &sd.next, Step, 1
	if left < 0 {
		route, one, w.back = &sd.prev, -1, true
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
			if to = next.first(); next.several() {
				to = laneFor(next.At(w.choose(next.Len())))
			}
		}
		switch {
		case to == 0 && left > 0 && p.To() == d.last:
			return d.overshoot(sd, p, left)
		case to == 0:
			return p, ErrNoWay
		case to == usual && onLeg:
			p = p.Cut(placeOf(to))
		case !sd.has[to]:
			return p, errOffRoute
		case p.Len() == maxLegs:
			return p, errTooManyLegs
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
	next = Places{}.With(placeOf(usual))
	for _, rule := range d.steppers {
		if next, err = rule.Step(d.rules, *s, p, left, next); err != nil {
			return Places{}, err
		}
	}
	if !d.forks && next.several() {
		return Places{}, errNoForks
	}
	return next, nil
}

// slip takes a path on to the place that a step would reach, which is off the
// route if there is none.
func (d *definition) slip(s *State, sd *side, p Path) Path {
	next, _ := d.stepsFrom(s, p, 1, sd.next[p.move.end()])
	if next == (Places{}) {
		return p.Then(Slip, board.MaxPlaces)
	}
	return p.Then(Slip, next.At(0))
}

// overfills reports whether a path, after its captures, leaves too many on its cell.
func (d *definition) overfills(s *State, sd *side, p Path) bool {
	to := p.move.end()
	return to != d.goalLane && to != 0 && (sd.at(s, to)&^p.captures|sd.lifted(p)).Len() > d.Room
}

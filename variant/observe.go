package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// This file finds out what a game's hooks look at, by running them on a probe:
// a state with one token on the board. What they give there holds in every state
// that would answer their questions alike.
//
// A question about a cell goes through Rules, and is noted. A State or a Path
// holds no pointer to note anything in, so reading one panics. If the read has
// only two answers, the observer then allows it and tries both. Any other means
// that the hook must be asked every time.

// A probe is zero in a real state. Its low two bits are one of the values below,
// and the rest is one more than the shift of the fact that may be asked about.
type probe uint8

const (
	waitingHidden probe = iota + 1
	noneWaiting
	someWaiting

	modeShift = 2
)

// A read is what a hook panics with on a probe.
type read uint8

const (
	readsState read = iota
	readsWaiting
	readsCaptures
)

// readsMode is the panic of asking whether a set of seats holds the mover.
type readsMode struct{ field *factField }

// hiddenCaptures stands for a probe's captures. No path captures its own token.
const hiddenCaptures = ^TokenSet(0)

// refuse begins every method that reads a state.
func (p probe) refuse() {
	if p != 0 {
		panic(readsState)
	}
}

func (p probe) waiting(ofMover bool) bool {
	switch {
	case !ofMover:
		panic(readsState)
	case p&someWaiting == waitingHidden:
		panic(readsWaiting)
	}
	return p&someWaiting == someWaiting
}

func (p probe) askSet(field *factField, ofMover bool) {
	switch {
	case !ofMover || field.Max != 0:
		panic(readsState)
	case uint8(p>>modeShift) != field.shift+1 && field != &undeclared:
		panic(readsMode{field})
	}
}

// The kinds of question about a cell: whether it holds any of these.
const (
	askOwn = iota
	askOwnStack
	askOther
	askOtherStack // two tokens of one other seat

	questionKinds
)

// An observer is a copy of an engine that notes what its hooks ask.
type observer struct {
	*engine

	// The case that is being tried.
	waiting, inMode bool
	blind           bool // the states are real ones, and nothing is noted

	// What the hooks are known to ask, and so may.
	asksWaiting  bool
	mode         *factField
	asksCaptures bool

	// What they asked in this trial, by the mover's lanes.
	mover   *side
	from    uint8
	asked   [questionKinds]Places
	slipsAt Places // where a token would have made the move slip
	around  bool   // they asked for a shape that is not of one cell
	beyond  bool   // they asked about a cell that the mover never comes to
}

func (d *definition) newObserver() *observer {
	e := *d.rules.e
	o := &observer{engine: &e}
	e.rules, e.observer, e.tables = Rules{&e}, o, tables{}
	return o
}

// probeAt returns a state in which a seat's first token is about to spend some counts.
func (o *observer) probeAt(sd *side, lane uint8, spent Counts) State {
	s := o.alone(Facts{}, sd, placeOf(lane), spent)
	if o.mover, o.from = sd, lane; o.mode != nil && o.inMode {
		s.facts = o.mode.set(0, uint64(setOf(sd.seat)))
	}
	if o.blind {
		return s
	}
	if s.probe = waitingHidden; o.asksWaiting {
		s.probe = noneWaiting + probe(lanes.Bit(o.waiting))
	}
	if o.mode != nil {
		s.probe |= probe(o.mode.shift+1) << modeShift
	}
	return s
}

// probeRoll returns a state in which a seat is about to roll.
func (o *observer) probeRoll(sd *side) State {
	s := o.probeAt(sd, 0, Counts{})
	s.flags = 0
	return s
}

// observe runs a trial, and reports whether all that the hooks read was noted.
func (o *observer) observe(trial func()) bool {
	for {
		o.forget()
		switch cause := catch(trial); {
		case cause == nil:
			return !o.beyond
		case cause == readsWaiting && !o.asksWaiting:
			o.asksWaiting = true
		case cause == readsCaptures && !o.asksCaptures:
			o.asksCaptures = true
		default:
			mode, ok := cause.(readsMode)
			if !ok || o.mode != nil {
				return false
			}
			o.mode = mode.field
		}
	}
}

func (o *observer) forget() {
	o.asked, o.slipsAt, o.around, o.beyond = [questionKinds]Places{}, Places{}, false, false
}

// catch also stops a hook's own panic: it may not be meant for an empty board.
func catch(f func()) (cause any) {
	defer func() { cause = recover() }()
	f()
	return nil
}

// observeEach runs a trial for each answer to what the hooks may ask. If they
// read more, it runs it on real states too, and reports false.
func (o *observer) observeEach(trial func()) bool {
	for i := range 4 {
		if o.waiting, o.inMode = i&1 != 0, i&2 != 0; o.waiting && !o.asksWaiting || o.inMode && o.mode == nil {
			continue
		}
		if !o.observe(trial) {
			o.blind = true
			catch(trial)
			o.blind = false
			return false
		}
	}
	return true
}

// askedOnly reports whether the last trial asked about no other places than some.
func (o *observer) askedOnly(places Places) bool {
	for _, asked := range o.asked {
		if asked.without(places) != (Places{}) {
			return false
		}
	}
	return !o.beyond
}

// note takes in a question about the cell at a lane of some side.
func (o *observer) note(s *State, sd *side, lane uint8, shape Shape, of Owners) {
	cell := o.Board.Cell(sd.seat, placeOf(lane))
	if s.probe == 0 || cell == board.NoCell {
		return
	}
	if sd != o.mover {
		place, ok := o.Board.Place(o.mover.seat, cell)
		if o.beyond = o.beyond || !ok; !ok {
			return
		}
		lane, of = laneFor(place), Everyone
	}
	o.around = o.around || shape > Stack
	stack := int(lanes.Bit(shape == Stack))
	if of&^Own != 0 {
		o.asked[askOther+stack].add(lane)
	}
	if cell == o.Board.Cell(o.mover.seat, placeOf(o.from)) {
		stack = 1 // the mover itself is there
	}
	if of&Own != 0 {
		o.asked[askOwn+stack].add(lane)
	}
}

// noteCompany takes in that a move depends on the seat's other tokens on its place.
func (d *definition) noteCompany(s *State, sd *side, from uint8) {
	if s.probe != 0 && d.observer != nil {
		d.observer.beyond = d.observer.beyond || from == 0
		d.observer.note(s, sd, from, Single, Own)
	}
}

// noteObstacle takes in a look for an obstacle. Most need no question, as the
// tables know where they stand.
func (o *observer) noteObstacle(ob *obstacle, s *State, sd *side, lane uint8) {
	switch {
	case !ob.masked:
		o.note(s, sd, lane, ob.Shape, ob.Of)
	case ob.Effect == Slips:
		o.slipsAt.add(lane)
	}
}

// hidesCaptures reports whether no hook has been seen to ask what a path captures.
// If one has, whatever decides that becomes a question.
func (o *observer) hidesCaptures(s *State, sd *side, p Path) bool {
	if s.probe != 0 && !o.asksCaptures {
		return true
	}
	if lane := p.move.end(); !sd.safe[lane] {
		o.note(s, sd, lane, Single, Rivals)
	}
	return false
}

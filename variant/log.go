package variant

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A stop is a path as far as one of its touchdowns, or its end.
type stop struct {
	path Path
	note EventKind
}

// logPath logs a whole path, with each capture at the first stop that makes it.
func (d *definition) logPath(log *Log, s *State, sd *side, whole Path, stops []stop) {
	first, captures := 0, whole.captures
	for _, st := range stops {
		p := st.path
		sd.logLegs(log, p, first)
		for rest := captures & p.captures; rest != 0; rest &= rest - 1 {
			slot := lanes.Lowest(rest)
			e := d.goesBack(s, slot, d.ownerOf(slot).back)
			e.Kind, e.By = Captured, sd.seat
			log.add(e)
		}
		if first, captures = p.Len(), captures&^p.captures; st.note != "" {
			log.add(Event{Kind: EventKind(words.Escape(string(st.note))), Seat: sd.seat, Token: p.move.Token(), From: p.To(), To: p.To()})
		}
	}
}

// logLegs logs the legs of p from the given one on.
func (sd *side) logLegs(log *Log, p Path, first int) {
	for i := first; i < p.Len(); i++ {
		leg := p.Leg(i)
		e := Event{Kind: motionEvents[leg.Motion], Seat: sd.seat, Token: p.move.Token(), From: leg.From, To: leg.To}
		if i == 0 {
			e.Counts = p.move.Counts()
		}
		// The steps of one count are one event, however they veer.
		if last := lastOfWalk(p, i); last > i || leg.Motion == Veer || sd.skips(leg) {
			e.To = p.Leg(last).To
			e, i = e.passing(sd.passed(p, i, last)), last
		}
		log.add(e)
		for rest := p.carried(); rest != 0; rest &= rest - 1 {
			e.Token, e.Counts, e.Carried = int(lanes.Lowest(rest)), Counts{}, true
			log.add(e)
		}
	}
}

// lastOfWalk returns the last of the legs, from leg i on, that veering joins to it.
func lastOfWalk(p Path, i int) int {
	for ; i+1 < p.Len(); i++ {
		a, b := p.motion(i), p.motion(i+1)
		if a != Veer && b != Veer || motionEvents[a] != motionEvents[b] {
			break
		}
	}
	return i
}

// skips reports whether a leg runs over a place that the seat's route lacks.
func (sd *side) skips(leg Leg) bool {
	low, high := leg.Touched()
	return slices.Contains(sd.has[laneFor(low):max(laneFor(low), laneFor(high))], false)
}

// passed returns the places that some legs of a path lead through, in order.
func (sd *side) passed(p Path, first, last int) (places []board.Place) {
	for i := first; i <= last; i++ {
		if leg := p.Leg(i); leg.Motion == Veer {
			places = append(places, leg.To)
		} else {
			places = append(places, Event{Kind: Stepped, From: leg.From, To: leg.To}.Path()...)
		}
	}
	return slices.DeleteFunc(places, func(p board.Place) bool { return !sd.has[laneFor(p)] })
}

func (d *definition) goesBack(s *State, slot uint, to uint8) Event {
	sd := d.ownerOf(slot)
	return Event{Kind: SentBack, Seat: sd.seat, Token: int(slot - sd.base), From: placeOf(s.lane(slot)), To: placeOf(to)}
}

// putEvent returns the event of a token that a Change puts on a lane.
func (d *definition) putEvent(s *State, slot uint, to uint8) Event {
	e := d.goesBack(s, slot, to)
	switch {
	case e.From == board.Yard:
		e.Kind = Entered
	case e.To != board.Yard:
		e.Kind = Jumped
	}
	return e
}

// choiceEvent returns the event of taking an offer.
func (d *definition) choiceEvent(s *State, m Move) Event {
	e := Event{Kind: Chose, Seat: m.Seat(), Token: m.Token(), From: m.From(), To: m.From(), Counts: m.Counts(), Reason: d.offerOf(m).reason}
	if !m.hasToken() {
		e.Seat, e.Counts = s.turn, s.counts
	}
	if pick := m.pickText(); pick != "" {
		e.Reason.Args = ArgsOf("pick", pick)
	}
	return e
}

package variant

import "github.com/homeward-go/homeward/variant/internal/lanes"

// This file makes a move that has been traced.

// playPlainly makes a legal move and spends its count.
func (e *engine) playPlainly(s *State, m Move, next *pending, log *Log) {
	sd := e.mover(s)
	if m.offerID() != 0 {
		e.playOffer(s, sd, m, next, log)
		return
	}
	w := e.wayOf(s, sd, m)
	p, err := e.trace(s, sd, s.setOut(sd, m), &w, log)
	if err != nil {
		s.spend(m)
		return
	}
	e.playPath(s, sd, p, next, log)
}

func (d *definition) playPath(s *State, sd *side, p Path, next *pending, log *Log) {
	before := *s
	s.spend(p.move)
	d.apply(s, &before, sd, p, next, log)
}

func (e *engine) playOffer(s *State, sd *side, m Move, next *pending, log *Log) {
	w, start := e.wayOf(s, sd, m), s.setOut(sd, m)
	if plan, ok := e.planOf(s, start); ok {
		if log != nil {
			log.add(e.choiceEvent(s, start))
		}
		if p, err := e.follow(s, sd, start, &plan, &w, log); err == nil {
			e.applyPlan(s, sd, p, &plan, next, log)
			return
		}
	}
	next.then = EndRoll // so that even an illegal move leads on
}

func (s *State) spend(m Move) { s.counts, s.bothDice = s.counts.less(m.Counts()), false }

// apply does what a path does, and what the rules make of it.
func (d *definition) apply(s, before *State, sd *side, p Path, next *pending, log *Log) {
	cameHome := d.comesHome(p)
	d.capture(s, p.captures, next)
	for rest := p.tokens(); rest != 0; rest &= rest - 1 {
		token := lanes.Lowest(rest)
		if s.setLane(sd.base+token, p.move.end()); cameHome && log != nil {
			log.add(Event{Kind: CameHome, Seat: sd.seat, Token: int(token), From: p.To(), To: p.To()})
		}
	}
	if s.flags&d.marksWhen != 0 {
		d.mark(s, sd, p.Move(), p.tokens())
	}
	for _, rule := range d.afterMove {
		c := rule.AfterMove(d.rules, *before, p)
		d.change(s, before.facts, &c, p, next, log)
	}
	d.noteFinish(s, sd, cameHome, next)
}

// noteFinish follows a move, and notes whether the seat has finished by it.
func (d *definition) noteFinish(s *State, sd *side, cameHome bool, next *pending) {
	if cameHome && d.again.goal {
		d.earnRoll(s, next)
	}
	next.finished = cameHome && d.allHome(s, sd) || d.finishers != nil && d.finishesEarly(s, sd.seat)
}

func (d *definition) capture(s *State, set TokenSet, next *pending) {
	if d.again.capture && set != 0 {
		d.earnRoll(s, next)
	}
	for ; set != 0; set &= set - 1 {
		s.setLane(lanes.Lowest(set), d.ownerOf(lanes.Lowest(set)).back)
	}
}

// sendBack takes tokens to their Base, or for good to the yard.
func (d *definition) sendBack(s *State, set TokenSet, forGood bool, why error, log *Log) {
	for ; set != 0; set &= set - 1 {
		slot := lanes.Lowest(set)
		to := uint8(lanes.Unless(forGood, uint64(d.ownerOf(slot).back)))
		if log != nil && s.lane(slot) != to {
			log.add(d.goesBack(s, slot, to).because(why))
		}
		s.setLane(slot, to)
	}
	d.forgetArrivals(s)
}

// mark leaves in the state what later rules will ask about the tokens that moved.
func (d *definition) mark(s *State, sd *side, m Move, tokens uint8) {
	if d.tries > 1 {
		s.flags |= triesBits
	}
	if s.flags&runBits != 0 && d.third.marksTokens() {
		d.markMoved(s, tokens, m.end())
	}
	if d.Combine == CombineOnly {
		s.markAdvance(m, tokens)
	}
	if d.remember&RememberArrivals != 0 && s.earlierCameLast|sd.starts[m.end()] != 0 {
		d.rememberArrival(s, sd, m.token())
	}
}

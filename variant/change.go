package variant

import "github.com/homeward-go/homeward/variant/internal/lanes"

// play makes a move and spends its count. It reports whether the seat finished.
func (e *engine) play(s *State, m Move, log *Log) (finished bool) {
	if log == nil && s.traced>>m.token()&1 == 0 && e.tabled {
		if finished, known := e.playFromTables(s, m); known {
			return finished
		}
	}
	sd := e.mover(s)
	res, err := e.traceMove(s, sd, m, log)
	s.spend(m)
	return err == nil && e.apply(s, sd, &res, log)
}

func (s *State) spend(m Move) { s.counts, s.bothDice = s.counts.less(m.Counts()), false }

// apply does what a traced move does, and reports whether the seat finished.
func (d *definition) apply(s *State, sd *side, res *result, log *Log) (finished bool) {
	p := res.path
	cameHome := d.comesHome(p)
	d.capture(s, p.captures)
	for rest := p.tokens(); rest != 0; rest &= rest - 1 {
		token := lanes.Lowest(rest)
		if s.setLane(sd.base+token, p.move.end()); cameHome && log != nil {
			log.add(Event{Kind: CameHome, Seat: sd.seat, Token: int(token), From: p.To(), To: p.To()})
		}
	}
	s.memo, s.facts = res.memo, res.facts
	if res.again {
		s.flags |= earnedRoll
	}
	if finished = d.finishes(s, sd, cameHome); !finished && res.rewarded != 0 {
		d.reward(s, res.rewarded, log)
	}
	if s.flags&d.marksWhen != 0 {
		d.mark(s, sd, p.Move(), p.tokens())
	}
	return finished
}

// finishes follows a move, and reports whether the seat has finished by it.
func (d *definition) finishes(s *State, sd *side, cameHome bool) bool {
	if cameHome && d.again.goal {
		s.flags |= earnedRoll
	}
	return cameHome && d.allHome(s, sd) || d.finishers != nil && d.finishesEarly(s, sd.seat)
}

func (d *definition) reward(s *State, landers uint64, log *Log) {
	var bonuses Counts
	for i, rule := range d.landers {
		if landers>>i&1 != 0 {
			bonuses = bonuses.With(countOf(bonusKind, rule.Bonus))
		}
	}
	for i := range bonuses.Len() {
		if more := s.counts.With(bonuses.At(i)); more != s.counts {
			s.counts = more
			log.note(Bonus, s.turn, CountsOf(bonuses.At(i)), nil)
		}
	}
}

func (d *definition) capture(s *State, set TokenSet) {
	if d.again.capture && set != 0 {
		s.flags |= earnedRoll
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
			e := d.goesBack(s, slot, to)
			if why != nil {
				e.Reason = reasonOf(why)
			}
			log.add(e)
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

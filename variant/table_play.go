package variant

// playFromTables is play for a move that only lands, and perhaps captures.
func (e *engine) playFromTables(s *State, m Move) (finished, known bool) {
	t := e.table(s)
	slot, to := t.base+m.token(), m.end()
	from := s.lane(slot)
	en := &t.rows[0][m.asOne()][from]
	if en.via > homecoming {
		return false, false
	}
	met := t.at(s, to)
	if en.via != en.to && en.via != homecoming && met|t.at(s, en.via) != 0 {
		return false, false
	}
	if met != 0 {
		victims := t.victims(met, to)
		if e.watch&WatchPlayed != 0 || e.watch&WatchCaptured != 0 && victims != 0 || e.watch&WatchEntered != 0 && from == 0 {
			return false, false
		}
		e.capture(s, victims)
	}
	s.setLane(slot, to)
	s.spend(m)
	if en.via == homecoming || e.finishers != nil {
		finished = e.finishes(s, t.side, en.via == homecoming)
	}
	if s.flags&e.marksWhen != 0 {
		e.mark(s, t.side, m, 1<<m.token())
	}
	return finished, true
}

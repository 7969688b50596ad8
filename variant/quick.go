package variant

// This file plays the commonest rolls and moves straight from the tables,
// under any rules that allow it, and hands the rest to turn.go.

// rollQuickly is roll for one count that the mover's own tokens settle.
func (t *tables) rollQuickly(s *State, way uint) {
	sd := t.mover(s)
	tokens := sd.word(s)
	waiting := waitingIndex(tokens)
	th := t.throws[way][waiting]
	tiers := sd.rows[uint8(th.counts.bytes)][waiting].glance(tokens, sd.guarded)
	// Marks and a run of two matter only to a roll that repeats.
	if tiers >= askBits || (uint8(s.flags&(2*oneRun))|s.moved)*uint8(th.repeats) != 0 {
		t.roll(s, way, nil)
		return
	}
	if t.countsRuns {
		s.extendRun(th.repeats)
	}
	_, set := topTier(tiers)
	switch {
	case set != 0:
		s.counts, s.legal = th.counts, uint32(set)
		s.flags |= th.repeats | moving
	case t.tries == 1:
		s.nextRoll(uint8(th.repeats))
	default:
		s.flags |= th.repeats
		t.endRoll(s, sd, nil)
	}
}

// moveQuickly is move, sparing the work for one that only takes a token to an
// empty cell and ends the roll.
func (t *tables) moveQuickly(s *State, m Move, log *Log) {
	if s.counts.bytes-1 >= 0xff || log != nil {
		t.move(s, m, log)
		return
	}
	sd := t.mover(s)
	slot := sd.base + uint(m.Token())
	e := &sd.rows[m.count()][0].entries[s.lane(slot)]
	trouble := sd.occupied(s, e.to) | uint64(s.judged|uint8(s.flags&t.marksWhen))
	if t.jumps {
		trouble |= sd.occupied(s, e.via)
	}
	if trouble != 0 || e.via == mustTrace || e.home {
		t.move(s, m, nil)
		return
	}
	s.setLane(slot, e.to)
	s.nextRoll(uint8(s.flags & earnedRoll))
}

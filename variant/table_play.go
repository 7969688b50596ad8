package variant

import "github.com/homeward-go/homeward/variant/internal/lanes"

// playFromTables is play for a move that only lands, and perhaps captures.
func (e *engine) playFromTables(s *State, m Move) (finished, known bool) {
	t := e.table(s)
	slot, to := t.base+m.token(), m.end()
	en := &e.row(t, m.asOne())[s.lane(slot)]
	met := t.at(s, to)
	switch {
	case en.via > homecoming, met != 0 && e.watch&WatchPlayed != 0:
		return false, false
	case en.via != en.to && en.via != homecoming && met|t.at(s, en.via) != 0:
		return false, false
	case met != 0:
		e.capture(s, t.victims(met, to))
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

// The rest of this file plays the commonest rolls and moves in a few
// instructions, and hands the others to play_turn.go.

// rollQuickly is roll for one count that the mover's own tokens settle.
func (e *engine) rollQuickly(s *State, fall uint) {
	t := e.table(s)
	tokens := s.word(t.base) | t.padding
	waiting := waitingIndex(tokens)
	th := &e.throws[fall][waiting]
	set := glance(e.row(t, uint8(th.counts.bytes)), uint32(tokens&^t.padding), waiting, t.guards) & (tierSet(e.allTokens) * lanes.Every)
	// Marks and a run of two matter only to a roll that repeats.
	if set >= askBits || (uint8(s.flags&(2*oneRun))|s.moved)*uint8(th.repeats) != 0 {
		e.roll(s, fall, nil)
		return
	}
	if e.countsRuns {
		s.extendRun(th.repeats)
	}
	switch {
	case set >= 1<<lowestTier:
		_, legal := set.top()
		s.counts, s.legal = th.counts, moveSet(legal)
		s.flags |= th.repeats | moving
	case e.plainTurns:
		s.passUnless(uint8(th.repeats))
	default:
		s.counts = th.counts
		s.flags |= th.repeats
		e.endRoll(s, nil)
	}
}

// glance is sift for four lanes, when at most the mover's own tokens refuse a
// landing. It leaves out a token on the same place as an earlier one.
func glance(r *row, tokens uint32, waiting uint8, guards *[256]uint64) tierSet {
	a, b, c, d := uint8(tokens), uint8(tokens>>8), uint8(tokens>>16), uint8(tokens>>24)
	ea, eb, ec, ed := &r[a], &r[b], &r[c], &r[d]
	ta, tb, tc, td := uint(ea.tiers[waiting&1]), uint(eb.tiers[waiting&1]), uint(ec.tiers[waiting&1]), uint(ed.tiers[waiting&1])
	if guards != nil {
		own := guards[a] | guards[b] | guards[c] | guards[d]
		ta, tb, tc, td = ea.guarded(ta, own), eb.guarded(tb, own), ec.guarded(tc, own), ed.guarded(td, own)
	}
	set := tierSet(1)<<(ta&63) | 1<<((tb+1)&63) | 1<<((tc+2)&63) | 1<<((td+3)&63)
	return set & (tierSet(lanes.First(uint64(tokens), 4)) * lanes.Every)
}

func (en *entry) guarded(t uint, own uint64) uint {
	if ifBarred := uint(en.ifBarred); en.land&own != 0 {
		t = ifBarred
	}
	return t
}

// moveQuickly is move, sparing the work for one that only takes a token to an
// empty cell and ends the roll.
func (e *engine) moveQuickly(s *State, m Move, log *Log) {
	if e == nil {
		panic(errNoRules)
	}
	if s.counts.bytes > 0xff || s.legal == 0 || log != nil || !e.quickMoves {
		e.move(s, m, log)
		return
	}
	t := e.table(s)
	slot, to := t.base+m.token(), m.end()
	via := e.row(t, m.asOne())[s.lane(slot)].via
	trouble := t.cells[to].occupied(s) | uint64(s.traced|uint8(s.flags&e.marksWhen)|via&homecoming)
	if e.jumps {
		trouble |= t.cells[via&lanes.None].occupied(s)
	}
	if trouble != 0 {
		e.move(s, m, nil)
		return
	}
	s.setLane(slot, to)
	if e.plainTurns {
		s.nextRoll(uint8(s.flags & earnedRoll))
		return
	}
	s.counts = Counts{}
	e.endRoll(s, nil)
}

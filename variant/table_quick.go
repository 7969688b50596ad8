package variant

import (
	"encoding/binary"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// This file plays the commonest rolls and moves in a few instructions, and hands
// the rest to the general way.
//
// A roll is quick if it gives one count to a seat of up to four tokens, and no
// other seat's token can bar a move. The four entries then say all, unless one is
// unsure or a hook's question about a cell has another answer.
//
// A move is quick if its entry only moves the token, and the cells where it lands
// are empty. Then there is nothing to capture, and nothing for a hook to see.

// fourLanes returns the lanes of up to four tokens, and the throw of a roll for them.
func (t *seatTable) fourLanes(s *State, index uint) (tokens uint32, th *tabledThrow) {
	// A wider load would wait for the last move's store to another seat's lanes.
	tokens = binary.LittleEndian.Uint32(s.lanes[t.base&31:])
	return tokens, &t.byRoll[index][lanes.Bit(^((tokens|uint32(t.padding))+lanes.Lows>>32)&(lanes.Tops>>32) != 0)&1]
}

// rankFour returns the tiers of four tokens' moves, which only they themselves can
// bar. It leaves out a token on the same place as an earlier one.
//
//go:noinline
func rankFour(r *row, tokens uint32, t *seatTable) tierSet {
	tokens &^= uint32(t.padding)
	a, b, c, d := uint64(uint8(tokens)), uint64(uint8(tokens>>8)), uint64(uint8(tokens>>16)), uint64(tokens>>24)
	if g := t.guards; g != nil {
		own := (g[a] | g[b] | g[c] | g[d]) & t.guarded
		set := lanes.Unless(d == a, lanes.Unless(d == b, lanes.Unless(d == c, r[d].unless(own))))
		set = set*2 + lanes.Unless(c == a, lanes.Unless(c == b, r[c].unless(own)))
		set = set*2 + lanes.Unless(b == a, r[b].unless(own))
		return tierSet(set*2 + r[a].unless(own))
	}
	set := lanes.Unless(d == a, lanes.Unless(d == b, lanes.Unless(d == c, uint64(r[d].tier))))
	set = set*2 + lanes.Unless(c == a, lanes.Unless(c == b, uint64(r[c].tier)))
	set = set*2 + lanes.Unless(b == a, uint64(r[b].tier))
	return tierSet(set*2) + r[a].tier
}

func (en *entry) unless(barred uint64) uint64 {
	return lanes.Unless(en.bars&barred != 0, uint64(en.tier))
}

// mayPunish reports whether a roll needs the general way: marks and a run of
// two matter only to a roll that repeats.
func (s *State) mayPunish(repeats turnFlags) bool {
	return (uint8(s.flags&(2*oneRun))|s.moved)*uint8(repeats) != 0
}

// rollQuickly is roll for rules with quickRolls.
func (e *engine) rollQuickly(s *State, index uint) {
	t := e.table(s)
	tokens, th := t.fourLanes(s, index)
	set := rankFour(th.row, tokens, t) & e.tokenTiers
	if e.questioned {
		set = e.doubtAsked(s, t, th.counts, set)
	}
	if set >= askBits || e.countsRuns && s.mayPunish(th.repeats) {
		e.rollFromTables(s, index)
		return
	}
	if e.countsRuns {
		s.extendRun(th.repeats)
	}
	switch _, legal := set.top(); {
	case legal != 0:
		s.counts, s.legal, s.relist = th.counts, moveSet(legal), e.mayDecline
		s.flags |= th.repeats | moving
	case e.plainTurns:
		s.passUnless(uint8(th.repeats))
	default:
		s.counts = th.counts
		s.flags |= th.repeats
		e.endRoll(s, nil)
	}
}

// moveQuickly is move, sparing the work for one that meets nothing.
func (e *engine) moveQuickly(s *State, m Move, log *Log) {
	if e == nil {
		panic(errNoRules)
	}
	if s.legal == 0 || log != nil || !e.quickMoves {
		e.move(s, m, log)
		return
	}
	t := e.table(s)
	slot, to := t.base+m.token(), m.end()
	via := t.rows[0][m.asOne()][s.lane(slot)].via
	trouble := t.cells[to].occupied(s) | uint64(s.traced|m.offerID()|via&eventful)
	if e.jumps {
		trouble |= t.cells[via&lanes.None].occupied(s)
	}
	if trouble != 0 {
		e.move(s, m, nil)
		return
	}
	s.setLane(slot, to)
	if s.counts.bytes > 0xff || s.flags&e.marksWhen != 0 || !e.plainTurns {
		if s.spend(m); s.flags&e.marksWhen != 0 {
			e.mark(s, t.side, m, 1<<m.token())
		}
		if s.counts.bytes != 0 || !e.plainTurns {
			e.goOn(s, nil)
			return
		}
	}
	s.passUnless(uint8(s.flags & earnedRoll)) // nextRoll, in its two halves so that they are inlined
	s.clearRoll()
}

// playQuickRolls is the loop of Playout over rollQuickly and moveQuickly, with nothing
// written to the state between the two. It plays at least one roll, and stops
// where a move is due or a seat has finished. It returns the random number for
// that move, and how many rolls are left.
func (e *engine) playQuickRolls(s *State, seed *uint64, left int) (random uint64, _ int) {
	standing, next := s.standing, &nextSeat[s.playing()&allSeats]
	for left > 0 {
		left--
		random = nextRandom(seed)
		t := e.table(s)
		index := below(uint32(random>>32), uint(len(t.byRoll)))
		tokens, th := t.fourLanes(s, index)
		set := rankFour(th.row, tokens, t) & e.tokenTiers
		if e.questioned {
			set = e.doubtAsked(s, t, th.counts, set)
		}
		if set >= askBits || e.countsRuns && s.mayPunish(th.repeats) {
			if !e.samples || th.row == &askRow || s.mayPunish(th.repeats) {
				e.rollFromTables(s, index)
				break
			}
			if e.sampleMove(s, t, th, set, seed); s.flags >= resumes || s.standing != standing {
				break
			}
			continue
		}
		if e.countsRuns {
			s.extendRun(th.repeats)
		}
		if _, legal := set.top(); legal != 0 {
			members := &lanes.MembersOf[legal]
			token := uint(members.At[below(uint32(random), uint(members.N))&7])
			en := &th.row[s.lane(t.base+token)]
			if t.cells[en.to&lanes.None].occupied(s) != 0 || en.via != en.to && !t.quiet(s, en.via) || s.flags&e.marksWhen != 0 {
				s.counts, s.legal = th.counts, moveSet(legal)
				s.flags |= th.repeats | moving
				if e.move(s, newMove(t.seat, token, s.lane(t.base+token), en.to, th.counts), nil); s.flags >= resumes {
					return nextRandom(seed), left
				} else if s.standing != standing {
					break
				}
				continue
			}
			s.setLane(t.base+token, en.to)
		}
		// A roll that passes the turn has ended the run, so nothing is left to clear.
		s.turn = board.Seat(lanes.Unless(th.repeats != 0, uint64(next[s.turn&7]^s.turn))) ^ s.turn
	}
	return random, left
}

// sampleMove plays a quick roll for a playout, when some of its moves are unsure.
// It picks among all that may be legal, asks the hooks only about the pick, and
// picks again if they refuse it. That leaves each legal move equally likely.
func (e *engine) sampleMove(s *State, t *seatTable, th *tabledThrow, set tierSet, seed *uint64) {
	if e.countsRuns {
		s.extendRun(th.repeats)
	}
	s.counts, s.legal, s.flags = th.counts, moveSet(set.legal()), s.flags|th.repeats|moving
	for tokens := s.legal | moveSet(set>>(8*askTier)); tokens != 0; {
		token := pick(tokens, uint32(nextRandom(seed)))
		if s.legal>>token&1 != 0 {
			e.moveQuickly(s, t.tabledMove(s, token), nil)
			return
		}
		if v := e.judge(s, t.side, s.moveAt(t.side, token), new(way)); v.err == nil {
			var next pending
			e.playPath(s, t.side, v.path, &next, nil)
			e.goOnAfter(s, &next, nil)
			return
		}
		tokens &^= 1 << token
	}
	e.endRoll(s, nil)
}

// quiet reports whether a first landing, as in entry.via, meets nothing.
func (t *seatTable) quiet(s *State, via uint8) bool {
	return via < eventful && t.cells[via].occupied(s) == 0
}

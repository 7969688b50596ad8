package variant

import (
	"encoding/binary"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// This file plays the commonest rolls and moves in a few instructions, under
// any rules that allow it, and hands the rest to play_turn.go.

// A rowedThrow is a throw of one count, with its row.
type rowedThrow struct {
	row     *row
	counts  Counts
	repeats turnFlags
}

// fourLanes returns the lanes of up to four tokens, and the throw of a roll for them.
func (t *seatTable) fourLanes(s *State, fall uint) (tokens uint32, th *rowedThrow) {
	// A wider load would wait for the last move's store to another seat's lanes.
	tokens = binary.LittleEndian.Uint32(s.lanes[t.base&31:])
	return tokens, &t.byFall[fall][lanes.Bit(^((tokens|uint32(t.padding))+lanes.Lows>>32)&(lanes.Tops>>32) != 0)&1]
}

// glance is sift for four lanes, when nothing but the mover's own tokens can bar
// a move. It leaves out a token on the same place as an earlier one.
//
//go:noinline
func glance(r *row, tokens uint32, t *seatTable) tierSet {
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

// rollQuickly is roll for rules that a glance serves.
func (e *engine) rollQuickly(s *State, fall uint) {
	t := e.table(s)
	tokens, th := t.fourLanes(s, fall)
	set := glance(th.row, tokens, t) & e.tokenTiers
	if set >= askBits || e.countsRuns && s.mayPunish(th.repeats) {
		e.roll(s, fall, nil)
		return
	}
	if e.countsRuns {
		s.extendRun(th.repeats)
	}
	switch _, legal := set.top(); {
	case legal != 0:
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
	trouble := t.cells[to].occupied(s) | uint64(s.traced|via&homecoming)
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

// glide is the loop of Playout over rollQuickly and moveQuickly, with nothing
// written to the state between the two. It plays at least one roll, and stops
// where a move is due or a seat has finished. It returns the random number for
// that move, and how many rolls are left.
func (e *engine) glide(s *State, seed *uint64, left int) (random uint64, _ int) {
	standing, next := s.standing, &nextSeat[s.playing()&allSeats]
	for left > 0 {
		left--
		random = nextRandom(seed)
		t := e.table(s)
		fall := below(uint32(random>>32), uint(len(t.byFall)))
		tokens, th := t.fourLanes(s, fall)
		set := glance(th.row, tokens, t) & e.tokenTiers
		if set >= askBits || e.countsRuns && s.mayPunish(th.repeats) {
			e.roll(s, fall, nil)
			break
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
				if e.move(s, newMove(t.seat, token, s.lane(t.base+token), en.to, th.counts), nil); s.legal != 0 {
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

// quiet reports whether a first landing, as in entry.via, meets nothing.
func (t *seatTable) quiet(s *State, via uint8) bool {
	return via < homecoming && t.cells[via].occupied(s) == 0
}

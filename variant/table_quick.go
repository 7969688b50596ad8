package variant

import (
	"encoding/binary"

	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// This file plays the commonest rolls and moves in a few instructions, under
// any rules that allow it, and hands the rest to play_turn.go.

// glance is sift for one roll and up to four tokens, when nothing but the
// mover's own tokens can bar a move. It leaves out a token on the same place
// as an earlier one.
func (e *engine) glance(s *State, t *seatTable, fall uint) (tierSet, *row, throw) {
	// A wider load would wait for the last move's store to another seat's lanes.
	tokens := binary.LittleEndian.Uint32(s.lanesAt(t.base)[:])
	waiting := lanes.Bit(^((tokens|uint32(t.padding))+lanes.Lows>>32)&(lanes.Tops>>32) != 0) & 1
	th := e.throws[fall][waiting]
	r := e.row(t, uint8(th.counts.bytes), waiting)
	tokens &= uint32(e.tokenLanes)
	a, b, c, d := uint8(tokens), uint8(tokens>>8), uint8(tokens>>16), uint8(tokens>>24)
	ta, tb, tc, td := uint64(r[a].tier), uint64(r[b].tier), uint64(r[c].tier), uint64(r[d].tier)
	tb = lanes.Unless(b == a, tb)
	tc = lanes.Unless(c == a, lanes.Unless(c == b, tc))
	td = lanes.Unless(d == a, lanes.Unless(d == b, lanes.Unless(d == c, td)))
	if g := t.guards; g != nil {
		own := (g[a] | g[b] | g[c] | g[d]) & t.guarded
		ta, tb = lanes.Unless(r[a].bars&own != 0, ta), lanes.Unless(r[b].bars&own != 0, tb)
		tc, td = lanes.Unless(r[c].bars&own != 0, tc), lanes.Unless(r[d].bars&own != 0, td)
	}
	return tierSet(ta+tb*2+(tc+td*2)*4) & e.tokenTiers, r, th
}

// mayPunish reports whether a roll needs the general way: marks and a run of
// two matter only to a roll that repeats.
func (s *State) mayPunish(th throw) bool {
	return (uint8(s.flags&(2*oneRun))|s.moved)*uint8(th.repeats) != 0
}

// rollQuickly is roll for rules that a glance serves.
func (e *engine) rollQuickly(s *State, fall uint) {
	set, _, th := e.glance(s, e.table(s), fall)
	if set >= askBits || s.mayPunish(th) {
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
	via := e.row(t, m.asOne(), 0)[s.lane(slot)].via
	trouble := t.cells[to].occupied(s) | uint64(s.traced|via&homecoming)
	if e.jumps {
		trouble |= t.cells[via&lanes.None].occupied(s)
	}
	if trouble != 0 {
		e.move(s, m, nil)
		return
	}
	s.setLane(slot, to)
	if s.counts.bytes <= 0xff && s.flags&e.marksWhen == 0 && e.plainTurns {
		s.nextRoll(uint8(s.flags & earnedRoll))
		return
	}
	if s.spend(m); s.flags&e.marksWhen != 0 {
		e.mark(s, t.side, m, 1<<m.token())
	}
	e.goOn(s, nil)
}

// glide is the loop of Playout over rollQuickly and moveQuickly, with nothing
// written to the state between the two. It plays at least one roll, and stops
// at one that needs more. It returns that roll's random number, and how many
// rolls are left.
func (e *engine) glide(s *State, seed *uint64, left int) (random uint64, _ int) {
	for left > 0 {
		left--
		random = nextRandom(seed)
		t, fall := e.table(s), below(uint32(random>>32), uint(len(e.throws)))
		set, r, th := e.glance(s, t, fall)
		if set >= askBits || s.mayPunish(th) {
			e.roll(s, fall, nil)
			break
		}
		if e.countsRuns {
			s.extendRun(th.repeats)
		}
		// With no move the first token stays, since a branch here is unpredictable.
		_, legal := set.top()
		members := &lanes.MembersOf[legal]
		slot := t.base + uint(members.At[below(uint32(random), uint(members.N))&7])
		from := uint64(s.lane(slot))
		en := &r[uint8(from)]
		trouble := t.cells[en.to&lanes.None].occupied(s) | uint64(en.via&homecoming|uint8((s.flags|moving)&e.marksWhen))
		if e.jumps {
			trouble |= t.cells[en.via&lanes.None].occupied(s)
		}
		if lanes.Unless(legal == 0, trouble) != 0 {
			s.counts, s.legal = th.counts, moveSet(legal)
			s.flags |= th.repeats | moving
			break
		}
		s.setLane(slot, uint8(from^lanes.Unless(legal == 0, from^uint64(en.to))))
		s.passUnless(uint8(th.repeats))
	}
	return random, left
}

package variant

import (
	"math/bits"
	"slices"
)

// appendMoves turns the state's bits for its legal moves into moves.
func (t *tables) appendMoves(dst []Move, s *State) []Move {
	sd, first := t.mover(s), len(dst)
	if s.legal-1 < 15 && !s.steered() && cap(dst)-first >= 4 {
		return dst[:first+sd.listFew((*[4]Move)(dst[first:first+4]), s)]
	}
	if cap(dst)-first < MaxMoves {
		dst = slices.Grow(dst, bits.OnesCount32(s.legal))
	}
	n, room := first, dst[:cap(dst)]
	for legal, counts := s.legal, s.counts.bytes; legal != 0; legal, counts = legal>>8, counts>>8 {
		move := newMove(sd.seat, 0, 0, 0, Count(counts), s.counts)
		n = sd.rows[uint8(counts)][0].list(room, n, (*[MaxTokens]uint8)(s.lanes[sd.base&31:]), uint32(uint8(legal)), move)
	}
	if s.steered() {
		t.correctSteered(room[first:n], s, sd)
	}
	return room[:n]
}

// listFew writes the one to four moves of the first count by the first four
// tokens, and returns how many. It writes the last again and again, since
// stopping would take a branch that cannot be predicted.
func (sd *side) listFew(moves *[4]Move, s *State) int {
	c, tokens := uint8(s.counts.bytes), (*[MaxTokens]uint8)(s.lanes[sd.base&31:])
	r, set, move := sd.rows[c][0], &bitsOfByte[uint8(s.legal)], uint64(uint8(sd.seat))|uint64(c)<<32
	write := func(i uint8) {
		token := set.at[i&3] & 7
		moves[i&3] = Move{move | uint64(token)<<8 | uint64(r.entries[tokens[token]].ends)}
	}
	last := set.n - 1
	write(0)
	write(bitIf(last > 0))
	write(last - bitIf(last > 2))
	write(last)
	return int(set.n)
}

// list writes the moves of a set of tokens from index n on, and returns the
// next index. On its own the loop fits in registers.
//
//go:noinline
func (r *row) list(moves []Move, n int, tokens *[MaxTokens]uint8, set uint32, move Move) int {
	for ; set != 0; set, n = set&(set-1), n+1 {
		token := lowestBit(set) & 7
		moves[n] = Move{move.bytes | uint64(token)<<8 | uint64(r.entries[tokens[token]].ends)}
	}
	return n
}

func (t *tables) correctSteered(moves []Move, s *State, sd *side) {
	for i, legal := 0, s.legal; legal != 0; i, legal = i+1, legal&(legal-1) {
		move := lowestBit(legal)
		if token, c := s.counts.split(move); s.judged>>token&(s.sizes>>(steeredShift+move/8))&1 != 0 {
			tr, _ := t.trace(s, sd, token, c, nil)
			moves[i] = moves[i].endingAt(tr.path.To())
		}
	}
}

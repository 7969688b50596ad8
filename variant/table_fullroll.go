package variant

import (
	"math/bits"

	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// This file spares the search for a full roll, when just two dice are left. A
// move by one die surely leaves a move for the other if some other token is free
// to take that one, and the first move lands nowhere near its way. Whatever the
// masks cannot show so goes to the search.

// narrowToFullRolls is keepFullRolls after findFromTables.
func (e *engine) narrowToFullRolls(s *State, v *moveSearch) {
	var full moveSet
	open := s.legal | s.several
	if s.counts.bytes <= 0xffff && !Count(s.counts.bytes>>8).IsBonus() && !Count(s.counts.bytes).IsBonus() {
		full, open = s.legal&0xff0000, s.legal&0xffff|s.several
		if e.foresees {
			yes, no := e.leaveMoves(s, v)
			full, open = full|yes, open&^(yes|no)
		}
	}
	e.keepFullRolls(s, full, open)
}

// leaveMoves returns the moves by one die that surely leave a move for the
// other, and those that surely do not. It rests on duties narrowing the moves
// to none only if they are strict.
func (e *engine) leaveMoves(s *State, v *moveSearch) (yes, no moveSet) {
	t, tokens, waiting := v.t, s.lanesAt(v.t.base), v.waiting&1
	low, high := uint8(s.counts.bytes), uint8(s.counts.bytes>>8)
	counts := [2]uint8{low, high}
	// By slot: the row of the die, and the tokens that are free to spend it.
	rows := [2]*row{t.rows[waiting][low], t.rows[waiting][high]}
	free := [2]uint8{v.tiers[0].legal() &^ uint8(v.unsure), v.tiers[1].legal() &^ uint8(v.unsure>>8)}
	if low == high {
		free[1] = free[0]
	}
	open := s.legal &^ v.judged & (moveSet(t.lenient[waiting][high]) | moveSet(t.lenient[waiting][low])<<8)
	// A landing on these may do what the tables cannot foresee.
	own, others := v.holdings()
	meets := lanes.Unless(!e.earns, others) | (own|others)&t.contact
	// In bulk: the moves that stay clear of all that, and of some free token's move.
	avoid, helped := [2]uint64{own | meets, own | meets}, allBut(free[1])|allBut(free[0])<<8
	if e.ownMatters {
		lowFirst, highFirst := tokens[lanes.Lowest(free[0])&7], tokens[lanes.Lowest(free[1])&7]
		avoid = [2]uint64{meets | rows[1][highFirst].surroundings(highFirst), meets | rows[0][lowFirst].surroundings(lowFirst)}
		helped = allBut(free[1]&-free[1]) | allBut(free[0]&-free[0])<<8
	}
	yes = open &^ v.unsure & helped & landClear(rows[0], rows[1], tokens[:min(e.tokens, MaxTokens)], avoid[0], avoid[1])
	for open &^= yes; open != 0; open &= open - 1 {
		i, bit := lanes.Lowest(open), open&-open
		token, second := i%8, rows[i/8&1^1]
		en := &rows[i/8&1][tokens[token]]
		to := s.ends.of(i, en.to)
		at := placeBit(placeOf(to))
		if en.via != en.to && en.via != eventful || at&meets != 0 {
			continue
		}
		// Another token may move, or the same may go on.
		on, mayGoOn := &second[to], e.Combine != CombineOnly || tokens[token] == 0
		switch {
		case anyClear(second, tokens, free[i/8&1^1]&^(1<<token), at), mayGoOn && at&own == 0 && v.clear(on, e.page(to)) && !t.asks(counts[i/8&1^1], to, &v.occupied):
			yes |= bit
		case (!mayGoOn || on.via == noWay) && en.via != eventful && e.finishers == nil && withWay(second, tokens, e.allTokens&^(1<<token)) == 0:
			no |= bit
		}
	}
	return yes, no
}

// allBut returns the tokens beside which the set has another.
func allBut(set uint8) moveSet {
	return moveSet(lanes.Unless(set == 0, 0xff&^lanes.Unless(set&(set-1) != 0, uint64(set))))
}

// landClear returns the moves by two dice that only land, and keep off some places.
//
//go:noinline
func landClear(low, high *row, tokens []uint8, lowAvoids, highAvoids uint64) (set moveSet) {
	_, _ = low[0], high[0]
	for i := len(tokens) - 1; i >= 0; i-- {
		a, b := &low[tokens[i]], &high[tokens[i]]
		set = set*2 + moveSet(lanes.Bit(a.doubts&lowAvoids|uint64(a.to^a.via) == 0)) + moveSet(lanes.Bit(b.doubts&highAvoids|uint64(b.to^b.via) == 0))<<8
	}
	return set
}

// surroundings returns the places where one more own token could change a move.
func (en *entry) surroundings(from uint8) uint64 {
	way := en.bars | en.doubts
	return way | bits.RotateLeft64(way, 1) | bits.RotateLeft64(way, -1) | placeBit(placeOf(from))
}

// anyClear reports whether a move of one of some tokens keeps well away from a place.
func anyClear(r *row, tokens *[MaxTokens]uint8, set uint8, at uint64) bool {
	for ; set != 0; set &= set - 1 {
		if lane := tokens[lanes.Lowest(set)&7]; r[lane].surroundings(lane)&at == 0 {
			return true
		}
	}
	return false
}

// withWay returns the tokens of a set that some board would let move.
func withWay(r *row, tokens *[MaxTokens]uint8, set uint8) uint8 {
	for rest := set; rest != 0; rest &= rest - 1 {
		if r[tokens[lanes.Lowest(rest)&7]].via == noWay {
			set &^= rest & -rest
		}
	}
	return set
}

// clear reports whether a move is legal, with nothing in its way.
func (v *boardMasks) clear(en *entry, page uint8) bool {
	return en.under(v.hazards[page&1]).legal() != 0
}

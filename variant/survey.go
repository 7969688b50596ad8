package variant

import "math/bits"

// This file finds the legal moves: from the tables where they hold, and from
// the plain engine where something that a rule watches is in the way.

// A survey is the legal moves of a state, and what was learnt on the way.
type survey struct {
	legal uint32 // as in State
	// The legal moves that the hooks settled, and those of them that end
	// somewhere other than the tables say.
	judged, steered uint32
	forfeit         bool // a strict duty cannot be met
}

// tiers sorts four tokens into a word with a byte for each tier, and in it a
// bit for each token. free lacks the bits of the lanes that the seat holds.
func (r *row) tiers(tokens, free uint64) uint64 {
	a, b := &r.entries[tokens&noLane], &r.entries[tokens>>8&noLane]
	c, d := &r.entries[tokens>>16&noLane], &r.entries[tokens>>24&noLane]
	return free>>(a.guard&63)&1<<(a.tier&63) | free>>(b.guard&63)&1<<(b.tier&63)<<1 |
		free>>(c.guard&63)&1<<(c.tier&63)<<2 | free>>(d.guard&63)&1<<(d.tier&63)<<3
}

// held has the bit of each of four tokens' lanes.
func held(tokens uint64) uint64 {
	return 1<<(tokens&63) | 1<<(tokens>>8&63) | 1<<(tokens>>16&63) | 1<<(tokens>>24&63)
}

func (t *tables) free(tokens uint64) uint64 {
	if t.guards == 0 {
		return ^uint64(0)
	}
	return ^(held(tokens) | held(tokens>>32))
}

func (t *tables) tiers(r *row, tokens, free uint64) uint64 {
	tiers := r.tiers(tokens, free)
	if t.tokens > 4 {
		tiers |= r.tiers(tokens>>32, free) << 4
	}
	return tiers
}

// topTier returns the highest tier that has tokens, and those tokens.
func topTier(tiers uint64) (tier uint, tokens uint8) {
	tier = uint(bits.Len64(tiers|1)-1) / 8
	return tier, uint8(tiers >> (tier * 8 & 63))
}

func waitingIndex(tokens uint64) uint8 { return bitIf(zeroLanes(tokens) != 0) }

// look returns where tokens stand, as the mover sees them.
func (t *tables) look(s *State, sd *side) view {
	var v view
	var all uint64
	if !t.watching || sd.bits == nil {
		return v
	}
	for seats := t.seats; seats != 0; seats &= seats - 1 {
		seat := seats.first()
		bitOf, tokens := &sd.bits[seat], t.sides[seat&7].word(s)
		var these uint64
		for range t.tokens {
			bit := bitOf[tokens&noLane]
			v.stacks |= (all | these) & bit
			these, tokens = these|bit, tokens>>8
		}
		if all |= these; seat == sd.seat {
			v.own = these
		} else {
			v.others |= these
		}
	}
	return v
}

// disturbed returns the tokens for which the row does not hold.
func (r *row) disturbed(tokens uint64, n uint8, v view) uint8 {
	if r.watch == nil {
		return 0
	}
	var set uint8
	for token := range n {
		w := &r.watch[tokens&noLane]
		set |= bitIf(w.own&v.own|w.others&v.others|w.stacks&v.stacks != 0) << (token & 7)
		tokens >>= 8
	}
	return set
}

// survey finds the moves that are legal and meet the duties. The full roll is
// left to its own file.
func (t *tables) survey(s *State, sd *side, v view) survey {
	tokens := sd.word(s)
	rows, free, distinct := &sd.rows[waitingIndex(tokens)&1], t.free(tokens), t.distinct(s, tokens)
	var found survey
	var best, met, refused uint8 // scores: the highest, and the duties of legal and of illegal moves
	keep := func(score uint8, moves uint32) {
		if met |= score; score > best {
			best, found.legal = score, 0
		}
		if score == best {
			found.legal |= moves
		}
	}
	for shift, counts, previous := uint(0), s.counts.bytes, Count(0); counts != 0; shift, counts = shift+8, counts>>8 {
		c := Count(counts)
		if c == previous {
			continue
		}
		previous = c
		r, may := rows[c], distinct&^s.spentBy(c)
		tiers := t.tiers(r, tokens, free)
		ask := (uint8(tiers>>(askTier*8)) | r.disturbed(tokens, t.tokens, v)) & may
		if tier, set := topTier(tiers & (uint64(may&^ask) * (everyLane - 1))); set != 0 {
			keep(t.tierScores[tier%askTier], uint32(set)<<(shift&31))
		}
		for ; ask != 0; ask &= ask - 1 {
			token := lowestBit(uint32(ask))
			tr, err := t.judge(s, sd, token, c)
			if err != nil {
				if t.strict != 0 && tr.path.Len() > 0 {
					refused |= t.score(s, tr.path)
				}
				continue
			}
			move := uint32(1) << ((shift + token) & 31)
			keep(t.score(s, tr.path), move)
			found.judged |= move
			if laneFor(tr.path.To()) != r.entries[laneOf(tokens, token)].to {
				found.steered |= move
			}
		}
	}
	if refused&^met&t.strict != 0 {
		return survey{forfeit: true}
	}
	return found
}

// distinct returns the first of each group of tokens that nothing tells apart.
func (t *tables) distinct(s *State, tokens uint64) uint8 {
	all := uint8(1<<(t.tokens&15) - 1)
	first := firstLanes(tokens, t.tokens) & all
	if !t.marks {
		return first
	}
	for rest := all &^ first; rest != 0; rest &= rest - 1 {
		if token := lowestBit(uint32(rest)); t.twin(s, tokens, token) == token {
			first |= 1 << (token & 7)
		}
	}
	return first
}

// twin returns the first token that nothing tells from the given one.
func (t *tables) twin(s *State, tokens uint64, token uint) uint {
	moved := s.moved
	if t.third != ThirdMoved {
		moved = 0 // the next move replaces the mark
	}
	for other := range token {
		differ := (moved>>other ^ moved>>token) | (s.advanced>>other ^ s.advanced>>token)
		if laneOf(tokens, other) == laneOf(tokens, token) && differ&1 == 0 && laneOf(s.stacked, other) == laneOf(s.stacked, token) {
			return other
		}
	}
	return token
}

// findMoves records the legal moves in the state.
func (t *tables) findMoves(s *State, sd *side) (forfeit bool) {
	v := t.look(s, sd)
	found := t.survey(s, sd, v)
	if t.FullRoll && found.legal&(found.legal-1) != 0 {
		found.legal = t.fullRolls(s, sd, v, found)
	}
	s.legal = found.legal
	s.flags &^= judged | steered
	if found.judged&found.legal != 0 {
		s.flags |= judged | steered*turnFlags(bitIf(found.steered&found.legal != 0))
	}
	return found.forfeit
}

package variant

// distinct returns the first of each group of tokens that nothing tells apart.
func (t *tables) distinct(s *State, tokens uint64) uint8 {
	all := uint8(1<<(t.tokens&15) - 1)
	first := firstLanes(tokens, t.tokens) & all
	if uint64(s.moved|s.advanced)|s.stacked() == 0 {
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
		if laneOf(tokens, other) == laneOf(tokens, token) && differ&1 == 0 && laneOf(s.stacked(), other) == laneOf(s.stacked(), token) {
			return other
		}
	}
	return token
}

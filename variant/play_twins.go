package variant

import "github.com/homeward-go/homeward/variant/internal/lanes"

// distinct returns the first of each group of tokens that nothing tells apart.
func (d *definition) distinct(s *State, tokens uint64) uint8 {
	first := lanes.First(tokens, d.tokens) & d.allTokens
	if uint64(s.moved|s.advanced)|s.stacked() == 0 {
		return first
	}
	for rest := d.allTokens &^ first; rest != 0; rest &= rest - 1 {
		if token := lanes.Lowest(rest); d.twin(s, tokens, token) == token {
			first |= 1 << (token & 7)
		}
	}
	return first
}

// twin returns the first token that nothing tells from the given one.
func (d *definition) twin(s *State, tokens uint64, token uint) uint {
	alike := lanes.Equal(tokens, lanes.At(tokens, token)) & lanes.Equal(s.stacked(), lanes.At(s.stacked(), token))
	// A bit stays if the token's own is the same.
	alike &^= s.advanced ^ -(s.advanced >> (token & 7) & 1)
	if d.third == ThirdMoved { // otherwise the next move replaces the mark
		alike &^= s.moved ^ -(s.moved >> (token & 7) & 1)
	}
	return lanes.Lowest(alike)
}

package variant

import "github.com/homeward-go/homeward/board"

// Combining says whether one move may spend both of two dice.
type Combining uint8

// The ways of combining.
const (
	CombineOff  Combining = iota // two dice on one token are two moves
	CombineOn                    // a token may also advance by their sum, without landing in between
	CombineOnly                  // the sum is the only way to advance one token by both
)

// combines reports whether one move could spend all the counts of a roll.
func (d *definition) combines(counts Counts) bool {
	return d.Dice.N == 2 && counts.Len() == 2 && counts.spendable() && (d.Combine != CombineOff || d.enter>>uint(counts.steps())&1 != 0)
}

// markAdvance notes tokens that have advanced by a die while another is unspent.
func (s *State) markAdvance(m Move, tokens uint8) {
	switch {
	case !s.counts.hasDice():
		s.advanced = 0
	case m.From() != board.Yard && m.Counts().hasDice():
		s.advanced |= tokens
	}
}

// checkOneDie refuses a second die to a token that has advanced under CombineOnly.
func (s *State) checkOneDie(p Path) error {
	if s.advanced&p.tokens() != 0 && p.move.Counts().hasDice() {
		return ErrOneDie
	}
	return nil
}

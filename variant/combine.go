package variant

// Combining says whether one move may spend both of two dice.
type Combining uint8

// The ways of combining.
const (
	CombineOff  Combining = iota // two dice on one token are two moves
	CombineOn                    // a token may also advance by their sum, without landing in between
	CombineOnly                  // the sum is the only way to advance one token by both
)

// withSum adds the count that stands for both dice, if a move could spend it.
func (t *tables) withSum(counts Counts) Counts {
	if sum := counts.asOne(); t.Dice.N == 2 && sum.kind() == sumKind && (t.Combine != CombineOff || t.enter>>sum.Steps()&1 != 0) {
		return Counts{counts.bytes | uint32(sum)<<16}
	}
	return counts
}

// markAdvance notes a token that has advanced by a die while another is unspent.
func (s *State) markAdvance(token uint, from uint8, c Count) {
	switch {
	case !s.counts.hasDice():
		s.advanced = 0
	case from != 0 && !c.IsBonus():
		s.advanced |= 1 << (token & 7)
	}
}

// spentBy returns the tokens that CombineOnly bars from spending c.
func (s *State) spentBy(c Count) uint8 {
	if c.IsBonus() {
		return 0
	}
	return s.advanced
}

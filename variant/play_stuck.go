package variant

// stuckSearch bounds the states that Stuck looks at.
const stuckSearch = 1 << 14

// Stuck reports whether no seat can ever move again, whatever is rolled, in a
// game that is not over. Whatever plays whole games should then end it with
// [Rules.EndOnScore].
func (r Rules) Stuck(s State) bool {
	if s.Phase() != Rolling || r.movesNext(s) {
		return false
	}
	// Rolls alone can unlock a game: the third of a run may send a token back.
	seen := map[State]bool{s: true}
	for open := []State{s}; len(open) > 0; open = open[1:] {
		for _, outcome := range r.engine().outcomes {
			next := r.Roll(open[0], outcome.Roll, nil)
			if next.Phase() == Moving || len(seen) > stuckSearch {
				return false
			}
			if !seen[next] && !next.over() {
				seen[next], open = true, append(open, next)
			}
		}
	}
	return true
}

// movesNext reports whether one of the next few rolls may give a move, which
// is nearly always so, and shows without allocating.
func (r Rules) movesNext(s State) bool {
	for range 4 * r.engine().seats.len() {
		next := s
		for _, outcome := range r.engine().outcomes {
			after := r.Roll(s, outcome.Roll, nil)
			if after.Phase() == Moving {
				return true
			}
			if next.turn == s.turn && !after.over() {
				next = after
			}
		}
		s = next
	}
	return false
}

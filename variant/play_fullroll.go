package variant

// lookAhead bounds the search for a full roll. The built-in games need a few
// thousand moves at worst; a rule that earns bonuses without end needs the bound.
const lookAhead = 1 << 14

// mustSpendAll reports whether only moves that let every die be spent are
// wanted. Spec.FullRoll asks for that only where it leaves a move.
func (d *definition) mustSpendAll(s *State, severalMoves bool) bool {
	return s.counts.bytes > 0xff && (s.wholeRoll || d.FullRoll && severalMoves)
}

// keepFullRolls puts first the moves after which every die can still be spent,
// and returns how many moves remain legal.
func (e *engine) keepFullRolls(moves []Move, s *State) int {
	if !e.mustSpendAll(s, len(moves) > 1) {
		return len(moves)
	}
	trial, full := *s, 0
	trial.traced = 0xff
	for _, m := range moves {
		if budget := lookAhead; e.spendsAll(&trial, m, &budget) {
			moves[full], full = m, full+1
		}
	}
	if full == 0 && !s.wholeRoll {
		return len(moves)
	}
	return full
}

// spendsAll reports whether every die can be spent, starting with one move.
func (e *engine) spendsAll(s *State, m Move, budget *int) bool {
	if !s.counts.less(m.Counts()).hasDice() {
		return true
	}
	if *budget--; *budget < 0 {
		return false
	}
	next := *s
	if e.play(&next, m, nil) {
		return true // finishing counts as spending all
	}
	if e.findDutifulMoves(&next); next.legal == 0 || next.counts.bytes <= 0xff {
		return next.legal != 0
	}
	for _, m := range e.appendDutifulMoves(e.moveBuffer(), &next) {
		if e.spendsAll(&next, m, budget) {
			return true
		}
	}
	return false
}

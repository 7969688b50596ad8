package variant

var reasonTry = NewReason("try", "there is another try to bring a token out")

// useTry counts a roll that earned no other, and reports whether the seat
// keeps the turn to try again.
func (t *tables) useTry(s *State, sd *side) bool {
	if s.Tries()+1 >= int(t.tries) || !t.stuck(s, sd) {
		return false
	}
	s.flags += oneTry
	return true
}

// stuck reports whether every token is in the yard, at the goal, or parked
// with no free place ahead.
func (t *tables) stuck(s *State, sd *side) bool {
	for token := range uint(t.tokens) {
		lane := s.lane(sd.base + token)
		if lane == 0 {
			continue
		}
		if !t.home(lane) {
			return false
		}
		for ahead := lane + 1; ahead <= laneFor(t.last); ahead++ {
			if ahead == t.goalLane || sd.at(s, ahead) == 0 {
				return false
			}
		}
	}
	return true
}

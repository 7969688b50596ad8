package variant

var reasonTry = NewReason("try", "there is another try to bring a token out")

// hasTry reports whether a seat whose roll earned no other may try again: it
// has a try left, and every token is in the yard, at the goal, or parked with
// no free place ahead.
func (d *definition) hasTry(s *State) bool {
	if s.Tries()+1 >= int(d.tries) {
		return false
	}
	sd := d.mover(s)
	for token := range uint(d.tokens) {
		lane := s.lane(sd.base + token)
		if lane == 0 {
			continue
		}
		if !d.home(lane) {
			return false
		}
		for ahead := lane + 1; ahead <= laneFor(d.last); ahead++ {
			if ahead == d.goalLane || sd.at(s, ahead) == 0 {
				return false
			}
		}
	}
	return true
}

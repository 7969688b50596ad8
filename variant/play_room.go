package variant

// checkRoom refuses a path that, after its captures, leaves too many on its cell.
func (d *definition) checkRoom(s *State, sd *side, p Path) error {
	to := p.move.end()
	if d.Room == 0 || to == d.goalLane || to == 0 {
		return nil
	}
	if (sd.at(s, to)&^p.captures | sd.lifted(p)).Len() > d.Room {
		return ErrNoRoom
	}
	return nil
}

package variant

// checkRoom refuses a path that, after its captures, leaves too many on its cell.
func (t *tables) checkRoom(s *State, sd *side, p Path) error {
	to := laneFor(p.To())
	if t.Room == 0 || to == t.goalLane {
		return nil
	}
	self := TokenSet(1) << ((sd.base + uint(p.move.Token())) & 31)
	if (sd.at(s, to) &^ p.captures &^ self).Len() >= t.Room {
		return ErrNoRoom
	}
	return nil
}

// canGuard reports whether the tables can hold the limit on room themselves,
// by a bit for each place where a token of the seat's own refuses the move.
func (t *tables) canGuard() bool {
	return t.Room == 1 && t.last < nearPlaces && !t.teams && t.watch&(WatchOwn|WatchNeighbours) == 0
}

// roomWatch returns what the limit on room needs watched.
func (t *tables) roomWatch() Watch {
	switch {
	case t.Room == 0:
		return 0
	case !t.canGuard():
		return WatchOwn | WatchOthers
	}
	return WatchSafe // elsewhere a rival is captured, and makes room
}

func (t *tables) guardFor(p Path) uint64 {
	if !t.canGuard() || p.To() == p.From() {
		return 0
	}
	return t.viewBit(p.To())
}

package variant

import "github.com/homeward-go/homeward/board"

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

// noGuard is the guard of an entry that no token of the seat's own can refuse:
// a bit that no lane sets.
const noGuard = 62

// canGuard reports whether the tables can hold the limit on room themselves,
// as one bit for each place that the seat already holds.
func (t *tables) canGuard() bool {
	return t.Room == 1 && t.strict == 0 && laneFor(t.last) < noGuard
}

// roomWatch returns what the limit on room needs watched.
func (t *tables) roomWatch() Watch {
	switch {
	case t.Room == 0:
		return 0
	case !t.canGuard() || t.teams:
		return WatchOwn | WatchOthers
	}
	return WatchSafe // elsewhere a rival is captured, and makes room
}

func (t *tables) guardFor(p Path) uint8 {
	if to := laneFor(p.To()); t.canGuard() && p.To() != p.From() && p.To() != board.Yard && to != t.goalLane {
		return to
	}
	return noGuard
}

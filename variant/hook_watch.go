package variant

// A Watch is a rule's promise that, while none of the things named is on the
// board, its hooks treat a move as they would on an empty board. The engine
// then asks them once for each place and count when the rules are made, and
// again only when such a thing is there. The zero Watch promises nothing, and
// the hooks are asked about every move.
//
// Duty may always ask whether the mover has a token waiting; Counts may look at
// only that and the roll, and Step at only the path. Land is always asked again
// when a flight is played. Obstacles, Base, Throw, Joins, Finished, EndTurn and
// Score need no Watch. Package varianttest checks the promise.
type Watch uint16

// The things that a rule can watch. Combine them with |.
const (
	// WatchNothing says that only the seat, the place and the count matter.
	WatchNothing Watch = 1 << iota
	// WatchPlayed is for a Land that only captures, earns or notes something,
	// or sets a fact. It is asked again whenever a move is played that meets a token.
	WatchPlayed
	// WatchOwn is a token of the same seat where the move lands.
	WatchOwn
	// WatchOthers is a token of another seat where the move lands.
	WatchOthers
	// WatchSafe is WatchOthers, but only on a safe cell.
	WatchSafe
	// WatchCompany is a token of the same seat on the cell that the move leaves.
	WatchCompany
	// WatchStacks is two tokens of one seat on a cell that the move passes or lands on.
	WatchStacks
	// WatchNeighbours is a token on such a cell, with another of its seat on
	// the next or the previous place of that seat's route.
	WatchNeighbours
	// WatchBarriers is WatchStacks, with the promise that Allow refuses a
	// step past or onto one on the ring or a column, which spares asking.
	// No Steer may cut such a step short. An Obstacle says this with no hook.
	WatchBarriers
	// WatchRivalBarriers is the same, for a rule to which only a rival's stack matters.
	WatchRivalBarriers
	// WatchParted is WatchOwn, but only a token that has left the place of its
	// State.StackedAt.
	WatchParted
	// WatchCaptured is WatchPlayed, for a Land that does nothing unless the
	// landing captures.
	WatchCaptured
	// WatchEntered is WatchPlayed, for a Land that does nothing unless the
	// token comes from the yard.
	WatchEntered
)

// watchesAll reports whether a rule must be asked about every move.
func (rule *Rule) watchesAll() bool {
	if rule.Strict && rule.Watch != WatchNothing {
		return true // the tables must know which moves could cost the turn
	}
	return rule.Watch == 0 && (rule.Step != nil || rule.Steer != nil || rule.Land != nil || rule.Allow != nil || rule.Duty != nil)
}

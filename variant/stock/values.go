package stock

// These are the values of options that every game has, for a game's own option
// functions, as in ludo.Again(ludo.OnSix).

// A Cause is something that may earn a seat another roll.
type Cause string

// The values of the option again.
const (
	OnSix     Cause = "six"     // a die shows 6
	OnDoubles Cause = "doubles" // two dice match
	OnCapture Cause = "capture" // a move captures
	OnGoal    Cause = "goal"    // a token comes home
)

// A Penalty is what the third roll of a run costs. With any but NoPenalty that
// roll is not played and the turn ends. No token that is home is sent back.
type Penalty string

// The values of the option third.
const (
	NoPenalty      Penalty = "off"          // it is played like any other
	LoseTurn       Penalty = "lose-turn"    // nothing is sent back
	LoseLastMoved  Penalty = "last-moved"   // the token moved last in the run
	LoseLastOnRing Penalty = "last-on-ring" // the same, if it stands on the ring
	LoseMoved      Penalty = "moved"        // every token moved in the run
	LoseFurthest   Penalty = "furthest"     // the furthest token
	LoseAll        Penalty = "all"          // every token
)

// A Finish says what a count does that would carry a token past the goal.
type Finish string

// The values of the option finish.
const (
	Exact    Finish = "exact"  // the token cannot spend it
	Bounce   Finish = "bounce" // it goes back by the steps left, but not out of its column
	AnyCount Finish = "any"    // it stops at the goal
)

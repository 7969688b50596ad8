package variant

import "github.com/homeward-go/homeward/board"

// A Finish says what a count does that would carry a token past the goal.
type Finish string

// The values of the option finish.
const (
	FinishExact  Finish = "exact"  // the token cannot spend it
	FinishBounce Finish = "bounce" // it goes back by the steps left, but not out of its column
	FinishAny    Finish = "any"    // it stops at the goal
)

// advance adds the leg that leads to a place, which may lie past the route's end.
func (t *tables) advance(p Path, m Motion, to int) (Path, error) {
	back := 2*int(t.last) - to
	switch {
	case to <= int(t.last):
		return p.Then(m, board.Place(to)), nil
	case p.From() == t.last:
		return p, ErrHome
	case t.finish == FinishAny:
		return p.Then(m, t.last), nil
	case t.finish == FinishBounce && back >= 0 && t.kinds[laneFor(board.Place(back))] == board.Column:
		return p.Then(m, t.last).Then(Bounce, board.Place(back)), nil
	}
	return p, ErrExact
}

package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A Finish says what a count does that would carry a token past the goal.
type Finish string

// The values of the option finish.
const (
	FinishExact  Finish = "exact"  // the token cannot spend it
	FinishBounce Finish = "bounce" // it goes back by the steps left, but not out of its column
	FinishAny    Finish = "any"    // it stops at the goal
)

// overshoot finishes a path that has reached the route's end with steps left.
func (d *definition) overshoot(sd *side, p Path, left int) (Path, error) {
	back := p.move.end()
	for ; left > 0; left-- {
		back = sd.prev[back&lanes.None]
	}
	switch {
	case p.Len() == 0:
		return p, ErrHome
	case d.finish == FinishAny:
		return p, nil
	case d.finish == FinishBounce && d.kinds[back] == board.Column:
		return p.Then(Bounce, placeOf(back)), nil
	}
	return p, ErrExact
}

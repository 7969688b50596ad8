package varianttest

import (
	"fmt"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// An action is a roll or a move, under any of the twin rules.
type action func(variant.Rules, variant.State, *variant.Log) variant.State

func (c *checker) roll() error {
	set := c.twins[0].r.DiceAt(c.twins[0].s)
	roll := set.Roll(c.random.IntN(set.Ways()))
	c.doing = ", rolling " + roll.String()
	faces := make([]int, roll.Len())
	for i := range faces {
		faces[i] = roll.Face((i + 1) % len(faces))
	}
	before := c.at
	if err := c.step(func(r variant.Rules, s variant.State, log *variant.Log) variant.State { return r.Roll(s, roll, log) }); err != nil {
		return err
	}
	if other := dice.Of(faces...); c.r.Roll(before, other, nil) != c.at {
		c.at = before
		return fmt.Errorf("the order of the faces matters: %v leads elsewhere", other)
	}
	return nil
}

func (c *checker) move() error {
	moves := c.r.AppendMoves(nil, c.at)
	m := moves[c.random.IntN(len(moves))]
	c.doing = ", moving " + m.String()
	if err := c.checkPath(c.r.Path(c.at, m)); err != nil && m.Offer() == "" { // an offer's steps are its own
		return err
	}
	return c.step(func(r variant.Rules, s variant.State, log *variant.Log) variant.State { return r.Move(s, m, log) })
}

func (c *checker) step(do action) error {
	var log, again variant.Log
	next := do(c.r, c.at, &log)
	if do(c.r, c.at, &again) != next || len(again) != len(log) {
		return errImpure
	}
	if quiet := do(c.r, c.at, nil); quiet != next {
		return fmt.Errorf("a hook is not pure: with a log the result is %v, and without one %v", next, quiet)
	}
	if err := c.checkEvents(log, next); err != nil {
		return err
	}
	for i := range c.twins {
		t := &c.twins[i]
		t.s = do(t.r, t.s, nil)
	}
	c.at = next
	return nil
}

// checkEvents applies the events to a picture of the board, as a front end would.
func (c *checker) checkEvents(log variant.Log, next variant.State) error {
	picture := c.picture(c.at)
	for _, e := range log {
		switch e.Kind {
		case variant.Entered, variant.Stepped, variant.Bounced, variant.Slipped, variant.Jumped, variant.Flew, variant.Captured, variant.SentBack:
			at := &picture[e.Seat][e.Token]
			if *at != e.From || e.From == e.To && e.Kind != variant.Bounced && e.Kind != variant.Captured && e.Path() == nil {
				return fmt.Errorf("the event %s takes a token from %v to %v, and it stands at %v", e.Kind, e.From, e.To, *at)
			}
			*at = e.To
		}
	}
	if picture != c.picture(next) {
		return fmt.Errorf("the events do not lead to %v", next)
	}
	return nil
}

func (c *checker) picture(s variant.State) (places [board.MaxSeats][variant.MaxTokens]board.Place) {
	for seat := range places {
		for token := range places[seat] {
			places[seat][token] = s.Place(board.Seat(seat), token)
		}
	}
	return places
}

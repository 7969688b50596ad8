package aeroplane

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// remark notes the mixes that mislead, for variant.Rules.Remarks.
func remark(c variant.Config, b *board.Board) {
	if c.Int("tokens") == 1 {
		const why = "a seat never has two planes on a cell"
		c.NoEffect("stack", string(Share), why, "tokens")
		c.NoEffect("join", "off", why, "tokens")
	}
	if len(c.List("takeoff")) == 6 {
		c.NoEffect("tries", "1", "every roll takes off", "takeoff")
	}
	remarkOnFlightHit(c)

	jumpsToFlight := slices.ContainsFunc(b.Shortcuts, func(jump board.Shortcut) bool {
		next, ok := b.Shortcut(jump.To)
		return !jump.Flight && ok && next.Flight
	})
	direct := c.Value("flight") == "direct"
	if direct && !jumpsToFlight {
		c.NoEffect("flight", "always", "no jump leads to a flight", "board")
	}
	switch {
	case JumpRule(c.Value("jump-after-flight")) != JumpIfDirect:
	case !jumpsToFlight:
		c.ActsAs("jump-after-flight", string(AlwaysJump), "no jump leads to a flight", "board")
	case direct:
		c.ActsAs("jump-after-flight", string(AlwaysJump), "no flight follows a jump", "flight")
	}
}

func remarkOnFlightHit(c variant.Config) {
	seats := c.List("seats")
	plays := func(seat board.Seat) bool { return slices.Contains(seats, seat.String()) }
	switch {
	case airfields[c.Value("board")].crosses == board.Yard:
		c.NoEffect("flight-hit", "off", "no flight crosses a column", "board")
	case c.On("teams"):
		c.NoEffect("flight-hit", "off", "a flight crosses only the partner's column", "teams")
	case len(seats) == 2 && plays(board.Red) != plays(board.Blue):
		c.NoEffect("flight-hit", "off", "a flight crosses only the column of the opposite seat", "seats")
	}
}

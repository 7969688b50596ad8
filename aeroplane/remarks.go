package aeroplane

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

var (
	whyNeverTogether     = variant.NewReason("never-together", "a seat never has two planes on a cell")
	whyEveryRollEnters   = variant.NewReason("every-roll-enters", "every roll takes off")
	whyNoJumpToFlight    = variant.NewReason("no-jump-to-flight", "no jump leads to a flight")
	whyNoFlightAfterJump = variant.NewReason("no-flight-after-jump", "no flight follows a jump")
	whyNoCrossing        = variant.NewReason("no-crossing", "no flight crosses a column")
	whyCrossesPartner    = variant.NewReason("crosses-partner", "a flight crosses only the partner's column")
	whyCrossesOpposite   = variant.NewReason("crosses-opposite", "a flight crosses only the column of the opposite seat")
)

// remark notes the mixes that mislead, for variant.Rules.Remarks.
func remark(c variant.Config, b *board.Board) {
	if c.Int("tokens") == 1 {
		why := whyNeverTogether
		c.NoEffect("stack", string(Share), why, "tokens")
		c.NoEffect("join", "off", why, "tokens")
	}
	if len(c.List("takeoff")) == 6 {
		c.NoEffect("tries", "1", whyEveryRollEnters, "takeoff")
	}
	remarkOnFlightHit(c)

	jumpsToFlight := slices.ContainsFunc(b.Shortcuts, func(jump board.Shortcut) bool {
		next, ok := b.Shortcut(jump.To)
		return !jump.Flight && ok && next.Flight
	})
	direct := c.Value("flight") == "direct"
	if direct && !jumpsToFlight {
		c.NoEffect("flight", "always", whyNoJumpToFlight, "board")
	}
	switch {
	case JumpRule(c.Value("jump-after-flight")) != JumpIfDirect:
	case !jumpsToFlight:
		c.ActsAs("jump-after-flight", string(AlwaysJump), whyNoJumpToFlight, "board")
	case direct:
		c.ActsAs("jump-after-flight", string(AlwaysJump), whyNoFlightAfterJump, "flight")
	}
}

func remarkOnFlightHit(c variant.Config) {
	seats := c.List("seats")
	plays := func(seat board.Seat) bool { return slices.Contains(seats, seat.String()) }
	switch {
	case airfields[c.Value("board")].crosses == board.Yard:
		c.NoEffect("flight-hit", "off", whyNoCrossing, "board")
	case c.On("teams"):
		c.NoEffect("flight-hit", "off", whyCrossesPartner, "teams")
	case len(seats) == 2 && plays(board.Red) != plays(board.Blue):
		c.NoEffect("flight-hit", "off", whyCrossesOpposite, "seats")
	}
}

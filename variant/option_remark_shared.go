package variant

import (
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
)

var (
	whyNoSix         = NewReason("no-six", "no die shows 6")
	whySixRepeats    = NewReason("six-repeats", "a 6 repeats anyway")
	whyFirstHomeEnds = NewReason("first-home-ends", "the first token home ends the seat's game")
	whyNoRepeats     = NewReason("no-repeats", "no roll repeats")
	whyNoMoveInRun   = NewReason("no-move-in-run", "no token moves during a run")
	whyAllOnRing     = NewReason("all-on-ring", "a token that is not home is always on the ring")
	whyOneToken      = NewReason("one-token", "a seat has only one token")
	whyEveryToken    = NewReason("every-token", "that is every token")
	whyTwoSeats      = NewReason("two-seats", "when one of two seats finishes, both have their ranks")
	whyTwoTeams      = NewReason("two-teams", "when one of two teams finishes, both have their ranks")
)

// remarkOnShared notes what holds of the shared options in any game.
func remarkOnShared(c Config, spec *Spec) {
	again := c.List("again")
	dropCause := func(cause Cause, why error, others ...string) {
		rest := slices.DeleteFunc(slices.Clone(again), func(item string) bool { return item == string(cause) })
		switch {
		case len(rest) == len(again):
		case len(rest) == 0:
			c.NoEffect("again", "never", why, others...)
		default:
			c.ActsAs("again", strings.Join(rest, ","), why, others...)
		}
	}
	sixRepeats := false // beyond the game's own repeating rolls
	for _, outcome := range spec.Dice.Outcomes() {
		for i := range outcome.Roll.Len() {
			sixRepeats = sixRepeats || outcome.Roll.Face(i) == 6 && (spec.Repeats == nil || !spec.Repeats(outcome.Roll))
		}
	}
	switch {
	case spec.Dice.Low > 6 || spec.Dice.High < 6:
		dropCause(AgainSix, whyNoSix)
	case !sixRepeats:
		dropCause(AgainSix, whySixRepeats)
	}
	for _, key := range []string{"tokens", "to-win"} {
		if c.Int(key) == 1 && !c.On("teams") {
			dropCause(AgainGoal, whyFirstHomeEnds, key)
		}
	}
	repeats := spec.Repeats != nil || sixRepeats && slices.Contains(again, string(AgainSix)) || slices.Contains(again, string(AgainDoubles))
	if !repeats {
		c.NoEffect("third", string(ThirdOff), whyNoRepeats, "again")
		c.NoEffect("bank", "off", whyNoRepeats, "again")
	}
	switch third := Penalty(c.Value("third")); {
	case c.On("bank") && (third == ThirdLastMoved || third == ThirdLastOnRing || third == ThirdMoved):
		c.ActsAs("third", string(ThirdLoseTurn), whyNoMoveInRun, "bank")
	case third == ThirdLastOnRing && allOnRing(spec.Board):
		c.ActsAs("third", string(ThirdLastMoved), whyAllOnRing)
	case c.Int("tokens") == 1 && third == ThirdAll:
		c.ActsAs("third", string(ThirdFurthest), whyOneToken, "tokens")
	case c.Int("tokens") == 1 && third == ThirdMoved:
		c.ActsAs("third", string(ThirdLastMoved), whyOneToken, "tokens")
	}
	if c.Int("to-win") == c.Int("tokens") {
		c.NoEffect("to-win", "all", whyEveryToken, "tokens")
	}
	seats, seatsKey, _ := readSeats(c, spec.Board.Seats())
	switch {
	case seats.len() == 2:
		c.NoEffect("play-on", "off", whyTwoSeats, seatsKey)
	case seats.len() == 4 && c.On("teams"):
		c.NoEffect("play-on", "off", whyTwoTeams, "teams")
	}
}

func allOnRing(b *board.Board) bool {
	return !slices.ContainsFunc(b.Cells, func(cell board.CellInfo) bool {
		return cell.Kind != board.Ring && cell.Kind != board.Parking && cell.Kind != board.Goal
	})
}

package variant

import (
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
)

// remarkOnShared notes what holds of the shared options in any game.
func remarkOnShared(c Config, spec *Spec) {
	again := c.List("again")
	dropCause := func(cause Cause, why string, others ...string) {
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
		dropCause(AgainSix, "no die shows 6")
	case !sixRepeats:
		dropCause(AgainSix, "a 6 repeats anyway")
	}
	for _, key := range []string{"tokens", "to-win"} {
		if c.Int(key) == 1 && !c.On("teams") {
			dropCause(AgainGoal, "the first token home ends the seat's game", key)
		}
	}
	repeats := spec.Repeats != nil || sixRepeats && slices.Contains(again, string(AgainSix)) || slices.Contains(again, string(AgainDoubles))
	if !repeats {
		c.NoEffect("third", string(ThirdOff), "no roll repeats", "again")
		c.NoEffect("bank", "off", "no roll repeats", "again")
	}
	switch third := Penalty(c.Value("third")); {
	case c.On("bank") && (third == ThirdLastMoved || third == ThirdLastOnRing || third == ThirdMoved):
		c.ActsAs("third", string(ThirdLoseTurn), "no token moves during a run", "bank")
	case third == ThirdLastOnRing && allOnRing(spec.Board):
		c.ActsAs("third", string(ThirdLastMoved), "a token that is not home is always on the ring")
	case c.Int("tokens") == 1 && third == ThirdAll:
		c.ActsAs("third", string(ThirdFurthest), "a seat has only one token", "tokens")
	case c.Int("tokens") == 1 && third == ThirdMoved:
		c.ActsAs("third", string(ThirdLastMoved), "a seat has only one token", "tokens")
	}
	if c.Int("to-win") == c.Int("tokens") {
		c.NoEffect("to-win", "all", "that is every token", "tokens")
	}
	seats, seatsKey, _ := readSeats(c, spec.Board.Seats())
	switch {
	case seats.len() == 2:
		c.NoEffect("play-on", "off", "when one of two seats finishes, both have their ranks", seatsKey)
	case seats.len() == 4 && c.On("teams"):
		c.NoEffect("play-on", "off", "when one of two teams finishes, both have their ranks", "teams")
	}
}

func allOnRing(b *board.Board) bool {
	return !slices.ContainsFunc(b.Cells, func(cell board.CellInfo) bool {
		return cell.Kind != board.Ring && cell.Kind != board.Parking && cell.Kind != board.Goal
	})
}

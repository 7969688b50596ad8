package ludo

import (
	"slices"

	"github.com/homeward-go/homeward/variant"
)

var (
	whyNoYard            = variant.NewReason("no-yard", "no token is ever in the yard")
	whyNoChoice          = variant.NewReason("no-choice", "a seat never has a choice")
	whyFinishLosesCounts = variant.NewReason("finish-loses-counts", "a seat that finishes loses its counts")
	whyTakesTwoDice      = variant.NewReason("takes-two-dice", "it takes two dice")
	whyUnplayedDie       = variant.NewReason("unplayed-die", "a die that is not played earns no roll anyway")
	whyPlainDoubles      = variant.NewReason("plain-doubles", "doubles give only two counts")
	whyNoSumOfOne        = variant.NewReason("no-sum-of-one", "no two dice add up to 1")
	whyOneMove           = variant.NewReason("one-move", "a roll moves only one token")
	whyNeverTogether     = variant.NewReason("never-together", "a seat never has two tokens on a cell")
	whyNoThirdToken      = variant.NewReason("no-third-token", "a seat has no third token to bar")
	whyNoRoomToShare     = variant.NewReason("no-room-to-share", "there is no room to share a cell")
	whyRoomNeverFull     = variant.NewReason("room-never-full", "no more tokens than that ever stand together")
	whyBlockadeKeepsOut  = variant.NewReason("blockade-keeps-out", "a blockade already keeps a third token out")
	whyAlwaysCaptures    = variant.NewReason("always-captures", "every landing on a rival captures")
	whyNoOtherMove       = variant.NewReason("no-other-move", "a seat whose token waits has no other move")
	whyStartNeverBarred  = variant.NewReason("start-never-barred", "nothing ever bars a start")
	whyStartsBarred      = variant.NewReason("starts-barred", "a seat whose start is barred loses every turn, and all seats may be barred at once")
)

// remark notes the mixes that mislead, for variant.Rules.Remarks. An option
// keeps its first remark, so the plainest causes come first.
func remark(c variant.Config) {
	if c.Value("yard") == "off" {
		why := whyNoYard
		c.NoEffect("enter", "", why, "yard")
		c.NoEffect("enter-sum", "", why, "yard")
		c.NoEffect("enter-capture", "", why, "yard")
		c.NoEffect("tries", "1", why, "yard")
		turnsOff(c, why, "yard", "must-enter", "clear-start", "head-start")
	}
	remarkOnDice(c)
	remarkOnSharing(c)
	remarkOnEntering(c)
	if c.Int("tokens") == 1 && oneMoveInRoll(c) {
		c.NoEffect("must-capture", "off", whyNoChoice, "tokens", "dice")
	}
	for _, key := range []string{"tokens", "to-win"} {
		if c.Int(key) == 1 {
			c.NoEffect("goal-bonus", "0", whyFinishLosesCounts, key)
		}
	}
}

// turnsOff notes that because of one option, some others do nothing.
func turnsOff(c variant.Config, why error, cause string, keys ...string) {
	for _, key := range keys {
		c.NoEffect(key, "off", why, cause)
	}
}

// oneMoveInRoll reports whether a seat has only one count at a time.
func oneMoveInRoll(c variant.Config) bool { return c.Int("dice") == 1 && c.Value("bank") == "off" }

func remarkOnDice(c variant.Config) {
	if c.Int("dice") == 1 {
		why := whyTakesTwoDice
		turnsOff(c, why, "dice", "combine", "flip-doubles", "whole-doubles")
		c.NoEffect("enter-sum", "", why, "dice")
		if !slices.Contains(c.List("again"), string(OnSix)) {
			c.NoEffect("full-roll", "off", whyUnplayedDie, "dice", "again")
		}
	}
	if !c.On("flip-doubles") {
		turnsOff(c, whyPlainDoubles, "flip-doubles", "whole-doubles")
	}
	if c.Value("enter") == "1" {
		c.NoEffect("enter-sum", "", whyNoSumOfOne, "enter")
	}
	if oneMoveInRoll(c) && c.Int("capture-bonus") == 0 && c.Int("goal-bonus") == 0 {
		turnsOff(c, whyOneMove, "dice", "no-convoy")
	}
}

// keptApartBy returns the option that keeps a seat's tokens from sharing a cell, or "".
func keptApartBy(c variant.Config) string {
	switch {
	case c.Int("tokens") == 1:
		return "tokens"
	case c.Int("room") == 1:
		return "room"
	case c.Value("blockade") == string(NeighbouringPegs) && !c.On("teams"): // a hop over a partner may end on one's own
		return "blockade"
	}
	return ""
}

func remarkOnSharing(c variant.Config) {
	blockade := BlockadeRule(c.Value("blockade"))
	if c.Int("tokens") == 1 {
		turnsOff(c, whyNeverTogether, "tokens", "pairs")
		c.NoEffect("column-jump", "on", whyNeverTogether, "tokens")
	}
	if cause := keptApartBy(c); cause != "" {
		why := whyNeverTogether
		turnsOff(c, why, cause, "open-on-six", "no-convoy")
		if blockade != NeighbouringPegs || cause == "tokens" && !c.On("teams") {
			turnsOff(c, why, cause, "blockade")
		}
	}
	if blockade == BarAll && c.Int("tokens") == 2 && !c.On("teams") {
		c.ActsAs("blockade", string(BarRivals), whyNoThirdToken, "tokens")
	}
	shares := c.Value("safe") == string(Share)
	if shares && c.Int("room") == 1 {
		c.ActsAs("safe", string(Forbid), whyNoRoomToShare, "room")
	}
	if shares || c.On("teams") || c.Value("enter-capture") == string(CaptureWhenFull) {
		return
	}
	// Only the tokens of one seat ever stand together.
	switch room := c.Int("room"); {
	case room >= c.Int("tokens"):
		c.NoEffect("room", "any", whyRoomNeverFull, "tokens", "safe")
	case room == 2 && blockade == BarAll:
		c.NoEffect("room", "any", whyBlockadeKeepsOut, "blockade", "safe")
	}
}

func remarkOnEntering(c variant.Config) {
	if c.Value("safe") == string(NoSafeCells) && c.Value("enter-capture") == string(CaptureAlways) {
		c.NoEffect("enter-capture", string(CaptureNormally), whyAlwaysCaptures, "safe")
	}
	rule, tokens := MustEnterRule(c.Value("must-enter")), c.Int("tokens")
	if tokens == 1 {
		why := whyNoOtherMove
		turnsOff(c, why, "tokens", "clear-start")
		if rule == EnterFirst || !canBarStart(c, tokens) {
			turnsOff(c, why, "tokens", "must-enter")
		}
	}
	switch {
	case rule != EnterOrLose || c.Value("yard") == "off":
	case !canBarStart(c, tokens):
		c.ActsAs("must-enter", string(EnterFirst), whyStartNeverBarred, "blockade", "room")
	case tokens > 1 && canBarStart(c, tokens-1) && everyRollEnters(c): // in a lock, each seat has a token waiting
		c.MayLock("must-enter", whyStartsBarred, "enter")
	}
}

// canBarStart reports whether a seat's start can be barred by so many tokens of each seat.
func canBarStart(c variant.Config, tokens int) bool {
	return c.Value("room") != "any" ||
		c.Value("blockade") != string(NoBlockades) && (tokens > 1 || c.On("teams")) ||
		c.Value("safe") == string(Forbid) && c.Value("enter-capture") == string(CaptureNormally)
}

func everyRollEnters(c variant.Config) bool {
	enters := func(steps int) bool { return slices.Contains(c.Ints("enter"), steps) }
	if c.Value("bank") != "off" && c.Value("third") != string(NoPenalty) && slices.Contains(c.List("again"), string(OnSix)) {
		return enters(1) && enters(2) && enters(3) && enters(4) && enters(5) // a 6 is only ever played beside one of these
	}
	bySum := c.Int("dice") == 2 && c.Value("enter-sum") != "off"
	for low := 1; low <= 6; low++ {
		for high := low; high <= 6; high++ {
			if !enters(low) && !enters(high) && (!bySum || !enters(low+high)) {
				return false
			}
		}
	}
	return true
}

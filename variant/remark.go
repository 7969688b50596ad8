package variant

import (
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
)

// The codes that say what a [Remark] warns of.
const (
	NoEffect = "no-effect" // an option does nothing in this mix
	ActsAs   = "acts-as"   // an option plays as another of its values does
	MayLock  = "may-lock"  // a game may get stuck; see [Rules.Stuck]
)

// A Remark is a note on a mix of options that is legal, but may not be what its
// user meant. A front end shows it where it would show an [OptionError].
type Remark struct {
	Code string `json:"code"`
	// Keys has the option that the remark is about, then those that cause it.
	// It is empty for a lock that no option is known to cause.
	Keys []string `json:"keys"`
	// Like is a value of that option with which the game would play the same.
	// It is empty if any would, and for a lock.
	Like string `json:"like,omitempty"`
	Text string `json:"text"`
	// Args has that "option" with its value, the "others" as in a rule text,
	// and as "like" the option that it acts as.
	Args Args   `json:"args,omitempty"`
	Why  Reason `json:"why"`
}

// Remarks returns what may mislead in the rules' mix of options, leaving out an
// idle option that the preset itself has. Most remarks are those that the game
// declares through its [Config]. Locks are also looked for, in any game, by
// playing a few at random, so the first call takes some milliseconds.
func (r Rules) Remarks() []Remark {
	if r.e == nil {
		return nil
	}
	name := r.e.name
	preset := name.chosen.current()
	var inPreset []Remark
	if base, err := name.chosen.variant.New(UsePreset(name.chosen.name)); err == nil {
		inPreset = base.e.remarks()
	}
	remarks := slices.DeleteFunc(r.e.remarks(), func(remark Remark) bool {
		if remark.Code == MayLock {
			return false
		}
		key := remark.Keys[0]
		// Such a value asks for nothing, so it cannot disappoint.
		unused := remark.Like == "" && name.config.values[key] == preset.values[key]
		return unused || slices.ContainsFunc(inPreset, func(other Remark) bool { return other.Text == remark.Text })
	})
	if !slices.ContainsFunc(remarks, func(remark Remark) bool { return remark.Code == MayLock }) {
		if position := lockedInPlay(r); position != "" {
			why := reasonOf(Because(ErrStuck, "no seat can ever move from {position}", "case", "position", "position", position))
			remarks = append(remarks, Remark{Code: MayLock, Keys: []string{}, Text: "the game may lock: " + why.Text, Why: why})
		}
	}
	return remarks
}

// InForce returns the value that an option acts as in these rules, for a page
// that explains them. It is "" if the game lacks the option, or it has no effect.
func (r Rules) InForce(key string) string {
	if r.e == nil {
		return ""
	}
	c := r.e.name.config
	for _, remark := range r.e.remarks() {
		switch {
		case remark.Code == MayLock || remark.Keys[0] != key:
		case remark.Code == NoEffect:
			return ""
		default:
			return remark.Like
		}
	}
	return c.values[key]
}

// lockedInPlay returns a position in which a random game got stuck, or "".
var lockedInPlay = PerRules(func(r Rules) string {
	const rollsInAll, rollsInGame = 10_000, 2_000
	for seed, left := uint64(0), rollsInAll; left > 0; seed++ {
		end, rolls := r.Playout(r.Start(), seed, rollsInGame)
		if r.Stuck(end) {
			return end.String()
		}
		left -= max(rolls, 1)
	}
	return ""
})

// remarks builds the game once more, this time listening.
func (e *engine) remarks() []Remark {
	c := e.name.config
	c.remarks = new([]Remark)
	if spec, _ := e.name.chosen.variant.spec(c); spec.Board != nil {
		e.remarkOnShared(c)
	}
	return *c.remarks
}

// repeatsByRule reports whether a rule gives the game's first roll another.
func (d *definition) repeatsByRule(roll dice.Roll) bool {
	var next pending
	s := d.start
	d.afterRollChanges(&s, roll, d.countsOf(&s, roll), &next, nil)
	return next.later || next.then == RollNow
}

// hasOwnRepeats reports whether the option again does not say all that repeats.
func (d *definition) hasOwnRepeats() bool {
	return slices.ContainsFunc(d.outcomes, func(o dice.Outcome) bool { return d.repeatsByRule(o.Roll) })
}

// NoEffect notes, for [Rules.Remarks], that the option key does nothing, because
// of the options others: the game plays as if key had the value off, or if that
// is empty, any value; why is from [NewReason]. Call it from Build.
// Like ActsAs, it does nothing if the game lacks the option, or it has that
// value or a remark already.
func (c Config) NoEffect(key, off string, why error, others ...string) {
	if c.wantsRemark(key, off) {
		c.remark(NoEffect, c.text(key)+" does nothing", off, why, key, others)
	}
}

// ActsAs notes that the option key plays as if it had the value like.
func (c Config) ActsAs(key, like string, why error, others ...string) {
	if c.wantsRemark(key, like) {
		c.remark(ActsAs, c.text(key)+" acts as "+key+"="+like, like, why, key, others)
	}
}

// MayLock notes that with the option key, beside the others, a game may get stuck.
func (c Config) MayLock(key string, why error, others ...string) {
	if c.remarks != nil {
		c.remark(MayLock, c.text(key)+" may lock the game", "", why, key, others)
	}
}

func (c Config) wantsRemark(key, like string) bool {
	return c.remarks != nil && hasKey(c.offered(), key) && c.values[key] != like &&
		!slices.ContainsFunc(*c.remarks, func(r Remark) bool { return r.Code != MayLock && r.Keys[0] == key })
}

func (c Config) remark(code string, text, like string, why error, key string, others []string) {
	keys, causes := []string{key}, []string(nil)
	for _, other := range others {
		if hasKey(c.offered(), other) && !slices.Contains(keys, other) {
			keys, causes = append(keys, other), append(causes, c.text(other))
		}
	}
	if causes != nil {
		text += " with " + strings.Join(causes, " ")
	}
	args := ArgsOf("option", c.text(key), "others", strings.Join(causes, " "))
	if code == ActsAs {
		args = args.with("like", key+"="+like)
	}
	remark := Remark{Code: code, Keys: keys, Like: like, Text: text, Args: args}
	if why != nil {
		remark.Why = reasonOf(why)
		remark.Text += ": " + remark.Why.Text
	}
	*c.remarks = append(*c.remarks, remark)
}

var (
	whyNoSix         = NewReason("no-six", "no die shows 6")
	whySixRepeats    = NewReason("six-repeats", "a 6 repeats anyway")
	whyFirstHomeEnds = NewReason("first-home-ends", "the first token home ends the seat's game")
	whyNoRepeats     = NewReason("no-repeats", "no roll repeats")
	whyNoMoveEarns   = NewReason("no-move-earns", "no move earns a roll")
	whyNoMoveInRun   = NewReason("no-move-in-run", "no token moves during a run")
	whyAllOnRing     = NewReason("all-on-ring", "a token that is not home is always on the ring")
	whyOneToken      = NewReason("one-token", "a seat has only one token")
	whyEveryToken    = NewReason("every-token", "that is every token")
	whyTwoSeats      = NewReason("two-seats", "when one of two seats finishes, both have their ranks")
	whyTwoTeams      = NewReason("two-teams", "when one of two teams finishes, both have their ranks")
)

// remarkOnShared notes what holds of the shared options in any game.
func (d *definition) remarkOnShared(c Config) {
	again := c.List("again")
	dropCause := func(cause cause, why error, others ...string) {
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
	for _, outcome := range d.outcomes {
		for i := range outcome.Roll.Len() {
			sixRepeats = sixRepeats || outcome.Roll.Face(i) == 6 && !d.repeatsByRule(outcome.Roll)
		}
	}
	switch {
	case d.Dice.Low > 6 || d.Dice.High < 6:
		dropCause(againSix, whyNoSix)
	case !sixRepeats:
		dropCause(againSix, whySixRepeats)
	}
	for _, key := range []string{"tokens", "to-win"} {
		if c.Int(key) == 1 && !c.On("teams") {
			dropCause(againGoal, whyFirstHomeEnds, key)
		}
	}
	repeats := d.hasOwnRepeats() || sixRepeats && slices.Contains(again, string(againSix)) || slices.Contains(again, string(againDoubles))
	if !repeats {
		c.NoEffect("third", string(thirdOff), whyNoRepeats, "again")
	}
	switch earns := d.again.capture || d.again.goal; {
	case !repeats && (d.bank != bankAll || !earns):
		c.NoEffect("bank", "off", whyNoRepeats, "again")
	case d.bank == bankAll && !earns:
		c.ActsAs("bank", "on", whyNoMoveEarns, "again")
	}
	switch third := penalty(c.Value("third")); {
	case d.bank != bankOff && (third == thirdLastMoved || third == thirdLastOnRing || third == thirdMoved):
		c.ActsAs("third", string(thirdLoseTurn), whyNoMoveInRun, "bank")
	case third == thirdLastOnRing && allOnRing(d.Board):
		c.ActsAs("third", string(thirdLastMoved), whyAllOnRing)
	case c.Int("tokens") == 1 && third == thirdAll:
		c.ActsAs("third", string(thirdFurthest), whyOneToken, "tokens")
	case c.Int("tokens") == 1 && third == thirdMoved:
		c.ActsAs("third", string(thirdLastMoved), whyOneToken, "tokens")
	}
	if c.Int("to-win") == c.Int("tokens") {
		c.NoEffect("to-win", "all", whyEveryToken, "tokens")
	}
	seats, seatsKey, _ := readSeats(c, d.Board.Seats())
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

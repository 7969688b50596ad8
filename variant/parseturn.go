package variant

import (
	"slices"
	"strings"
)

// readTurn reads the fields that say how far the turn has come.
func (p *stateParser) readTurn() {
	s, t := &p.s, p.t
	for _, key := range []string{"counts", "run", "tries", "late"} {
		p.allow(key, !s.over(), "a game that is not over")
	}
	hasCounts := p.fields["counts"] != ""
	p.allow("again", hasCounts && (p.fields["again"] == "on" || p.fields["again"] == "off"), "counts, and the value on or off")
	p.allow("advanced", hasCounts && t.Combine == CombineOnly, "counts, and rules that combine dice only")
	p.allow("stacked", hasCounts && t.remember&RememberStacks != 0, "counts, and rules that remember stacks")
	p.allow("run", t.countsRuns, "rules that punish a third roll")
	p.allow("tries", t.tries > 1, "rules with more than one try")
	p.allow("late", t.remember&RememberArrivals != 0, "rules that remember arrivals")
	p.allow("memo", t.landers != nil, "a rule that can set it")

	s.memo = p.number("memo", 1<<32-1)
	s.flags |= turnFlags(p.number("run", 2)) * oneRun
	if p.fields["tries"] == "over" {
		s.flags |= triesBits
	} else {
		s.flags |= turnFlags(p.number("tries", uint32(t.tries)-1)) * oneTry
	}
	if p.fields["again"] == "on" {
		s.flags |= earnedRoll
	}
	p.allow("moved", s.Run() > 0 && t.third.marksTokens(), "a run, and a penalty that sends moved tokens back")
	s.moved, s.advanced = p.tokens("moved"), p.tokens("advanced")
	s.setStacked(p.lanes("stacked"))
	if t.third != ThirdMoved && s.moved&(s.moved-1) != 0 {
		p.fault("moved", "only one token can have moved last")
	}
	for _, seat := range p.seats("late") {
		if s.late |= setOf(seat); !t.contested(s, seat) {
			p.fault("late", "%v's start does not hold one token each of two rivals", seat)
		}
	}
	if hasCounts {
		p.readCounts()
	}
}

func (p *stateParser) readCounts() {
	s, t := &p.s, p.t
	if err := s.counts.UnmarshalText([]byte(p.fields["counts"])); err != nil {
		p.fault("counts", "%w", err)
		return
	}
	dice := 0
	for i := range s.counts.Len() {
		c := s.counts.At(i)
		if dice += int(bitIf(c.IsDie())); !t.canGive(c) {
			p.fault("counts", "these rules give no count %v", c)
		}
	}
	if dice > t.Dice.N && t.counters == nil {
		p.fault("counts", "there are more than %v give", t.Dice)
	}
	// A "+" joins the two dice of a roll that is still whole. Without added
	// counts, two dice can be nothing else.
	if t.counters == nil || strings.Contains(p.fields["counts"], "+") {
		s.counts = t.withSum(s.counts)
	}
	if p.faults != nil {
		return
	}
	if forfeit := t.findMoves(s, t.mover(s)); s.legal == 0 {
		p.fault("counts", "no move can spend them: %w", t.whyStuck(s, t.mover(s), forfeit))
	}
}

// canGive reports whether a roll or a bonus could give the count.
func (t *tables) canGive(c Count) bool {
	switch {
	case c.IsBonus():
		return slices.ContainsFunc(t.landers, func(rule *Rule) bool { return rule.Bonus == c.Steps() })
	case t.counters == nil:
		return c.IsDie() && c.Steps() >= t.Dice.Low && c.Steps() <= t.Dice.High
	case t.asksCounts:
		return true // the hook may look at anything
	}
	return slices.Contains(t.counts, CountsOf(c))
}

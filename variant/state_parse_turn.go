package variant

import (
	"slices"
	"strings"

	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// readFacts reads what the rules keep.
func (p *stateParser) readFacts() {
	if p.allow("memo", p.e.landers != nil, "a rule that can set it") {
		p.s.memo = p.number("memo", 1<<32-1)
	}
	for _, field := range p.s.layout.fields() {
		var value uint32
		if field.Max > 0 {
			value = p.number(field.Key, field.most())
		} else {
			for _, seat := range p.seats(field.Key) {
				value |= uint32(setOf(seat))
			}
		}
		p.s.facts |= value << field.shift
	}
}

// readTurn reads the fields that say how far the turn has come, and finds the
// legal moves.
func (p *stateParser) readTurn() {
	for _, f := range turnFields {
		if lacks := f.needs(p); p.allow(f.key, lacks == "", lacks) {
			f.read(p, f.key)
		}
	}
	if p.faults != nil || p.fields["counts"] == "" {
		return
	}
	if forfeit := p.e.findMoves(&p.s); p.s.legal == 0 {
		p.fault("counts", "no move can spend them: %w", p.e.whyNoMove(&p.s, forfeit))
	}
}

func (p *stateParser) readCounts(key string) {
	s, e := &p.s, p.e
	if err := s.counts.UnmarshalText([]byte(p.fields[key])); err != nil {
		p.fault(key, "%w", err)
		return
	}
	dice := 0
	for i := range s.counts.Len() {
		c := s.counts.At(i)
		if dice += int(lanes.Bit(c.IsDie())); !e.canGive(c) {
			p.fault(key, "these rules give no count %v", c)
		}
	}
	asRolled := e.counters == nil && e.throwers == nil
	if dice > e.Dice.N && asRolled {
		p.fault(key, "there are more than %v give", e.Dice)
	}
	// A "+" joins the two dice of a roll that is still whole. Without added
	// counts, two dice can be nothing else.
	s.bothDice = key == "counts" && (asRolled || strings.Contains(p.fields[key], "+")) && e.combines(s.counts)
}

// canGive reports whether a roll or a bonus could give the count.
func (d *definition) canGive(c Count) bool {
	mayBeAny := !c.IsBonus() && (d.throwers != nil || slices.ContainsFunc(d.counters, func(rule *Rule) bool { return rule.Watch == 0 }))
	return mayBeAny || slices.Contains(d.spends, CountsOf(c))
}

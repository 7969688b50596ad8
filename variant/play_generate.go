package variant

import (
	"slices"

	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// This file is the general move generator. It defines every game: the tables
// are only a faster way to its answers.

// generate appends the moves that are legal and meet the duties, the full roll
// aside. It reports whether a strict duty costs the turn.
func (d *definition) generate(moves []Move, s *State, sd *side) (_ []Move, forfeit bool) {
	var duties dutyTally
	first, tokens := len(moves), d.distinct(s, sd.word(s))
	for slot := range uint(maxCounts) {
		spent := s.spends(slot)
		for rest := tokens; rest != 0 && spent.bytes != 0; rest &= rest - 1 {
			var reached placeSet
			for w, more := (way{}), true; more; more = w.next() {
				res, err := d.judge(s, sd, lanes.Lowest(rest), spent, &w)
				switch p := res.path; {
				case err != nil:
					d.tallyRefusal(&duties, s, p)
				case !reached.has(p.move.end()) && leads(p):
					reached.add(p.move.end())
					best, beatsAll := duties.add(d.dutiesMet(s, p))
					if beatsAll {
						moves = moves[:first]
					}
					if best {
						moves = append(moves, p.Move())
					}
				}
			}
		}
	}
	if duties.forfeits(d.strict) {
		return moves[:first], true
	}
	return moves, false
}

// leads reports whether the path's token is the first of those that move as
// one, which gives their one move.
func leads(p Path) bool { return lanes.Lowest(p.tokens()) == p.move.token() }

// spends returns what the moves in one slot of a moveSet spend: a count, or
// after two dice both of them. Equal counts give the same moves, so only the
// first has any.
func (s *State) spends(slot uint) Counts {
	c := s.counts.At(int(slot))
	switch {
	case slot == 2 && s.bothDice:
		return s.counts
	case slot > 0 && c == s.counts.At(int(slot)-1):
		return Counts{}
	}
	return Counts{uint32(c)}
}

// A dutySet has a bit for each duty that a move meets, the first duty highest.
// To narrow by each duty in turn is then to keep the moves with the highest set.
type dutySet uint8

func (d *definition) dutiesMet(s *State, p Path) (met dutySet) {
	for _, rule := range d.duties {
		met = met<<1 | dutySet(lanes.Bit(rule.Duty(d.rules, *s, p) == nil))
	}
	return met
}

// A dutyTally follows the duties that the moves of one state meet.
type dutyTally struct {
	best    dutySet // the highest of a legal move
	met     dutySet // by any legal move
	refused dutySet // by any illegal one
}

// add takes in a legal move, and reports whether it is among the best so far,
// and whether it is better than all before it.
func (t *dutyTally) add(met dutySet) (best, beatsAll bool) {
	best, beatsAll = met >= t.best, met > t.best
	t.best, t.met = max(t.best, met), t.met|met
	return best, beatsAll
}

func (d *definition) tallyRefusal(t *dutyTally, s *State, p Path) {
	if d.strict != 0 && p.Len() > 0 && s.checkOneDie(p) == nil {
		t.refused |= d.dutiesMet(s, p)
	}
}

func (t *dutyTally) forfeits(strict dutySet) bool { return t.refused&^t.met&strict != 0 }

// foreseenSpends returns what a move may spend, as far as an empty board shows.
func (d *definition) foreseenSpends() (all []Counts) {
	add := func(spent Counts) {
		if spent.bytes != 0 && !slices.ContainsFunc(all, func(c Counts) bool { return c.steps() == spent.steps() && c.asOne() == spent.asOne() }) {
			all = append(all, spent)
		}
	}
	for _, s := range d.beforeRolls() {
		for _, outcome := range d.outcomes {
			th := d.throwOf(&s, outcome.Roll)
			after := State{counts: th.counts, bothDice: th.bothDice}
			for slot := range uint(maxCounts) {
				add(after.spends(slot))
			}
		}
	}
	for _, rule := range d.landers {
		add(CountsOf(countOf(bonusKind, rule.Bonus)))
	}
	return all
}

package variant

import (
	"slices"

	"github.com/homeward-go/homeward/board"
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

// distinct returns the first of each group of tokens that nothing tells apart.
func (d *definition) distinct(s *State, tokens uint64) uint8 {
	first := lanes.First(tokens, d.tokens) & d.allTokens
	if uint64(s.moved|s.advanced)|s.stacked() == 0 {
		return first
	}
	for rest := d.allTokens &^ first; rest != 0; rest &= rest - 1 {
		if token := lanes.Lowest(rest); d.twin(s, tokens, token) == token {
			first |= 1 << (token & 7)
		}
	}
	return first
}

// twin returns the first token that nothing tells from the given one.
func (d *definition) twin(s *State, tokens uint64, token uint) uint {
	alike := lanes.Equal(tokens, lanes.At(tokens, token)) & lanes.Equal(s.stacked(), lanes.At(s.stacked(), token))
	// A bit stays if the token's own is the same.
	alike &^= s.advanced ^ -(s.advanced >> (token & 7) & 1)
	if d.third == ThirdMoved { // otherwise the next move replaces the mark
		alike &^= s.moved ^ -(s.moved >> (token & 7) & 1)
	}
	return lanes.Lowest(alike)
}

// Combining says whether one move may spend both of two dice.
type Combining uint8

// The ways of combining.
const (
	CombineOff  Combining = iota // two dice on one token are two moves
	CombineOn                    // a token may also advance by their sum, without landing in between
	CombineOnly                  // the sum is the only way to advance one token by both
)

// combines reports whether one move could spend all the counts of a roll.
func (d *definition) combines(counts Counts) bool {
	return d.Dice.N == 2 && counts.Len() == 2 && counts.spendable() && (d.Combine != CombineOff || d.enter>>uint(counts.steps())&1 != 0)
}

// markAdvance notes tokens that have advanced by a die while another is unspent.
func (s *State) markAdvance(m Move, tokens uint8) {
	switch {
	case !s.counts.hasDice():
		s.advanced = 0
	case m.From() != board.Yard && m.Counts().hasDice():
		s.advanced |= tokens
	}
}

// checkOneDie refuses a second die to a token that has advanced under CombineOnly.
func (s *State) checkOneDie(p Path) error {
	if s.advanced&p.tokens() != 0 && p.move.Counts().hasDice() {
		return ErrOneDie
	}
	return nil
}

// lookAhead bounds the search for a full roll. The built-in games need a few
// thousand moves at worst; a rule that earns bonuses without end needs the bound.
const lookAhead = 1 << 14

// mustSpendAll reports whether only moves that let every die be spent are
// wanted. Spec.FullRoll asks for that only where it leaves a move.
func (d *definition) mustSpendAll(s *State, severalMoves bool) bool {
	return s.counts.bytes > 0xff && (s.wholeRoll || d.FullRoll && severalMoves)
}

// keepFullRolls puts first the moves after which every die can still be spent,
// and returns how many moves remain legal.
func (e *engine) keepFullRolls(moves []Move, s *State) int {
	if !e.mustSpendAll(s, len(moves) > 1) {
		return len(moves)
	}
	trial, full := *s, 0
	trial.traced = 0xff
	for _, m := range moves {
		if budget := lookAhead; e.spendsAll(&trial, m, &budget) {
			moves[full], full = m, full+1
		}
	}
	if full == 0 && !s.wholeRoll {
		return len(moves)
	}
	return full
}

// spendsAll reports whether every die can be spent, starting with one move.
func (e *engine) spendsAll(s *State, m Move, budget *int) bool {
	if !s.counts.less(m.Counts()).hasDice() {
		return true
	}
	if *budget--; *budget < 0 {
		return false
	}
	next := *s
	if e.play(&next, m, nil) {
		return true // finishing counts as spending all
	}
	if e.findDutifulMoves(&next); next.legal == 0 || next.counts.bytes <= 0xff {
		return next.legal != 0
	}
	for _, m := range e.appendDutifulMoves(e.moveBuffer(), &next) {
		if e.spendsAll(&next, m, budget) {
			return true
		}
	}
	return false
}

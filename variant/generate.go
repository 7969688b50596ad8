package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// This file is the general move generator. It defines every game: the tables
// are only a faster way to its answers.

// A moveSet has a bit for each pair of a token and what it spends: a byte for
// each slot of State.spends, and in it a bit for each token.
type moveSet uint32

// tokens returns those that have a pair in the set.
func (set moveSet) tokens() uint8 { return uint8(set | set>>8 | set>>16 | set>>24) }

// A moveIndex is the position of a bit in a moveSet.
type moveIndex = uint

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

// moveAt returns the move of an index as it sets out.
func (s *State) moveAt(sd *side, i moveIndex) Move {
	from := s.lane(sd.base+i%8) & lanes.None
	return newMove(sd.seat, i%8, from, from, s.spends(i/8))
}

// pairs returns some tokens with all that they might spend. After a roll that
// gives no count, they have the first slot.
func (s *State) pairs(tokens uint8) moveSet {
	set := moveSet(tokens)
	for slot := uint(1); slot < maxCounts; slot++ {
		if s.spends(slot).bytes != 0 {
			set |= moveSet(tokens) << (8 * slot)
		}
	}
	return set
}

// judgeAll yields a verdict on each way of a move from setOut, and then on each
// way of some offers to the same token and count. It leaves out a legal way
// that ends where an earlier one does.
func (e *engine) judgeAll(s *State, sd *side, m Move, offers offerSet, yield func(verdict) bool) bool {
	if !e.judgeWays(s, sd, m, yield) {
		return false
	}
	for offers &= e.tokenOffers; offers != 0; offers &= offers - 1 {
		o := &e.offers[lanes.Lowest(offers)]
		for picks := e.picks(s, sd, o, m.Counts()); picks != 0; picks &= picks - 1 {
			if !e.judgeWays(s, sd, m.offering(o, picks), yield) {
				return false
			}
		}
	}
	return true
}

func (e *engine) judgeWays(s *State, sd *side, m Move, yield func(verdict) bool) bool {
	var w way
	var reached Places
	for more := true; more; more = w.next() {
		v := e.judge(s, sd, m, &w)
		if v.err == errNotOffered || v.err == nil && reached.has(v.path.move.end()) { //nolint:errorlint // it is never wrapped
			continue
		}
		if v.err == nil {
			reached.add(v.path.move.end())
		}
		if !yield(v) {
			return false
		}
	}
	if w.tried == maxWays {
		e.fault("one token and count have more than 4096 ways")
	}
	return true
}

// generate finds the pairs that have a legal move which meets the duties, the
// full roll aside. It reports whether a strict duty costs the turn.
func (e *engine) generate(s *State) (forfeit bool) {
	var duties dutyTally
	sd := e.mover(s)
	s.clearMoves()
	for rest := s.pairs(e.distinct(s, sd.word(s))); rest != 0; rest &= rest - 1 {
		if e.duties == nil && s.several != 0 && !e.mustSpendAll(s) {
			s.several |= rest // one legal move is enough, until they are listed
			break
		}
		if n, _ := e.judgePair(s, sd, lanes.Lowest(rest), allOffers, &duties); n > 0 {
			s.several |= rest & -rest
		}
	}
	return e.conclude(s, &duties)
}

// judgePair returns how many moves of a pair are among the best so far, though it
// may stop at two, and the last of them. If they beat those in s, it drops those.
func (e *engine) judgePair(s *State, sd *side, i moveIndex, offers offerSet, duties *dutyTally) (n int, last Path) {
	e.judgeAll(s, sd, s.moveAt(sd, i), offers, func(v verdict) bool {
		if v.err != nil {
			e.tallyRefusal(duties, s, v.path)
		} else if leads(v.path) {
			best, beatsAll := duties.add(e.dutiesMet(s, v.path))
			if beatsAll {
				s.legal, s.several, n = 0, 0, 0
			}
			if best {
				n, last = n+1, v.path
			}
		}
		return e.duties != nil || n < 2 && last.move.offerID() == 0
	})
	return n, last
}

// conclude ends the search for moves, and reports whether a strict duty costs the turn.
func (d *definition) conclude(s *State, duties *dutyTally) (forfeit bool) {
	if duties.forfeits(d.strict) {
		s.clearMoves()
		return true
	}
	if s.several != 0 {
		s.duties, s.relist, s.traced = duties.best, true, s.traced|s.several.tokens()
	}
	return false
}

// eachOfPair yields the legal moves of a pair in State.several.
func (e *engine) eachOfPair(s *State, sd *side, i moveIndex, offers offerSet, yield func(m Move, optional bool) bool) bool {
	return e.judgeAll(s, sd, s.moveAt(sd, i), offers, func(v verdict) bool {
		if v.err != nil || !leads(v.path) || s.duties != 0 && e.dutiesMet(s, v.path) < s.duties || s.fullOnly && !e.leavesFullRoll(s, v.path.Move()) {
			return true
		}
		return yield(v.path.Move(), v.optional)
	})
}

// eachMove yields every legal move of a state whose moves have been found.
func (e *engine) eachMove(s *State, yield func(Move) bool) {
	some, allOptional := false, true
	each := func(m Move, optional bool) bool {
		some, allOptional = true, allOptional && optional
		return yield(m)
	}
	if e.eachTokenMove(s, each) && (!e.tokenless || e.eachTokenless(s, each)) && some && (e.mayDecline || allOptional) {
		yield(noPath(e.mover(s).seat).move.offering(&decline, 1))
	}
}

// leads reports whether the path's token is the first of those that move as
// one, which gives their one move.
func leads(p Path) bool { return lanes.Lowest(p.tokens()) == p.move.token() }

// A dutySet has a bit for each duty that a move meets, the first duty highest.
// To narrow by each duty in turn is then to keep the moves with the highest set.
type dutySet uint8

func (d *definition) dutiesMet(s *State, p Path) (met dutySet) {
	if p.move.Counts().bytes == 0 {
		return 0
	}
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
	if d.third == thirdMoved { // otherwise the next move replaces the mark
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

// checkOneDie refuses a second die to a token that has advanced under
// CombineOnly, or by the first part of a split.
func (s *State) checkOneDie(p Path) error {
	if s.advanced&p.tokens() != 0 && p.move.Counts().hasDice() {
		return ErrOneDie
	}
	return nil
}

// lookAhead bounds the search for a full roll. The built-in games need a few
// thousand moves at worst; a rule that earns bonuses without end needs the bound.
const lookAhead = 1 << 14

// mustSpendAll reports whether moves that let every die be spent come first.
func (d *definition) mustSpendAll(s *State) bool {
	return s.counts.bytes > 0xff && (s.wholeRoll || d.FullRoll)
}

// keepFullRolls narrows the legal moves to those after which every die can still
// be spent. Spec.FullRoll asks for that only where it leaves a move. The pairs in
// full are known to pass, and only those in open are tried.
func (e *engine) keepFullRolls(s *State, full, open moveSet) {
	for ; open != 0; open &= open - 1 {
		if !e.eachOfIndex(s, lanes.Lowest(open), func(m Move, _ bool) bool { return !e.leavesFullRoll(s, m) }) {
			full |= open & -open
		}
	}
	if full == 0 && !s.wholeRoll {
		return
	}
	s.legal, s.several = s.legal&full, s.several&full
	if s.relist, s.fullOnly = s.several != 0, s.several != 0; !s.relist {
		s.duties = 0
	}
}

// leavesFullRoll is not inlined, as in a closure its budget would go to the heap.
//
//go:noinline
func (e *engine) leavesFullRoll(s *State, m Move) bool {
	budget := lookAhead
	return e.spendsAll(s, m, &budget)
}

// spendsAll reports whether every die can be spent, starting with one move.
func (e *engine) spendsAll(s *State, m Move, budget *int) bool {
	if !s.counts.less(m.Counts()).hasDice() {
		return true
	}
	if *budget--; *budget < 0 {
		return false
	}
	var then pending
	next := *s
	// Finishing counts as spending all, and nothing is known past a roll.
	if e.play(&next, m, &then, nil); then.finished || then.then >= RollNow {
		return then.finished || then.then == RollNow
	}
	e.give(&next, then.bonuses, "", nil)
	if e.findDutifulMoves(&next); !next.hasMoves() || next.counts.bytes <= 0xff {
		return next.hasMoves()
	}
	return !e.eachTokenMove(&next, func(m Move, _ bool) bool { return !e.spendsAll(&next, m, budget) })
}

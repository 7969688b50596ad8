package ai

import (
	"cmp"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

const (
	agentCounts = 4               // the most unspent counts
	agentSpends = agentCounts + 1 // any one of them, or both dice
	agentSteps  = 63              // the most that an offer picks
	agentMemo   = 32              // bits
	agentRuns   = 2
	agentTries  = 3
)

// An Encoding puts a game in the terms of a learning agent: moves as numbers
// from a range of fixed size, and states as lists of numbers of fixed length.
// Both are the same in every release, since trained weights depend on them.
//
// It is safe for concurrent use. Its methods allocate nothing, as long as the
// slice that they append to has room.
//
// Tokens go by their index. To spare an agent from learning that their order
// does not matter, play from [variant.Rules.Canonical] states.
type Encoding struct {
	rules  variant.Rules
	seats  []board.Seat
	arms   int
	places int // the yard too
	faces  int
	ways   int // that one token and count may have
	facts  []variant.Fact
	offers []variant.Offer
}

// memo is the fact that an observation has bit by bit.
var memo = variant.Fact{Key: "memo"}

// NewEncoding returns the encoding of a game. The rules must not be zero.
func NewEncoding(r variant.Rules) *Encoding {
	b := r.Board()
	return &Encoding{
		rules: r, seats: r.Seats(), arms: b.Seats(), places: b.Places() + 1, faces: r.Dice().High, ways: r.Ways(), offers: r.Offers(),
		facts: slices.DeleteFunc(r.Facts(), func(f variant.Fact) bool { return f.Key == memo.Key }),
	}
}

// Actions returns the number of actions. They come in blocks of five for each of
// a seat's tokens. Action 5×token + i spends count i of [variant.State.Counts] on
// the token, or no count if there is none, and 5×token + 4 spends both dice on it.
//
// There is a block for each of [variant.Rules.Ways]. Where a token and a count
// have several legal moves, the one to the lowest place is in the first block,
// the next in the second, and so on.
//
// Each of [variant.Rules.Offers] follows. One that picks a token has those blocks
// again for each further pick: 1 to 63 steps, or each token of each other seat,
// clockwise from the mover. One that picks a seat has an action for each other
// seat, clockwise from the turn, and one that picks nothing has one.
func (e *Encoding) Actions() int {
	n := e.tokenActions()
	for _, o := range e.offers {
		n += e.offerActions(o)
	}
	return n
}

func (e *Encoding) tokenActions() int { return e.ways * agentSpends * e.rules.Tokens() }

func (e *Encoding) offerActions(o variant.Offer) int {
	others, block := len(e.seats)-1, e.tokenActions()
	return [...]int{
		variant.PickNothing: 1, variant.PickSeat: others, variant.PickToken: block,
		variant.PickSteps: agentSteps * block, variant.PickRival: others * e.rules.Tokens() * block,
	}[o.Pick()]
}

// A moveList has room for the moves of any likely state.
type moveList [256]variant.Move

// Action returns the action that stands for a legal move.
func (e *Encoding) Action(s variant.State, m variant.Move) int {
	if e.ways == 1 {
		return e.action(s, m, nil)
	}
	var room moveList
	return e.action(s, m, e.rules.AppendMoves(room[:0], s))
}

func (e *Encoding) action(s variant.State, m variant.Move, legal []variant.Move) int {
	if m.Offer() == "" {
		return e.inBlocks(s, m, legal)
	}
	first := e.tokenActions()
	for _, o := range e.offers {
		if o.Name() == m.Offer() {
			break
		}
		first += e.offerActions(o)
	}
	after := func(from, to board.Seat) int {
		return (slices.Index(e.seats, to) - slices.Index(e.seats, from) - 1 + len(e.seats)) % len(e.seats)
	}
	pick := max(m.PickedSteps()-1, 0)
	switch seat, token := m.Target(); {
	case token >= 0:
		pick = after(m.Seat(), seat)*e.rules.Tokens() + token
	case seat != board.NoSeat:
		pick = after(s.Turn(), seat)
	}
	if m.Token() < 0 {
		return first + pick
	}
	return first + pick*e.tokenActions() + e.inBlocks(s, m, legal)
}

func (e *Encoding) inBlocks(s variant.State, m variant.Move, legal []variant.Move) int {
	spend := agentCounts
	if spent := m.Counts(); spent.Len() < 2 {
		// Of equal counts, the first.
		for i, counts := agentCounts-1, s.Counts(); i >= 0; i-- {
			if counts.At(i) == spent.At(0) {
				spend = i
			}
		}
	}
	way := 0
	for _, other := range legal {
		if other.Token() == m.Token() && other.To() < m.To() && other.Counts() == m.Counts() && samePick(other, m) {
			way++
		}
	}
	return agentSpends*(way*e.rules.Tokens()+m.Token()) + spend
}

func samePick(a, b variant.Move) bool {
	seatA, tokenA := a.Target()
	seatB, tokenB := b.Target()
	return a.Offer() == b.Offer() && a.PickedSteps() == b.PickedSteps() && seatA == seatB && tokenA == tokenB
}

// Move returns the move that an action stands for, and whether it is legal.
func (e *Encoding) Move(s variant.State, action int) (m variant.Move, legal bool) {
	var room moveList
	moves := e.appendMoves(room[:0], s)
	for _, m := range moves {
		if e.action(s, m, moves) == action {
			return m, true
		}
	}
	return variant.Move{}, false
}

// AppendMask appends to dst, for each action, whether it is legal. Each legal
// move has one action. None is legal except in phase Moving, nor in another
// game's state.
func (e *Encoding) AppendMask(dst []bool, s variant.State) []bool {
	dst, mask := agentExtend(dst, e.Actions())
	var room moveList
	moves := e.appendMoves(room[:0], s)
	for _, m := range moves {
		if action := e.action(s, m, moves); action < len(mask) {
			mask[action] = true
		}
	}
	return dst
}

func (e *Encoding) appendMoves(dst []variant.Move, s variant.State) []variant.Move {
	if !e.rules.Holds(s) {
		return dst
	}
	return e.rules.AppendMoves(dst, s)
}

// Features returns the length of an observation.
func (e *Encoding) Features() int {
	tokens := e.rules.Tokens()
	n := len(e.seats)*(tokens*e.places+e.arms+4) + agentCounts*(e.faces+3) + 2*tokens + agentRuns + 1 + agentTries + agentMemo
	for _, f := range e.facts {
		if n++; f.Max == 0 {
			n += len(e.seats) - 1
		}
	}
	return n
}

// AppendObservation appends to dst what a seat sees of s, as numbers from 0 to
// 1. To choose an action, observe from the side of s.Mover(). A seat that is
// not in play sees only zeros, and so does any in another game's state. In order, there are:
//
//   - for each seat, clockwise from the observer: for each token, its place,
//     one-hot from the yard on; how many arms away the seat is, one-hot; and
//     whether it is on turn, is the mover, has a rank, and has won;
//   - for each of four unspent or kept counts: its steps, one-hot from 1 to the
//     highest face; its steps over 64, or for a count that goes back, 1 less
//     that; whether it is a die; whether it is a bonus;
//   - for each of the mover's tokens, how far along its route it stood in a
//     stack at the roll, if the rules remember that; and whether it is at
//     stake in the run;
//   - whether the run is 1, and whether it is 2; whether the roll has earned
//     another; the tries used, one-hot from 1 to 3;
//   - 32 bits of the fact called memo, if there is one, from the lowest;
//   - for each other of [variant.Rules.Facts]: a number over its Max, or whether a set
//     holds each seat, clockwise from the observer.
func (e *Encoding) AppendObservation(dst []float32, s variant.State, seat board.Seat) []float32 {
	dst, features := agentExtend(dst, e.Features())
	first := slices.Index(e.seats, seat)
	if first < 0 || !e.rules.Holds(s) {
		return dst
	}
	w := featureWriter{rest: features}
	for i := range e.seats {
		other := e.seats[(first+i)%len(e.seats)]
		for token := range e.rules.Tokens() {
			w.oneHot(int(s.Place(other, token)-board.Yard), e.places)
		}
		w.oneHot((int(other-seat)+e.arms)%e.arms, e.arms)
		w.flag(other == s.Turn())
		w.flag(other == s.Mover())
		w.flag(s.Rank(other) != 0)
		w.flag(s.Won(other))
	}
	counts := cmp.Or(s.Counts(), s.Kept())
	for i := range agentCounts {
		c := counts.At(i)
		w.oneHot(c.Steps()-1, e.faces)
		w.share((c.Steps()+64)%64, 64)
		w.flag(c.IsDie())
		w.flag(c.IsBonus())
	}
	for token := range e.rules.Tokens() {
		w.share(int(s.StackedAt(token)-board.Yard), e.places)
		w.flag(s.AtStake(token))
	}
	w.oneHot(s.Run()-1, agentRuns)
	w.flag(s.RollsAgain())
	w.oneHot(s.Tries()-1, agentTries)
	for bit := range agentMemo {
		w.flag(s.Facts().Get(memo)>>bit&1 != 0)
	}
	for _, f := range e.facts {
		if f.Max > 0 {
			w.share(s.Facts().Get(f), f.Max)
			continue
		}
		for i := range e.seats {
			w.flag(s.Facts().Has(f, e.seats[(first+i)%len(e.seats)]))
		}
	}
	return dst
}

// agentExtend appends n zeros to dst, and also returns them alone.
func agentExtend[T any](dst []T, n int) (all, added []T) {
	all = slices.Grow(dst, n)[:len(dst)+n]
	added = all[len(dst):]
	clear(added)
	return all, added
}

// A featureWriter writes features in order, over zeros.
type featureWriter struct{ rest []float32 }

// oneHot writes n features, of which none is set if i is out of range.
func (w *featureWriter) oneHot(i, n int) {
	if 0 <= i && i < n {
		w.rest[i] = 1
	}
	w.rest = w.rest[n:]
}

func (w *featureWriter) flag(set bool) {
	if set {
		w.rest[0] = 1
	}
	w.rest = w.rest[1:]
}

func (w *featureWriter) share(part, whole int) {
	w.rest[0] = float32(part) / float32(whole)
	w.rest = w.rest[1:]
}

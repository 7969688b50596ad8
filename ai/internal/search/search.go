// Package search looks ahead through rolls and moves. It averages over the
// dice, and lets each seat choose what is best for itself, which works for any
// number of seats and for rolls that earn another.
package search

import (
	"context"
	"errors"
	"sync"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// Chances holds a chance for each seat.
type Chances = [board.MaxSeats]float64

// An Evaluator judges a position in phase Rolling.
type Evaluator func(variant.State) Chances

const (
	// Under a rule that earns bonuses without end, a roll has too many ways
	// to be played. Beyond these limits it is judged where it stands.
	deepestInRoll = 24
	widestInRoll  = 1 << 14
)

// A Search values the positions that follow from one root. It is not safe for
// concurrent use.
type Search struct {
	// Narrow makes a seat choose its move by the evaluator alone, so that
	// only one way to play each roll is followed deeper.
	Narrow bool
	// Exact makes it stop after just so many rolls. Otherwise a seat that has
	// kept counts gets one roll more to spend them, since an evaluator knows
	// little of what they can do.
	Exact bool
	// Limit, unless it is 0, is the work after which the search is cut short.
	Limit int

	rules               variant.Rules
	evaluate            Evaluator
	dice                dice.Set
	usual               []dice.Outcome // of those dice
	outcomes            []dice.Outcome // a stack of the lists of any other dice
	race                Race
	ctx                 context.Context
	err                 error
	work, perEvaluation int
	moves               []variant.Move // a stack of the lists being tried
	cache               cache
}

var errLimit = errors.New("the search has done all the work that it may")

var pool = sync.Pool{New: func() any { return new(Search) }}

// Open starts a search from a root. Close it afterwards.
func Open(ctx context.Context, r variant.Rules, root variant.State, evaluate Evaluator) *Search {
	x := pool.Get().(*Search)
	if x.dice != r.Dice() {
		x.dice, x.usual = r.Dice(), r.Dice().Outcomes()
	}
	x.ctx, x.rules, x.evaluate, x.race = ctx, r, evaluate, RaceAt(r, root)
	x.Narrow, x.Exact, x.Limit, x.err, x.work, x.moves = false, false, 0, nil, 0, x.moves[:0]
	x.outcomes, x.perEvaluation = x.outcomes[:0], EvaluationWork(r)
	x.cache.clear()
	return x
}

// Close frees the search for other use.
func (x *Search) Close() {
	x.ctx, x.rules, x.evaluate = nil, variant.Rules{}, nil
	pool.Put(x)
}

// Err returns why the search was cut short. Values found since are worthless.
func (x *Search) Err() error { return x.err }

// Work returns how much the search has done. It stands for time where a result
// must not depend on the clock. With a network, a unit takes about a tenth of
// a microsecond in any game.
func (x *Search) Work() int { return x.work }

// visitWork is the work of making a position and looking it up.
const visitWork = 2

// EvaluationWork returns the work of a network's judging one position.
func EvaluationWork(r variant.Rules) int {
	seats := 0
	for seat := range board.Seat(board.MaxSeats) {
		if r.TokensOf(seat) != 0 {
			seats++
		}
	}
	return seats * (6 + min(r.Tokens(), 5))
}

// Value returns the chances in s, looking through the rest of the roll in
// progress and then through so many more rolls.
func (x *Search) Value(s variant.State, rolls int) Chances {
	_, value := x.Best(s, rolls)
	return value
}

// Best is Value that also returns the position after the best way to play the
// roll in progress, or one that differs only in the order of tokens.
func (x *Search) Best(s variant.State, rolls int) (variant.State, Chances) {
	if x.Narrow && rolls > 0 && s.Phase() == variant.Moving {
		s, _ = x.Best(s, 0)
	}
	nodes := 0
	return x.visit(s, rolls, 0, &nodes)
}

// Play returns the position after the best way to play the roll in progress. It
// judges nothing if there is no choice.
func (x *Search) Play(s variant.State) variant.State {
	for played := 0; s.Phase() == variant.Moving && played < deepestInRoll; played++ {
		if x.moves = x.rules.AppendMoves(x.moves[:0], s); len(x.moves) > 1 {
			s, _ = x.Best(s, 0)
			break
		}
		s = x.rules.Move(s, x.moves[0], nil)
	}
	return s
}

func (x *Search) visit(s variant.State, rolls, played int, nodes *int) (variant.State, Chances) {
	x.work += visitWork
	if result, over := x.race.Result(s); over {
		return s, result
	}
	if x.err != nil {
		return s, Chances{}
	}
	moving := s.Phase() == variant.Moving
	if moving && played == 0 {
		return x.choose(s, rolls, played, nodes)
	}
	key, _ := x.rules.Key(s)
	if e, _ := x.cache.find(key, int16(rolls)); e != nil {
		return e.end, e.value
	}
	var value Chances
	end := s
	switch {
	case moving:
		end, value = x.choose(s, rolls, played, nodes)
	case rolls < 0 || rolls == 0 && (x.Exact || s.Kept().Len() == 0):
		value = x.judge(s)
	default:
		value = x.average(s, rolls)
	}
	x.cache.add(entry{key: key, rolls: int16(rolls), value: value, end: end})
	return end, value
}

func (x *Search) judge(s variant.State) Chances {
	value := x.evaluate(s)
	x.work += x.perEvaluation
	if x.err = Expired(x.ctx); x.Limit != 0 && x.work > x.Limit {
		x.err = errLimit
	}
	return value
}

func (x *Search) average(s variant.State, rolls int) (mean Chances) {
	outcomes, first := x.usual, len(x.outcomes)
	if set := x.rules.DiceAt(s); set != x.dice {
		x.outcomes = set.AppendOutcomes(x.outcomes)
		outcomes = x.outcomes[first:]
	}
	for _, o := range outcomes {
		for seat, chance := range x.Value(x.rules.Roll(s, o.Roll, nil), rolls-1) {
			// The conversion forbids a fused multiply-add, which would
			// round differently from one processor to another.
			mean[seat] += float64(o.Chance * chance)
		}
	}
	x.outcomes = x.outcomes[:first]
	return mean
}

func (x *Search) choose(s variant.State, rolls, played int, nodes *int) (end variant.State, best Chances) {
	if *nodes++; played >= deepestInRoll || *nodes > widestInRoll {
		return s, x.judge(s)
	}
	first, seat := len(x.moves), s.Turn()
	x.moves = x.rules.AppendMoves(x.moves, s)
	for i, last := first, len(x.moves); i < last; i++ {
		after, value := x.visit(x.rules.Move(s, x.moves[i], nil), rolls, played+1, nodes)
		if i == first || value[seat] > best[seat] {
			end, best = after, value
		}
	}
	x.moves = x.moves[:first]
	return end, best
}

package ai

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// An Analyst judges positions, moves and whole games. The zero Analyst is ready
// to use, and quick enough to call between a player's clicks, once it has adapted
// to the rules as [Expert] does. Its methods return the context's error if that
// ends first, and refuse another game's state.
type Analyst struct {
	// Evaluator judges positions. Nil means [Expert]. With a [Solution], the
	// analysis is exact.
	Evaluator Evaluator
	// Depth is as for [Expectimax], but zero means 1.
	Depth int
}

// Chances returns each seat's chance of winning, in a position of any phase. A
// game that is [variant.Rules.Stuck] counts as ended on score.
func (a Analyst) Chances(ctx context.Context, r variant.Rules, s variant.State) (Chances, error) {
	if err := a.check(ctx, r, s); err != nil {
		return Chances{}, err
	}
	return a.start(ctx, r).chances(s)
}

// An analysis is an Analyst at work on one game. Its evaluator is fetched once,
// so that all its figures come from the same one, however far that has adapted.
type analysis struct {
	ctx      context.Context
	rules    variant.Rules
	evaluate search.Evaluator
	rolls    int // to look at after the one being played
}

func (a Analyst) start(ctx context.Context, r variant.Rules) analysis {
	if a.Evaluator == nil {
		a.Evaluator = Expert{}
	}
	// A game that is over needs no evaluator, and so no time to adapt one.
	bound := sync.OnceValue(func() search.Evaluator { return bind(ctx, r, a.Evaluator) })
	return analysis{ctx, r, func(s variant.State) search.Chances { return bound()(s) }, max(a.Depth-1, 0)}
}

func (a analysis) chances(s variant.State) (Chances, error) {
	if a.rules.Stuck(s) {
		s = a.rules.EndOnScore(s, nil)
	}
	if won, ok := winners(s); ok {
		return won, nil
	}
	return a.placeChances(s, s)
}

// placeChances returns the chances in s of taking the best rank that was left in
// an earlier position.
func (a analysis) placeChances(earlier, s variant.State) (Chances, error) {
	if a.rules.Stuck(s) {
		s = a.rules.EndOnScore(s, nil)
	}
	x := search.Open(a.ctx, a.rules, earlier, a.evaluate)
	defer x.Close()
	chances := Chances(x.Value(s, a.rolls))
	if err := cmp.Or(x.Err(), chances.check(s)); err != nil {
		return Chances{}, err
	}
	return chances, nil
}

func (c Chances) check(s variant.State) error {
	if slices.ContainsFunc(c[:], math.IsNaN) {
		return fmt.Errorf("ai: the evaluator cannot judge %v; a Solution knows only the game that it solved", s)
	}
	return nil
}

// A RankedMove is a legal move and what it is worth.
type RankedMove struct {
	Move variant.Move `json:"move"`
	// Chances holds the chances after the move. In a game that plays on after
	// a seat has won, they are of taking the best rank that is left.
	Chances Chances `json:"chances"`
	// Loss is the chance that the seat gives up against the best move.
	Loss float64 `json:"loss"`
}

// Rank returns the legal moves, best first. There are none unless the phase is
// Moving.
func (a Analyst) Rank(ctx context.Context, r variant.Rules, s variant.State) ([]RankedMove, error) {
	if err := a.check(ctx, r, s); err != nil {
		return nil, err
	}
	return a.start(ctx, r).rank(s)
}

func (a analysis) rank(s variant.State) ([]RankedMove, error) {
	r := a.rules
	x := search.Open(a.ctx, r, s, a.evaluate)
	defer x.Close()
	var ranked []RankedMove
	for _, m := range r.AppendMoves(nil, s) {
		ranked = append(ranked, RankedMove{Move: m, Chances: x.Value(r.Move(s, m, nil), a.rolls)})
	}
	if x.Err() != nil {
		return nil, x.Err()
	}
	for _, m := range ranked {
		if err := m.Chances.check(s); err != nil {
			return nil, err
		}
	}
	seat := s.Turn()
	slices.SortStableFunc(ranked, func(a, b RankedMove) int { return cmp.Compare(b.Chances[seat], a.Chances[seat]) })
	for i := range ranked {
		ranked[i].Loss = ranked[0].Chances[seat] - ranked[i].Chances[seat]
	}
	return ranked, nil
}

func (a Analyst) check(ctx context.Context, r variant.Rules, s variant.State) error {
	return cmp.Or(checkState(r, s), checkRange("depth", a.Depth, maxDepth), checkEvaluator(a.Evaluator), search.Expired(ctx))
}

// winners gives 1 to the seats that have won, though others may be playing on.
func winners(s variant.State) (won Chances, ok bool) {
	for seat := range won {
		if s.Rank(board.Seat(seat)) == 1 {
			won[seat], ok = 1, true
		}
	}
	return won, ok
}

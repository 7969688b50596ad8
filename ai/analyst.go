package ai

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// An Analyst judges positions, moves and whole games. The zero Analyst is ready
// to use, and quick enough to call between a player's clicks. Its methods return
// the context's error if that ends first, and refuse another game's state.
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
	return a.chances(ctx, r, s)
}

func (a Analyst) chances(ctx context.Context, r variant.Rules, s variant.State) (Chances, error) {
	if r.Stuck(s) {
		s = r.EndOnScore(s, nil)
	}
	if won, ok := winners(s); ok {
		return won, nil
	}
	x := a.open(ctx, r, s)
	defer x.Close()
	// Counts that are kept belong to the roll being played.
	chances := Chances(x.Value(s, max(a.rolls(), min(s.Kept().Len(), 1))))
	if x.Err() != nil {
		return Chances{}, x.Err()
	}
	if err := chances.check(s); err != nil {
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
	x := a.open(ctx, r, s)
	defer x.Close()
	var ranked []RankedMove
	for _, m := range r.AppendMoves(nil, s) {
		ranked = append(ranked, RankedMove{Move: m, Chances: x.Value(r.Move(s, m, nil), a.rolls())})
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

func (a Analyst) open(ctx context.Context, r variant.Rules, s variant.State) *search.Search {
	if a.Evaluator == nil {
		a.Evaluator = Expert{}
	}
	return openSearch(ctx, r, s, a.Evaluator)
}

// rolls returns how many rolls to look at after the one being played.
func (a Analyst) rolls() int { return max(a.Depth-1, 0) }

// winners gives 1 to the seats that have won, though others may be playing on.
func winners(s variant.State) (won Chances, ok bool) {
	for seat := range won {
		if s.Rank(board.Seat(seat)) == 1 {
			won[seat], ok = 1, true
		}
	}
	return won, ok
}

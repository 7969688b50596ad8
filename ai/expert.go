package ai

import (
	"cmp"
	"context"
	"slices"

	"github.com/homeward-go/homeward/variant"
)

// Expert is the strongest bot: a small neural network, trained by playing
// itself, under a shallow search of the moves that look best.
type Expert struct {
	// Depth is how many rolls it looks at, counting the one being played,
	// from 1 to 16. Zero means 3 with one die, and 2 with more.
	Depth int
}

// After each depth, Expert drops the moves that trail the best by more than a
// margin of winning chance, and all but the best few.
const (
	margin     = 0.01
	candidates = 3
)

// Choose returns the best move of the deepest search that it finished.
func (b Expert) Choose(ctx context.Context, t Turn) (variant.Move, error) {
	if err := cmp.Or(t.check(), checkRange("depth", b.Depth, maxDepth)); err != nil {
		return variant.Move{}, err
	}
	if len(t.Moves) == 1 {
		return t.Moves[0], nil
	}
	x := openSearch(ctx, t.Rules, t.State, b)
	defer x.Close()
	x.Narrow = true
	depth := 3
	if len(x.Outcomes()) > 8 {
		depth = 2
	}
	type candidate struct {
		move   variant.Move
		chance float64
	}
	list := make([]candidate, len(t.Moves))
	for i, m := range t.Moves {
		list[i].move = m
	}
	for rolls := 0; rolls < cmp.Or(b.Depth, depth) && len(list) > 1; rolls++ {
		for i := range list {
			list[i].chance = x.Value(t.Rules.Move(t.State, list[i].move, nil), rolls)[t.State.Turn()]
		}
		if x.Err() != nil && rolls > 0 {
			break
		}
		slices.SortStableFunc(list, func(a, b candidate) int { return cmp.Compare(b.chance, a.chance) })
		for len(list) > candidates || list[len(list)-1].chance < list[0].chance-margin {
			list = list[:len(list)-1]
		}
	}
	return list[0].move, nil
}

// Evaluate returns the network's estimate, with no search.
func (Expert) Evaluate(r variant.Rules, s variant.State) Chances {
	return expertNetworks().Evaluate(r, s)
}

// String returns the bot's text.
func (b Expert) String() string { return "expert" + optionText("depth", b.Depth) }

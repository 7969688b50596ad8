package ai

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/variant"
)

// Expert is the strongest bot: a small neural network, trained by playing
// itself, under a shallow search of the moves that look best. A game that no
// network fits, since it is won in another way, it first learns as [Heuristic]
// does, with a network's advice.
type Expert struct {
	// Depth is how many rolls it looks at, counting the one being played,
	// from 1 to 16. Zero suits the dice: 3 with one die, and 2 with two.
	Depth int
	// Weights are from a [Trainer] or [LoadWeights]. Nil means the built-in ones.
	Weights *Weights
}

// A focus keeps a search within about a millisecond. After each depth it drops
// the moves that trail the best by more than a margin of winning chance, and all
// but the best few.
type focus struct {
	depth, moves int
	margin       float64
}

// focusFor suits dice with so many outcomes.
func focusFor(outcomes int) focus {
	switch {
	case outcomes <= 8:
		return focus{depth: 3, moves: 3, margin: 0.015}
	case outcomes <= 24:
		return focus{depth: 2, moves: 2, margin: 0.005}
	}
	return focus{depth: 1, moves: 2, margin: 0.005}
}

type candidate struct {
	move   variant.Move
	chance float64
}

// narrow sorts the candidates, best first, and returns those worth a closer look.
func (f focus) narrow(list []candidate) []candidate {
	slices.SortStableFunc(list, func(a, b candidate) int { return cmp.Compare(b.chance, a.chance) })
	// Equal chances are nearly always the same moves in another order.
	list = slices.CompactFunc(list, func(a, b candidate) bool { return a.chance == b.chance })
	for len(list) > f.moves || list[len(list)-1].chance < list[0].chance-f.margin {
		list = list[:len(list)-1]
	}
	return list
}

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
	f := focusFor(len(x.Outcomes()))
	list := make([]candidate, len(t.Moves))
	for i, m := range t.Moves {
		list[i].move = m
	}
	for rolls := 0; rolls < cmp.Or(b.Depth, f.depth) && len(list) > 1; rolls++ {
		for i := range list {
			list[i].chance = x.Value(t.Rules.Move(t.State, list[i].move, nil), rolls)[t.State.Turn()]
		}
		if x.Err() != nil && rolls > 0 {
			break
		}
		list = f.narrow(list)
	}
	return list[0].move, nil
}

// Evaluate returns the network's estimate, with no search.
func (b Expert) Evaluate(r variant.Rules, s variant.State) Chances {
	return b.Weights.Evaluate(r, s)
}

// String returns the bot's text. [Parse] refuses it if the bot has its own weights.
func (b Expert) String() string { return "expert" + optionText("depth", b.Depth) + b.weightsText() }

// weightsText tells weights apart by their checksum.
func (b Expert) weightsText() string {
	if b.Weights.empty() {
		return ""
	}
	return fmt.Sprintf(" weights=%08x", b.Weights.checksum)
}

package ai

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/variant"
)

// Expert is the strongest bot: a small neural network, trained by playing
// itself, under a shallow search of the moves that look best.
//
// Each preset has a network of its own. To any other rules it first adapts the
// nearest network, by playing itself for a second or two, once for each set of
// rules. Under a deadline it spends half of its time on that, moves with what it
// knows, and goes on at its next move. In WebAssembly it does the same with no
// deadline, a quarter of a second at a time.
type Expert struct {
	// Depth is how many rolls it looks at, counting the one being played,
	// from 1 to 16. With zero it looks as far as a few milliseconds of work allow.
	Depth int
	// Weights are from a [Trainer] or [LoadWeights]. Nil means the built-in ones.
	Weights *Weights
}

const (
	// After each depth, the search keeps only so many moves, and drops those that
	// trail the best by more than so many times the network's error.
	keptMoves, errorMargin = 4, 3
	// moveWork is the work that a move may take, in the units of Search.Work.
	moveWork = 60_000
)

type candidate struct {
	move   variant.Move
	chance float64
}

// narrow sorts the candidates, best first, and returns those worth a closer look.
func narrow(list []candidate, margin float64) []candidate {
	slices.SortStableFunc(list, func(a, b candidate) int { return cmp.Compare(b.chance, a.chance) })
	// Equal chances are nearly always the same moves in another order.
	list = slices.CompactFunc(list, func(a, b candidate) bool { return a.chance == b.chance })
	for len(list) > keptMoves || list[len(list)-1].chance < list[0].chance-margin {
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
	fit := b.Weights.fit(ctx, t.Rules)
	x := search.Open(ctx, t.Rules, t.State, fit.Evaluate)
	defer x.Close()
	x.Narrow = true
	list := make([]candidate, len(t.Moves))
	for i, m := range t.Moves {
		list[i].move = m
	}
	// Each roll multiplies the work by about the number of outcomes.
	growth := len(t.Rules.DiceAt(t.State).Outcomes())
	for rolls := 0; rolls < cmp.Or(b.Depth, maxDepth) && len(list) > 1; rolls++ {
		before := x.Work()
		for i := range list {
			list[i].chance = x.Value(t.Rules.Move(t.State, list[i].move, nil), rolls)[t.State.Turn()]
			if x.Err() != nil && rolls > 0 {
				// The likeliest moves came first, so those that were finished will do.
				return narrow(list[:max(i, 1)], 0)[0].move, nil
			}
		}
		perMove := (x.Work() - before) / len(list)
		if list = narrow(list, errorMargin*fit.Error); b.Depth > 0 {
			continue
		}
		if x.Limit = moveWork; x.Work()+2*perMove*growth > moveWork {
			break // there is no room to compare even two
		}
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

package ai

import (
	"cmp"
	"context"
	"fmt"

	"github.com/homeward-go/homeward/variant"
)

const (
	defaultDepth = 2
	maxDepth     = 16
)

// Expectimax is the bot that tries every roll and every move to a fixed depth.
// It averages over the dice, and expects each seat to do what is best for itself.
type Expectimax struct {
	// Depth is how many rolls it looks at, counting the one being played,
	// from 1 to 16. Zero means 2. Each more takes about ten times as long
	// with one die, and some hundred times with two.
	Depth int
	// Evaluator judges the positions at that depth. Nil means [Heuristic].
	Evaluator Evaluator
}

// Choose searches one roll deeper at a time, and returns the best move of the
// deepest search that it finished.
func (b Expectimax) Choose(ctx context.Context, t Turn) (variant.Move, error) {
	if err := cmp.Or(t.check(), checkRange("depth", b.Depth, maxDepth), checkEvaluator(b.Evaluator)); err != nil {
		return variant.Move{}, err
	}
	best := t.Moves[0]
	if len(t.Moves) == 1 {
		return best, nil
	}
	x := openSearch(ctx, t.Rules, t.State, b.evaluator())
	defer x.Close()
	for rolls := range cmp.Or(b.Depth, defaultDepth) {
		choice, most := best, 0.0
		for i, m := range t.Moves {
			chance := x.Value(t.Rules.Move(t.State, m, nil), rolls)[t.State.Turn()]
			if x.Err() != nil {
				return best, nil
			}
			if i == 0 || chance > most {
				choice, most = m, chance
			}
			if rolls == 0 {
				best = choice
			}
		}
		best = choice
	}
	return best, nil
}

func (b Expectimax) evaluator() Evaluator {
	if b.Evaluator == nil {
		return Heuristic{}
	}
	return b.Evaluator
}

// String returns the bot's text. [Parse] refuses it if the evaluator is not
// one that it knows.
func (b Expectimax) String() string {
	text := "expectimax" + optionText("depth", b.Depth)
	switch e := b.evaluator().(type) {
	case Heuristic:
		return text
	case Expert:
		return text + " evaluator=expert" + e.weightsText()
	case Rollout:
		return text + " evaluator=rollout" + optionText("playouts", e.Playouts)
	default:
		return fmt.Sprintf("%s evaluator=%T", text, e)
	}
}

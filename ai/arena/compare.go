package arena

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/ai"
)

// A Comparison asks whether a match's first entrant is better than a baseline.
// Each game is played twice, against the same rivals on the same seats and
// dice: once by the first entrant, and once by the baseline in its place. What
// the two games have in common then drops out of the difference.
type Comparison struct {
	Baseline Entrant
	// Judge measures the luck of each roll after a pair of games has parted, so
	// that it can be taken out. Nil means [ai.Expert]. A poor judge takes out
	// less, but cannot bias the result.
	Judge ai.Evaluator
	// KeepLuck does without a judge, which is asked about every roll that could
	// have come, and so may take longer than quick bots do.
	KeepLuck bool
	// Test, if set, ends the match as soon as there is a [Verdict].
	Test Test
}

// judge returns nil if the luck is to stay in.
func (c *Comparison) judge() ai.Evaluator {
	switch {
	case c.KeepLuck:
		return nil
	case c.Judge == nil:
		return ai.Expert{}
	}
	return c.Judge
}

func (c *Comparison) check(ctx context.Context, m *Match) error {
	if c == nil {
		return nil
	}
	faults := []error{c.Test.check()}
	if c.Baseline.Bot == nil {
		faults = append(faults, errors.New("the baseline has no bot"))
	}
	if c.Judge != nil && !c.KeepLuck {
		if _, err := (ai.Analyst{Evaluator: c.Judge}).Chances(context.WithoutCancel(ctx), m.Rules, m.Rules.Start()); err != nil {
			faults = append(faults, fmt.Errorf("the judge of luck: %w", err))
		}
	}
	return errors.Join(faults...)
}

// withBaseline returns the match in which the baseline plays for the first entrant.
func (m *Match) withBaseline() *Match {
	other := *m
	other.Entrants = slices.Concat([]Entrant{m.Compare.Baseline}, m.Entrants[1:])
	return &other
}

// pair adds the baseline's game to the first entrant's, which is played.
func (g *game) pair(ctx context.Context, sides []side) (completed bool) {
	other := newGame(g.withBaseline(), sides, g.number)
	if !other.play(ctx) {
		return false
	}
	luck := 0.0
	if !g.Compare.KeepLuck {
		shared := 0
		for shared < min(len(g.history), len(other.history)) && g.history[shared] == other.history[shared] {
			shared++
		}
		luck = g.luck(ctx, shared) - other.luck(ctx, shared)
	}
	g.result.Paired = &Paired{Baseline: &other.result}
	g.result.Paired.count(g.result.Scores[0].Wins-other.result.Scores[0].Wins, luck)
	g.outcome.Baseline, g.outcome.Luck = &other.outcome, float64(g.result.Paired.Luck)/luckUnits
	return ctx.Err() == nil
}

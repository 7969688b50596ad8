package ludo

import (
	"errors"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// ErrHopToGoal refuses a move on a pegboard that would hop into the goal.
var ErrHopToGoal = variant.NewReason("hop-to-goal", "that hole is taken, and a peg may not hop into the goal")

func addPegboard(c variant.Config, spec *variant.Spec) error {
	if BlockadeRule(c.Value("blockade")) != NeighbouringPegs {
		return nil
	}
	hop := variant.Obstacle{
		Shape: variant.Single, Of: variant.Own | variant.Partner, Effect: variant.Slips,
		At: func(_ board.Cell, info board.CellInfo) bool { return info.Kind != board.Parking },
	}
	blockade := variant.Obstacle{Shape: variant.Neighbours, Of: variant.Everyone, Effect: variant.Bars, At: canBar, Reason: ErrBlockade}
	spec.Rules = append(spec.Rules, variant.Rule{Obstacles: []variant.Obstacle{hop, blockade}, Allow: noHopToGoal})
	return errors.Join(
		c.Needs("blockade", "room", "any"),
		c.Needs("blockade", "safe", string(NoSafeCells), string(Forbid), string(Slip)),
	)
}

func noHopToGoal(r variant.Rules, _ variant.State, p variant.Path) error {
	if p.Last().Motion == variant.Slip && r.Board().Home(p.To()) {
		return ErrHopToGoal
	}
	return nil
}

func needsNoPegboard(c variant.Config, key string) error {
	return c.Needs(key, "blockade", string(NoBlockades), string(BarAll), string(BarRivals))
}

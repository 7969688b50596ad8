package ludo

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A BlockadeRule says what bars the way, and to whom.
type BlockadeRule string

// The values for [Blockade].
const (
	NoBlockades BlockadeRule = "off"
	BarAll      BlockadeRule = "all"    // two tokens of a seat on one cell bar every token
	BarRivals   BlockadeRule = "rivals" // they bar only its rivals
	// NeighbouringPegs is for boards with one hole for each cell. A token hops
	// over its own seat's, and two on neighbouring places bar every token. It
	// needs Room(AnyRoom), and safe cells that are not shared.
	NeighbouringPegs BlockadeRule = "pegboard"
)

// Blockade sets what bars a token from passing, landing or entering.
func Blockade(rule BlockadeRule) Option { return set("blockade", rule) }

// ErrBlockade refuses a move that a blockade bars. The variant.Reason in the
// refusal has the blockade's cell.
var ErrBlockade = variant.NewReason("blockade", "a blockade is in the way")

var blockadeSetting = variant.Setting{
	Key: "blockade", Title: "Blockades", Group: variant.GroupBlocking, Kind: variant.Choice, Values: variant.Values(NoBlockades, BarAll, BarRivals, NeighbouringPegs), Default: string(BarAll),
	Help: "Whom two tokens on one cell bar; on a pegboard, two on neighbouring cells bar all.",
	ValueHelp: map[string]string{
		"off":      "Nothing bars the way.",
		"all":      "Two tokens of a seat on one cell bar every token.",
		"rivals":   "Two tokens of a seat on one cell bar its rivals.",
		"pegboard": "A token hops over its own seat's, and two on neighbouring cells bar every token.",
	},
}

func addBlockade(c variant.Config, spec *variant.Spec) error {
	rule := BlockadeRule(c.Value("blockade"))
	if rule != BarAll && rule != BarRivals {
		return nil
	}
	blockade := variant.Obstacle{Shape: variant.Stack, Of: variant.Everyone, Effect: variant.Bars, At: canBar, Reason: ErrBlockade}
	if rule == BarRivals {
		blockade.Of = variant.Rivals
	}
	if EnterCaptureRule(c.Value("enter-capture")) == CaptureWhenFull {
		blockade.Spares = func(p variant.Path, _ variant.Leg) bool { return p.Captures() != 0 }
	}
	addObstacles(spec, blockade)
	return nil
}

// canBar reports whether tokens on a cell can be part of a blockade.
func canBar(_ board.Cell, info board.CellInfo) bool {
	return info.Kind == board.Ring || info.Kind == board.Column
}

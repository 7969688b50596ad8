package ludo

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A SafeRule says what happens to a token that would land on a safe cell
// where a rival stands.
type SafeRule string

// The values for [Safe].
const (
	NoSafeCells SafeRule = "off"
	Forbid      SafeRule = "forbid" // the move is illegal
	Share       SafeRule = "share"  // both stand there
	Slip        SafeRule = "slip"   // it goes on to the next place, and lands there as usual
)

// Safe sets what landing on a rival on a safe cell does.
func Safe(rule SafeRule) Option { return set("safe", rule) }

// ErrSafeCell refuses a move onto a safe cell that a rival holds. The
// variant.Reason in the refusal has the cell.
var ErrSafeCell = variant.NewReason("safe-cell", "a rival stands on that safe cell")

var safeSetting = variant.Setting{
	Key: "safe", Title: "Safe cells", Group: variant.GroupCapturing, Kind: variant.Choice, Values: variant.Values(NoSafeCells, Forbid, Share, Slip), Default: string(Slip),
	Help: "Whether a token may not land on a rival on a safe cell, shares it, or slips past.",
	ValueHelp: map[string]string{
		"off":    "No cell is safe.",
		"forbid": "No token may land on a rival on a safe cell.",
		"share":  "Rivals stand together on a safe cell.",
		"slip":   "A token slips on past a rival on a safe cell.",
	},
}

// addSafe has nothing to add for Share, which is what the engine does unasked.
func addSafe(c variant.Config, spec *variant.Spec) error {
	guarded := variant.Obstacle{
		Shape: variant.Single, Of: variant.Rivals,
		At: func(_ board.Cell, info board.CellInfo) bool { return info.Safe },
	}
	if EnterCaptureRule(c.Value("enter-capture")) != CaptureNormally {
		guarded.Spares = func(_ variant.Path, leg variant.Leg) bool { return leg.Motion == variant.Enter }
	}
	switch SafeRule(c.Value("safe")) {
	case NoSafeCells:
		for cell := range board.Cell(len(spec.Board.Cells)) {
			spec.Board.Cells[cell].Safe = false
		}
	case Slip:
		guarded.Effect = variant.Slips
		addObstacles(spec, guarded)
	case Forbid:
		guarded.Effect, guarded.Reason = variant.Refuses, ErrSafeCell
		addObstacles(spec, guarded)
	}
	return nil
}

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
	entersNormally := EnterCaptureRule(c.Value("enter-capture")) == CaptureNormally
	protects := func(r variant.Rules, s variant.State, p variant.Path, leg variant.Leg) bool {
		if leg.Motion == variant.Enter && !entersNormally {
			return false
		}
		return r.Board().Info(p.Seat(), leg.To).Safe && r.Meets(s, p, leg.To)&r.RivalsOf(p.Seat()) != 0
	}
	switch SafeRule(c.Value("safe")) {
	case NoSafeCells:
		for cell := range board.Cell(len(spec.Board.Cells)) {
			spec.Board.Cells[cell].Safe = false
		}
	case Slip:
		steer := func(r variant.Rules, s variant.State, p variant.Path) variant.Path {
			if protects(r, s, p, p.Last()) {
				return p.Then(variant.Slip, p.To()+1)
			}
			return p
		}
		spec.Rules = append(spec.Rules, variant.Rule{Steer: steer, Watch: variant.WatchSafe})
	case Forbid:
		heldAt := reasonsByCell(ErrSafeCell, spec.Board)
		allow := func(r variant.Rules, s variant.State, p variant.Path) error {
			for i := range p.Len() {
				if leg := p.Leg(i); leg.Lands && protects(r, s, p, leg) {
					return heldAt[r.Board().Cell(p.Seat(), leg.To)]
				}
			}
			return nil
		}
		spec.Rules = append(spec.Rules, variant.Rule{Allow: allow, Watch: variant.WatchSafe})
	}
	return nil
}

package ludo

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// ColumnJump sets whether a token may pass another of its seat in its column.
// To forbid that needs blockades other than [NeighbouringPegs].
func ColumnJump(on bool) Option { return set("column-jump", on) }

// ErrColumnJump refuses a move that would pass a token in the column.
var ErrColumnJump = variant.NewReason("column-jump", "a token may not pass another in its column")

var columnJumpSetting = variant.Setting{
	Key: "column-jump", Title: "Pass in the column", Group: variant.GroupFinishing, Kind: variant.Switch, Default: "on",
	Help:      "A token may pass another of its seat in its column.",
	ValueHelp: map[string]string{"off": "A token may not pass another of its seat in its column."},
}

func addColumnJump(c variant.Config, spec *variant.Spec) error {
	if c.On("column-jump") {
		return nil
	}
	spec.Rules = append(spec.Rules, variant.Rule{Allow: noColumnJump})
	return needsNoPegboard(c, "column-jump")
}

func noColumnJump(r variant.Rules, s variant.State, p variant.Path) error {
	for place := range p.Passed() {
		kind := r.Board().Info(p.Seat(), place).Kind
		if (kind == board.Column || kind == board.Parking) && r.Finds(s, p, place, variant.Single, variant.Own) != 0 {
			return ErrColumnJump
		}
	}
	return nil
}

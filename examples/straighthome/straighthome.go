// Package straighthome adds an option to Ludo, as a package of your own would:
// a token that captures goes straight home, as in Nigerian Ludo. Importing it
// makes texts such as "ludo/classic straight-home=always" known to variant.Parse.
package straighthome

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

// When returns the option straight-home with the given value.
var When = ludo.RegisterOption(variant.Setting{
	Key: "straight-home", Title: "Straight home", Group: variant.GroupCapturing,
	Kind: variant.Choice, Values: []string{"off", "always", "advancing"}, Default: "off",
	Help: "Whether a token that captures goes straight home.",
	ValueHelp: map[string]string{
		"always":    "A token that captures goes straight home.",
		"advancing": "A token that captures goes straight home, unless it has just left the yard.",
	},
}, apply)

func apply(c variant.Config, spec *variant.Spec) error {
	goal, always := spec.Board.Last(), c.Value("straight-home") == "always"
	if spec.Board.Info(board.Red, goal).Kind != board.Goal {
		return c.Refuse([]string{"straight-home", "board"}, "needs-goal", "straight-home needs a board with a goal")
	}
	land := func(_ variant.Rules, _ variant.State, p variant.Path, l variant.Landing) variant.Landing {
		if p.Captures() != 0 && p.To() != goal && (always || p.From() != board.Yard) {
			l.Next, l.To = variant.Jump, goal
		}
		return l
	}
	spec.Rules = append(spec.Rules, variant.Rule{Land: land})
	return nil
}

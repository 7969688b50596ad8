package ludo

import (
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// FlipDoubles sets whether doubles also give their two opposite faces once the
// yard is empty, so that 3+3 gives 3, 3, 4 and 4.
func FlipDoubles(on bool) Option { return set("flip-doubles", on) }

var flipDoublesSetting = variant.Setting{
	Key: "flip-doubles", Title: "Doubles move four times", Group: variant.GroupDice, Kind: variant.Switch, Default: "off",
	Help: "With the yard empty, doubles also give their two opposite faces.",
}

func addFlipDoubles(c variant.Config, spec *variant.Spec) error {
	if c.On("flip-doubles") {
		spec.Rules = append(spec.Rules, variant.Rule{Counts: flipDoubles})
	}
	return nil
}

func flipDoubles(_ variant.Rules, s variant.State, roll dice.Roll, counts variant.Counts) variant.Counts {
	if !roll.Doubles() || s.Waiting(s.Mover()) {
		return counts
	}
	opposite := variant.Extra(7 - roll.Face(0))
	return counts.With(opposite).With(opposite)
}

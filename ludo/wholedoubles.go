package ludo

import (
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// WholeDoubles sets whether the four counts of [FlipDoubles] must all be
// spent, or else none is.
func WholeDoubles(on bool) Option { return set("whole-doubles", on) }

var wholeDoublesSetting = variant.Setting{
	Key: "whole-doubles", Title: "All four moves or none", Group: variant.GroupDice, Kind: variant.Switch, Default: "off",
	Help: "If the four moves of doubles cannot all be played, none is.",
}

func addWholeDoubles(c variant.Config, spec *variant.Spec) error {
	if c.On("whole-doubles") && c.On("flip-doubles") {
		spec.Rules = append(spec.Rules, variant.Rule{AfterRoll: wholeDoubles})
	}
	return nil
}

func wholeDoubles(_ variant.Rules, _ variant.State, _ dice.Roll, counts variant.Counts) variant.Change {
	return variant.Change{Whole: counts.Len() == 4}
}

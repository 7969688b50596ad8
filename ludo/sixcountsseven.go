package ludo

import (
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// SixCountsSeven sets whether a 6 counts 7 once the yard is empty.
func SixCountsSeven(on bool) Option { return set("six-counts-seven", on) }

var sixCountsSevenSetting = variant.Setting{
	Key: "six-counts-seven", Title: "Six counts seven", Group: variant.GroupDice, Kind: variant.Switch, Default: "off",
	Help: "With the yard empty, a 6 counts 7.",
}

func addSixCountsSeven(c variant.Config, spec *variant.Spec) error {
	if c.On("six-counts-seven") {
		spec.Rules = append(spec.Rules, variant.Rule{Counts: sixCountsSeven})
	}
	return nil
}

func sixCountsSeven(_ variant.Rules, s variant.State, _ dice.Roll, counts variant.Counts) variant.Counts {
	if s.Waiting(s.Mover()) {
		return counts
	}
	var raised variant.Counts
	for i := range counts.Len() {
		count := counts.At(i)
		if count == variant.Die(6) {
			count = variant.Die(7)
		}
		raised = raised.With(count)
	}
	return raised
}

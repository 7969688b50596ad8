package ludo

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// EnterSum sets whether two dice may enter a token by their sum.
func EnterSum(on bool) Option { return set("enter-sum", on) }

var errEnterSum = variant.Because(variant.ErrCannotEnter, "it takes one die to leave the yard, not the sum of two", "case", "sum")

var enterSumSetting = variant.Setting{
	Key: "enter-sum", Title: "Enter by the sum", Group: variant.GroupEntering, Kind: variant.Switch, Default: "on",
	Help:      "Two dice may bring a token out by their sum.",
	ValueHelp: map[string]string{"off": "Only a single die brings a token out, not the sum of two."},
}

// addEnterSum refuses the step, and not the finished move: a strict duty to
// enter must not count the sum as a way in that is barred.
func addEnterSum(c variant.Config, spec *variant.Spec) error {
	if !c.On("enter-sum") {
		spec.Rules = append(spec.Rules, variant.Rule{Step: enterAlone})
	}
	return nil
}

func enterAlone(_ variant.Rules, _ variant.State, p variant.Path, _ int, next variant.Places) (variant.Places, error) {
	if p.From() == board.Yard && p.Move().Counts().Len() > 1 {
		return next, errEnterSum
	}
	return next, nil
}

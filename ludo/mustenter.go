package ludo

import (
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/stock"
)

// A MustEnterRule says whether entering a token is a duty.
type MustEnterRule string

// The values for [MustEnter].
const (
	NeedNotEnter MustEnterRule = "off"
	EnterFirst   MustEnterRule = "on"     // a seat that can enter a token must
	EnterOrLose  MustEnterRule = "strict" // and if its dice could but the start is barred, it loses the turn
)

// MustEnter sets whether entering a token is a duty.
func MustEnter(rule MustEnterRule) Option { return set("must-enter", rule) }

// ErrMustEnter refuses any other move while a token can enter.
var ErrMustEnter = stock.ErrMustEnter

var mustEnterSetting = variant.Setting{
	Key: "must-enter", Title: "Must enter", Group: variant.GroupEntering, Kind: variant.Choice, Values: variant.Values(NeedNotEnter, EnterFirst, EnterOrLose), Default: string(EnterOrLose),
	Help: "A token must enter when it can; if strict, a barred start loses the turn.",
	ValueHelp: map[string]string{
		"off":    "Entering is a choice.",
		"on":     "A seat that can enter a token must.",
		"strict": "A seat whose roll could enter a token must enter it, and loses the turn if the start is barred.",
	},
}

func addMustEnter(c variant.Config, spec *variant.Spec) error {
	if rule := MustEnterRule(c.Value("must-enter")); rule != NeedNotEnter {
		duty := stock.MustEnter()
		duty.Strict = rule == EnterOrLose
		spec.Rules = append(spec.Rules, duty)
	}
	return nil
}

package ludo

import "github.com/homeward-go/homeward/variant"

// OpenOnSix sets whether a 6 must move a token that shares its cell with
// another of its seat.
func OpenOnSix(on bool) Option { return set("open-on-six", on) }

// ErrOpenOnSix refuses any other move while a 6 can open a blockade.
var ErrOpenOnSix = variant.NewReason("open-on-six", "a 6 must open a blockade")

var openOnSixSetting = variant.Setting{
	Key: "open-on-six", Title: "Six opens a blockade", Group: variant.GroupBlocking, Kind: variant.Switch, Default: "off",
	Help: "A 6 must move a token out of the seat's own blockade.",
}

func addOpenOnSix(c variant.Config, spec *variant.Spec) error {
	if c.On("open-on-six") {
		spec.Rules = append(spec.Rules, variant.Rule{Duty: openOnSix})
	}
	return nil
}

func openOnSix(r variant.Rules, s variant.State, p variant.Path) error {
	spent := p.Move().Counts()
	// The die that showed 6 may count 7.
	bySix := spent == variant.CountsOf(variant.Die(6)) || spent == variant.CountsOf(variant.Die(7))
	if !bySix || p.Move().Offer() != asPair.Name() && r.Finds(s, p, p.From(), variant.Single, variant.Own) == 0 {
		return ErrOpenOnSix
	}
	return nil
}

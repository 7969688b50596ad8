package ludo

import "github.com/homeward-go/homeward/variant"

// MustCapture sets whether a seat that can capture must.
func MustCapture(on bool) Option { return set("must-capture", on) }

// ErrMustCapture refuses any other move while one can capture.
var ErrMustCapture = variant.NewReason("must-capture", "a capture must be made")

var mustCaptureSetting = variant.Setting{
	Key: "must-capture", Title: "Must capture", Group: variant.GroupCapturing, Kind: variant.Switch, Default: "off",
	Help: "A seat that can capture must.",
}

func addMustCapture(c variant.Config, spec *variant.Spec) error {
	if c.On("must-capture") {
		spec.Rules = append(spec.Rules, variant.Rule{Duty: mustCapture})
	}
	return nil
}

func mustCapture(_ variant.Rules, _ variant.State, p variant.Path) error {
	if p.Captures() == 0 {
		return ErrMustCapture
	}
	return nil
}

package ludo

import "github.com/homeward-go/homeward/variant"

// ClearStart sets whether a token must move off the start while another waits
// in the yard.
func ClearStart(on bool) Option { return set("clear-start", on) }

// ErrClearStart refuses any other move while the start can be cleared.
var ErrClearStart = variant.NewReason("clear-start", "the start must be cleared first")

var clearStartSetting = variant.Setting{
	Key: "clear-start", Title: "Clear the start", Group: variant.GroupEntering, Kind: variant.Switch, Default: "off",
	Help: "While a token waits in the yard, one on the start must move off it.",
}

func addClearStart(c variant.Config, spec *variant.Spec) error {
	if c.On("clear-start") {
		spec.Rules = append(spec.Rules, variant.Rule{Duty: clearStart})
	}
	return nil
}

func clearStart(_ variant.Rules, s variant.State, p variant.Path) error {
	if p.From() != 0 || !s.Waiting(p.Seat()) {
		return ErrClearStart
	}
	return nil
}

package ludo

import "github.com/homeward-go/homeward/variant"

// NoConvoy sets whether two tokens that shared a cell when the dice were rolled
// are barred from coming together on another in that roll.
func NoConvoy(on bool) Option { return set("no-convoy", on) }

// ErrConvoy refuses a move that would carry a blockade forward.
var ErrConvoy = variant.NewReason("convoy", "tokens that stood together may not move on together")

var noConvoySetting = variant.Setting{
	Key: "no-convoy", Title: "No moving blockades", Group: variant.GroupBlocking, Kind: variant.Switch, Default: "off",
	Help: "Two tokens that stood together may not come together again in the same roll.",
}

func addNoConvoy(c variant.Config, spec *variant.Spec) error {
	if c.On("no-convoy") {
		addObstacles(spec, variant.Obstacle{Shape: variant.Mate, Of: variant.Own, Effect: variant.Refuses, At: canBar, Reason: ErrConvoy})
	}
	return nil
}

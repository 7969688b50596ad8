package aeroplane

import (
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/stock"
)

// Join sets whether a seat's planes on one ring or column cell move as one.
func Join(on bool) Option { return set("join", on) }

var joinSetting = variant.Setting{
	Key: "join", Title: "Stacks fly together", Group: variant.GroupBlocking, Kind: variant.Switch, Default: "off",
	Help: "A seat's planes on one cell move as one, and share their fate.",
}

func addJoin(c variant.Config, spec *variant.Spec) {
	if c.On("join") {
		spec.Rules = append(spec.Rules, stock.Join())
	}
}

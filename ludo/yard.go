package ludo

import (
	"errors"

	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/stock"
)

// Yard sets whether tokens begin in the yard. Without it they begin on place 0,
// and a capture or a penalty sends them back there. That needs Safe(Share),
// Room(AnyRoom) and Blockade(NoBlockades).
func Yard(on bool) Option { return set("yard", on) }

var yardSetting = variant.Setting{
	Key: "yard", Title: "Yard", Group: variant.GroupEntering, Kind: variant.Switch, Default: "on",
	Help:      "Tokens begin in the yard, and go back there.",
	ValueHelp: map[string]string{"off": "Tokens begin on their start, and a capture sends them back there."},
}

func addYard(c variant.Config, spec *variant.Spec) error {
	if c.On("yard") {
		return nil
	}
	spec.Rules = append(spec.Rules, stock.NoYard())
	return errors.Join(
		c.Needs("yard", "safe", string(Share)),
		c.Needs("yard", "room", "any"),
		c.Needs("yard", "blockade", string(NoBlockades)),
	)
}

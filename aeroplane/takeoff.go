package aeroplane

import (
	"github.com/homeward-go/homeward/internal/option"
	"github.com/homeward-go/homeward/variant"
)

// TakeOff sets the faces that may put a plane from the hangar on place 0.
func TakeOff(faces ...int) Option { return Option(option.Set("takeoff", faces...)) }

var takeOffSetting = variant.Setting{
	Key: "takeoff", Title: "Take off on", Kind: variant.List, Values: option.Faces(), Words: map[string]string{"even": "2,4,6"}, Default: "6",
	Help: "The faces on which a plane may take off.",
	ValueHelp: map[string]string{
		"even": "2, 4 or 6.",
	},
}

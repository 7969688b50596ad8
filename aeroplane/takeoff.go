package aeroplane

import "github.com/homeward-go/homeward/variant"

// TakeOff sets the faces that may put a plane from the hangar on place 0.
func TakeOff(faces ...int) Option { return set("takeoff", faces...) }

var takeOffSetting = variant.Setting{
	Key: "takeoff", Title: "Take off on", Group: variant.GroupEntering, Kind: variant.List, Values: variant.Values(1, 2, 3, 4, 5, 6), Words: map[string]string{"even": "2,4,6"}, Default: "6",
	Help:     "The faces on which a plane may take off.",
	Sentence: "A plane may take off on a %s.",
	ValueHelp: map[string]string{
		"even": "A plane may take off on a 2, 4 or 6.",
	},
}

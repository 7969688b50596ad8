package ludo

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// AnyRoom is the value for [Room] that sets no limit.
const AnyRoom = 0

// Room sets how many tokens may stand on a cell: 1, 2 or [AnyRoom]. The
// parking places of board 40 hold one each, whatever it says.
func Room(tokens int) Option {
	if tokens == AnyRoom {
		return set("room", "any")
	}
	return set("room", tokens)
}

var roomSetting = variant.Setting{
	Key: "room", Title: "Tokens on a cell", Group: variant.GroupBlocking, Kind: variant.Choice, Values: []string{"1", "2", "any"}, Default: "any",
	Help:      "How many tokens may stand on one cell.",
	ValueHelp: map[string]string{"1": "A cell holds only one token.", "2": "A cell holds at most two tokens.", "any": "A cell holds any number of tokens."},
}

func addRoom(c variant.Config, spec *variant.Spec) error {
	if spec.Room = c.Int("room"); spec.Room != 1 && parkingPlaces(spec.Board) > 0 {
		addObstacles(spec, variant.Obstacle{
			Shape: variant.Single, Of: variant.Own, Effect: variant.Refuses, Reason: variant.ErrNoRoom,
			At: func(_ board.Cell, info board.CellInfo) bool { return info.Kind == board.Parking },
		})
	}
	return nil
}

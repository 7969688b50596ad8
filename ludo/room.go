package ludo

import "github.com/homeward-go/homeward/variant"

// AnyRoom is the value for [Room] that sets no limit.
const AnyRoom = 0

// Room sets how many tokens may stand on a cell: 1, 2 or [AnyRoom].
func Room(tokens int) Option {
	if tokens == AnyRoom {
		return set("room", "any")
	}
	return set("room", tokens)
}

var roomSetting = variant.Setting{
	Key: "room", Title: "Tokens on a cell", Group: variant.GroupBlocking, Kind: variant.Choice, Values: []string{"1", "2", "any"}, Default: "any",
	Help: "How many tokens may stand on one cell.",
}

func addRoom(c variant.Config, spec *variant.Spec) error {
	spec.Room = c.Int("room")
	return nil
}

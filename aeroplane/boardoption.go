package aeroplane

import "github.com/homeward-go/homeward/variant"

// A BoardName names one of the game's boards.
type BoardName string

// The values for [Board].
const (
	PadBoard         BoardName = "pad"         // private launch pads, and a column of six
	CrossBoard       BoardName = "cross"       // planes start on the ring
	TraditionalBoard BoardName = "traditional" // private launch pads, and a column of five
)

// Board chooses the board.
func Board(name BoardName) Option { return set("board", name) }

var boardSetting = variant.Setting{
	Key: "board", Title: "Board", Group: variant.GroupBoard, Kind: variant.Choice, Values: variant.Values(PadBoard, CrossBoard, TraditionalBoard), Default: string(PadBoard), OfBoard: true,
	Help: "The board: with launch pads, the plain cross, or the traditional one.",
	ValueHelp: map[string]string{
		"pad":         "The board has launch pads, and columns of six cells.",
		"cross":       "The board is the Ludo cross, where planes start on the ring.",
		"traditional": "The board has launch pads, and columns of five cells.",
	},
}

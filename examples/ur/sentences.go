package ur

import "github.com/homeward-go/homeward/variant"

// sentences state the game for players.
var sentences = []variant.Sentence{
	{
		Code: "route", Group: variant.GroupBoard,
		Text: "A token goes along four squares of its own row, the eight of the middle row, and two more of its own, and then off the board, where it is home.",
	},
	{
		Code: "total", Group: variant.GroupDice,
		Text: "Four dice each show 0 or 1, and their total is the count. Any count but 0 may bring a token onto the board.",
	},
	{
		Code: "capture", Group: variant.GroupCapturing,
		Text: "A square holds one token. Landing on a rival sends it back to begin again, but one on the middle rosette is safe.",
	},
}

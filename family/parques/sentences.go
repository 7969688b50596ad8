package parques

import "github.com/homeward-go/homeward/variant"

// sentences state the game for players.
var sentences = []variant.Sentence{
	{
		Code: "route", Group: variant.GroupBoard,
		Text: "From its start a token goes anticlockwise round the ring, and then up the numbered stair of its own colour to the goal, where it is home.",
	},
	{
		Code: "dice", Group: variant.GroupDice,
		Text: "You roll two dice: move two tokens by one each, or one token by their sum. Doubles earn another roll.",
	},
	{
		Code: "prize", Group: variant.GroupDice,
		Text: "The third doubles in a row are not played. You take any one of your tokens straight home instead, and your turn ends.",
	},
	{
		Code: "one-die", Group: variant.GroupDice,
		Text: "When your last token is on the second step of its stair or higher, you roll only one die.",
	},
	{
		Code: "enter", Group: variant.GroupEntering,
		Text: "Tokens wait in the yard. Only doubles bring them out, and they must: 1+1 and 6+6 bring out all, and other doubles two. If only one waits, one die is left to play.",
	},
	{
		Code: "capture", Group: variant.GroupCapturing,
		Text: "A token that lands on rivals captures them: they go back to the yard.",
	},
	{
		Code: "safe", Group: variant.GroupCapturing,
		Text: "The cells marked SALIDA and SEGURO are safe, and any tokens share them. But tokens that come out capture the rivals on their own start.",
	},
	{
		Code: "sharing", Group: variant.GroupBlocking,
		Text: "Your own tokens may share a cell, and nothing bars the way.",
	},
	{
		Code: "finish", Group: variant.GroupFinishing,
		Text: "It takes an exact count to get home.",
	},
}

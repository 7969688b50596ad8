package cardrace

import "github.com/homeward-go/homeward/variant"

// sentences state the game for players.
var sentences = []variant.Sentence{
	{
		Code: "route", Group: variant.GroupBoard,
		Text: "From its start a token goes clockwise round the track, and then up the column of its own colour to the goal, where it is home.",
	},
	{
		Code: "slides", Group: variant.GroupBoard,
		Text: "A token that lands on the head of another colour's slide goes on to its end, and sends back every token on the slide, your own too.",
	},
	{
		Code: "turn.card", Group: variant.GroupDice,
		Text: "On your turn, draw a card and move one of your tokens by it. You must move if you can. When all 45 cards have been drawn, the deck is shuffled.",
	},
	{
		Code: "cards", Group: variant.GroupDice,
		Text: "A 2 earns another card. A 4 goes four back, even past the start, from where the way home is short. A 10 goes ten on, or one back.",
	},
	{
		Code: "split", Group: variant.GroupDice,
		Text: "A 7 may be split between two tokens, if both parts can be played.",
	},
	{
		Code: "swap", Group: variant.GroupDice,
		Text: "An 11 goes eleven on, or swaps one of your tokens with a rival's, if both are on the track. You need not swap.",
	},
	{
		Code: "enter", Group: variant.GroupEntering,
		Text: "Tokens wait in the yard. A 1 or 2 brings one out onto its start. A 13 brings one out onto any rival on the track, and does nothing else.",
	},
	{
		Code: "capture", Group: variant.GroupCapturing,
		Text: "A token that lands on a rival captures it: it goes back to the yard. No cell is safe.",
	},
	{
		Code: "own", Group: variant.GroupBlocking,
		Text: "A token may pass any other, but not land on one of yours.",
	},
	{
		Code: "finish", Group: variant.GroupFinishing,
		Text: "It takes an exact count to get home.",
	},
}

package fia

import "github.com/homeward-go/homeward/variant"

// sentences state the game for players.
var sentences = []variant.Sentence{
	{
		Code: "route", Group: variant.GroupBoard,
		Text: "From its start a token goes clockwise round the cross, and then up the column of its own colour to the goal, where it is home.",
	},
	{
		Code: "enter", Group: variant.GroupEntering,
		Text: "Tokens wait in the yard. A 1 brings one out onto its start. A 6 brings one out onto the sixth spot, or two onto the start.",
	},
	{
		Code: "capture", Group: variant.GroupCapturing,
		Text: "A token that lands on rivals captures them: they go back to the yard. No spot is safe.",
	},
	{
		Code: "own", Group: variant.GroupBlocking,
		Text: "A token may neither pass nor land on another of yours.",
	},
	{
		Code: "partner", Group: variant.GroupBlocking, When: "teams=on",
		Text: "It may pass your partner's, but not land on it.",
	},
	{
		Code: "finish", Group: variant.GroupFinishing,
		Text: "A token that overshoots the goal goes back by the steps left over.",
	},
}

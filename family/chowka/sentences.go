package chowka

import "github.com/homeward-go/homeward/variant"

// sentences state the game for players.
var sentences = []variant.Sentence{
	{
		Code: "route", Group: variant.GroupBoard,
		Text: "Every token begins on the crossed square of its own side. It goes anticlockwise round the outer ring, then clockwise round the inner ring, and into the centre, where it is home.",
	},
	{
		Code: "inside", Group: variant.GroupBoard,
		Text: "The inner ring is shut to you until one of your tokens has captured: till then they go round the outer ring again.",
	},
	{
		Code: "cowries", Group: variant.GroupDice,
		Text: "Four cowries are thrown, and the mouths that are up are the count, but none up counts 8. A 4 or an 8 earns another throw.",
	},
	{Code: "capture", Group: variant.GroupCapturing, Text: "A token that lands on rivals captures them: they go back to their start."},
	{Code: "safe", Group: variant.GroupCapturing, Text: "The four crossed squares on the outer ring are safe: any tokens share them."},
	{
		Code: "apart", Group: variant.GroupBlocking,
		Text: "On any other square of the outer ring, a token may not land on one of its own side. On the inner ring it may.",
	},
	{Code: "finish", Group: variant.GroupFinishing, Text: "It takes an exact count to get home."},
	{Code: "lap", Group: variant.GroupFinishing, When: "rounds!=off", Text: "A token that goes round again begins its points anew."},
}

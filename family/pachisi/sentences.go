package pachisi

import "github.com/homeward-go/homeward/variant"

// sentences state the game for players.
var sentences = []variant.Sentence{
	{
		Code: "route", Group: variant.GroupBoard,
		Text: "A token goes from the centre down the middle column of its own arm, anticlockwise round the rim of the cross, and back up the same column to the centre, where it is home.",
	},
	{
		Code: "cowries", Group: variant.GroupDice,
		Text: "Six cowries are thrown. With 2 to 5 mouths up, that is the count. None up counts 25, one 10 and six 6; these three also give a grace, which is a further count of 1, and another throw.",
	},
	{
		Code: "grace", Group: variant.GroupEntering,
		Text: "Tokens wait in the yard, in the centre. Only a grace brings one out onto its start; it may move a token one cell instead.",
	},
	{Code: "capture", Group: variant.GroupCapturing, Text: "A token that lands on rivals captures them: they go back to the yard."},
	{Code: "castles", Group: variant.GroupCapturing, Text: "The crossed cells are castles: no token may land on a rival there."},
	{Code: "sharing", Group: variant.GroupBlocking, Text: "Your own tokens may share a cell, and nothing bars the way."},
	{Code: "finish", Group: variant.GroupFinishing, Text: "It takes an exact count to get home."},
}

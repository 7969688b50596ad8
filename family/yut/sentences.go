package yut

import "github.com/homeward-go/homeward/variant"

// sentences state the game for players.
var sentences = []variant.Sentence{
	{
		Code: "route", Group: variant.GroupBoard,
		Text: "All tokens go anticlockwise round the same ring of stations. A token is home once it has gone past the corner where the ring ends.",
	},
	{
		Code: "fork", Group: variant.GroupBoard,
		Text: "The diagonals are shortcuts. A token must stop on the first or second corner, or in the middle, to turn: its next move may then take either way. One that only passes goes straight on.",
	},
	{
		Code: "sticks", Group: variant.GroupDice,
		Text: "Four sticks are thrown, and the flat sides that are up are the count: do is 1, gae 2, geol 3 and yut 4. None up is mo, which counts 5. Yut and mo earn another throw.",
	},
	{
		Code: "back-do", Group: variant.GroupDice,
		Text: "If only the marked stick is flat side up, that is back-do: a token on the board goes one station back, from the first station to the last corner.",
	},
	{Code: "enter", Group: variant.GroupEntering, Text: "Tokens wait in the yard. Any forward count brings one out: a 3 reaches the third station."},
	{
		Code: "capture", Group: variant.GroupCapturing,
		Text: "A token that lands on rivals captures them: they go back to the yard. No station is safe.",
	},
	{Code: "join", Group: variant.GroupBlocking, Text: "Your tokens on one station move as one from then on, and are captured together."},
	{Code: "finish", Group: variant.GroupFinishing, Text: "Any count that is high enough gets home."},
	{
		Code: "score.stations", Group: variant.GroupFinishing, When: "rounds!=off",
		Text: "A token on the board scores 12 less the steps of its shortest way home, and one that is home 24.",
	},
}

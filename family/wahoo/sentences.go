package wahoo

import "github.com/homeward-go/homeward/variant"

// sentences state the game for players.
var sentences = []variant.Sentence{
	{
		Code: "route", Group: variant.GroupBoard,
		Text: "From its start a token goes clockwise round the cross, and then into the four parking places of its own colour. It is home on any of them, and may still move up.",
	},
	{
		Code: "stars", Group: variant.GroupBoard,
		Text: "The four inner corners are stars. A token that begins its move on one may take its first steps from star to star, as far as the last before its parking places, and the rest along the ring.",
	},
	{
		Code: "centre", Group: variant.GroupBoard,
		Text: "The last step of a count may go into the centre, from any star but that last one. A token leaves the centre only with a 1, to any star.",
	},
	{Code: "enter", Group: variant.GroupEntering, Text: "Tokens wait in the yard. It takes a 1 or 6 to bring one out onto its start."},
	{
		Code: "capture", Group: variant.GroupCapturing,
		Text: "A token that lands on rivals captures them: they go back to the yard. No cell is safe, not even the centre.",
	},
	{Code: "own", Group: variant.GroupBlocking, Text: "A token may neither pass nor land on another of yours."},
	{Code: "partner", Group: variant.GroupBlocking, When: "teams=on", Text: "It may pass your partner's, but not land on it."},
	{Code: "finish", Group: variant.GroupFinishing, Text: "A count that would go beyond the last parking place cannot be played."},
	{
		Code: "score.centre", Group: variant.GroupFinishing, When: "rounds!=off",
		Text: "A token scores a point for each cell of the ring that it stands beyond its start, and 46 in the centre. One that is home scores 58 on top.",
	},
}

package ludo

import "github.com/homeward-go/homeward/variant"

// sentences state the game for players, beyond what each option says of itself.
var sentences = []variant.Sentence{
	{
		Code: "board", Group: variant.GroupBoard, When: "board=68,52",
		Text: "From its start a token goes clockwise round the ring, and then up the column of its own colour to the goal, where it is home.",
	},
	{
		Code: "board.parking", Group: variant.GroupBoard, When: "board=40",
		Text: "From its start a token goes clockwise round the ring, and then into the four parking places of its own colour. Each holds one token, which is home there but may still move up.",
	},
	{Code: "arms", When: "arms=4"},
	{Code: "dice", When: "dice=1"},
	{
		Code: "dice.pair", Group: variant.GroupDice, When: "dice=2",
		Text: "You roll two dice, and each gives a count: play them with two tokens, or both with one.",
	},
	{Code: "flipped", Group: variant.GroupDice, When: "flip-doubles=on", Text: "So 3+3 gives four moves: 3, 3, 4 and 4."},
	{
		Code: "enter", Group: variant.GroupEntering, When: "yard=on",
		Text: "Tokens wait in the yard. It takes a {enter:or} to bring one out onto its start.",
	},
	{Code: "must-enter", Group: variant.GroupEntering, When: "must-enter=on,strict", Text: "If you can bring a token out, you must."},
	{
		Code: "start-barred", Group: variant.GroupEntering, When: "must-enter=strict",
		Text: "If your roll would bring one out but your start is barred, you lose the turn.",
	},
	{Code: "yard", When: "yard=on"},
	{Code: "yard.off", Group: variant.GroupEntering, When: "yard=off", Text: "Every token begins on its start."},
	{Code: "capture", Group: variant.GroupCapturing, Text: "A token that lands on rivals captures them: they go back to the yard."},
	{
		Code: "capture.start", Group: variant.GroupCapturing, When: "yard=off",
		Text: "A token that lands on rivals captures them: they go back to their start.",
	},
	{Code: "safe", Group: variant.GroupCapturing, When: "safe!=off", Text: "The starts, and any other cells that the board marks, are safe."},
	{Code: "on-safe.forbid", Group: variant.GroupCapturing, When: "safe=forbid", Text: "No token may land on a rival there."},
	{Code: "on-safe.share", Group: variant.GroupCapturing, When: "safe=share", Text: "A rival there is not captured: the tokens share the cell."},
	{Code: "on-safe.slip", Group: variant.GroupCapturing, When: "safe=slip", Text: "A token that would land on a rival there slips on to the next cell."},
	{Code: "safe.off", Group: variant.GroupCapturing, When: "safe=off", Text: "No cell is safe."},
	{Code: "enter-capture", When: "enter-capture=normal"},
	{
		Code: "blockade.all", Group: variant.GroupBlocking, When: "blockade=all",
		Text: "Two tokens of one colour on a cell are a blockade: no token may pass it or land on it, not even their own.",
	},
	{
		Code: "blockade.rivals", Group: variant.GroupBlocking, When: "blockade=rivals",
		Text: "Two tokens of one colour on a cell are a blockade: no rival may pass it or land on it.",
	},
	{
		Code: "blockade.pegboard", Group: variant.GroupBlocking, When: "blockade=pegboard",
		Text: "A token that would land on one of its own side hops on to the next cell. Two of one colour on neighbouring cells are a blockade: no token may pass it or land on it.",
	},
	{
		Code: "blockade.off", Group: variant.GroupBlocking, When: "blockade=off",
		Text: "There are no blockades on the ring: a token may pass any other there.",
	},
	{Code: "room", When: "room=any"},
	{
		Code: "room.shared", Group: variant.GroupBlocking, When: "room=any blockade=off tokens!=1",
		Text: "Your own tokens may share a cell of the ring.",
	},
	{Code: "room.single", Group: variant.GroupBlocking, When: "room=1", Text: "A cell holds only one token, so you may not land on your own."},
	{
		Code: "capture-first", Group: variant.GroupFinishing, When: "capture-first=on",
		Text: "Your way home is shut until one of your tokens has captured: they pass it and go round again. One capture opens it for all of them, for good.",
	},
	{Code: "column-jump", When: "column-jump=on"},
	{
		Code: "capture-back", Group: variant.GroupCapturing, When: "capture-back=on",
		Text: "A token on the ring may also go backwards by the die, but only to capture, and no further than its start.",
	},
	{
		Code: "pairs", Group: variant.GroupBlocking, When: "pairs=on",
		Text: "Two of your tokens on a cell of the ring that is not safe are a pair, and no third may join them. A pair moves as one, by half of an even count.",
	},
	{
		Code: "pair-and-single", Group: variant.GroupBlocking, When: "pairs=on",
		Text: "A single token may stop on a rival's pair, but not pass it. Only a pair captures a pair, and it captures nothing else.",
	},
	{Code: "blockade.pairs", When: "pairs=on"},
	{Code: "room.pairs", When: "pairs=on"},
	{Code: "lap", Group: variant.GroupFinishing, When: "rounds!=off capture-first=on", Text: "A token that goes round again begins its points anew."},
}

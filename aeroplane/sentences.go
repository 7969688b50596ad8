package aeroplane

import "github.com/homeward-go/homeward/variant"

// sentences state the game for players, beyond what each option says of itself.
var sentences = []variant.Sentence{
	{Code: "board", When: "board=pad,cross,traditional"},
	{
		Code: "route", Group: variant.GroupBoard, When: "board=pad,cross,traditional",
		Text: "From its start a plane goes clockwise round the ring, and then up the column of its own colour to the goal, where it is home.",
	},
	{Code: "hangar", Group: variant.GroupEntering, Text: "Planes wait in the hangar. Taking off puts one on its start."},
	{
		Code: "jump", Group: groupFlights, When: "board=pad,cross,traditional",
		Text: "A plane whose count ends on a ring cell of its own colour jumps four cells on, to the next of that colour. That gives no second jump, and the last such cell has none.",
	},
	{
		Code: "flight-cell", Group: groupFlights, When: "board=pad,cross,traditional",
		Text: "One cell of your colour is your flight cell: in place of the jump, a plane there flies twelve cells on, along the dotted line.",
	},
	{Code: "flight", When: "flight=always"},
	{Code: "touchdown", Group: groupFlights, Text: "A plane touches down where its count ends, and again after each jump or flight."},
	{Code: "capture", When: "capture=each"},
	{Code: "hit", Group: variant.GroupCapturing, Text: "A plane that touches down on rivals captures them: they go back to the hangar."},
	{
		Code: "stacks", Group: variant.GroupBlocking, When: "tokens!=1",
		Text: "Your own planes may share a cell. Two or more on a cell of the ring are a stack.",
	},
	{Code: "stack.share", Group: variant.GroupBlocking, When: "stack=share", Text: "A plane that touches down on a rival's stack captures all of it."},
	{
		Code: "stack.crash", Group: variant.GroupBlocking, When: "stack=crash,wall",
		Text: "A plane that touches down on a rival's stack captures all of it, but goes back to its own hangar too.",
	},
	{
		Code: "wall", Group: variant.GroupBlocking, When: "stack=wall",
		Text: "A plane whose count would carry it past a rival's stack turns round there, and goes back by the steps left.",
	},
	{
		Code: "stack.repel", Group: variant.GroupBlocking, When: "stack=repel",
		Text: "A plane that touches down on a rival's stack goes back to its hangar, and the stack stays.",
	},
}

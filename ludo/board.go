package ludo

import "github.com/homeward-go/homeward/board"

// crosses holds the boards with four arms, by the length of their ring.
var crosses = map[string]board.Cross{
	"68": {Arms: 4, Arm: 17, Exit: 63, Column: 7, Safe: []int{0, 7, 12}, Style: board.Bars},
	"52": {Arms: 4, Arm: 13, Exit: 50, Column: 5, Safe: []int{0, 8}},
	"40": {Arms: 4, Arm: 10, Exit: 39, Column: 4, Safe: []int{0}, Parking: true, Style: board.Holes},
}

func newBoard(name string, arms int) (*board.Board, error) {
	c := crosses[name]
	c.Exit += board.Place((arms - c.Arms) * c.Arm)
	c.Arms = arms
	return c.Board()
}

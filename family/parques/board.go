package parques

import (
	"strconv"

	"github.com/homeward-go/homeward/board"
)

// newBoard returns Ludo's board 68 as it is printed in Colombia: it runs
// anticlockwise, names its starts and safe cells, and numbers the stair to the goal.
// Places 0 to 63 go round it, 64 to 70 are the stair, and 71 is the goal.
func newBoard() (*board.Board, error) {
	const exit, stair = 63, 7
	b, err := board.Cross{Arms: 4, Arm: 17, Exit: exit, Column: stair, Safe: []int{0, 7, 12}, Style: board.Bars, Anticlockwise: true}.Board()
	if err != nil {
		return nil, err
	}
	labels := map[board.Cell]string{}
	for _, route := range b.Routes {
		labels[route[0]], labels[route[7]], labels[route[12]] = "SALIDA", "SEGURO", "SEGURO"
		for step := 1; step <= stair; step++ {
			labels[route[exit+step]] = strconv.Itoa(step)
		}
	}
	b.Layout.Labels = labels
	return b, nil
}

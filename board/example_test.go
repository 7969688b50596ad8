package board_test

import (
	"fmt"

	"github.com/homeward-go/homeward/board"
)

func ExampleCross() {
	b, err := board.Cross{Arms: 5, Arm: 9, Exit: 43, Column: 3, Safe: []int{0}}.Board()
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(b.Seats(), "seats, goal at", b.Last())
	fmt.Println("blue starts on cell", b.Cell(board.Blue, 0))
	// Output:
	// 5 seats, goal at 47
	// blue starts on cell 18
}

// A board of any shape needs only a point for each cell.
func ExampleBoard_Plan() {
	b := &board.Board{
		Cells:  []board.CellInfo{{Kind: board.Ring}, {Kind: board.Ring}, {Kind: board.Goal}, {Kind: board.Goal}},
		Routes: [][]board.Cell{{0, 1, 2}, {1, 0, 3}},
		Layout: board.Layout{
			Points: []board.Point{{X: 0, Y: 0}, {X: 0, Y: 1}, {X: 1, Y: 1}, {X: 1, Y: 0}},
			Marks:  map[board.Cell]board.Mark{1: board.Rosette},
		},
	}
	plan := b.Plan(2)
	fmt.Println("table:", plan.Size)
	fmt.Println("red's slots:", plan.Yards[board.Red].Slots)
	fmt.Println("cell 3:", plan.Points[3], plan.Colours[3])
	// Output:
	// table: {2 5}
	// red's slots: [{0.5 0.5} {1.5 0.5}]
	// cell 3: {1.5 2} yellow
}

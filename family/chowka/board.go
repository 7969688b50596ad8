package chowka

import "github.com/homeward-go/homeward/board"

// newBoard returns the five by five squares. Places 0 to 15 go anticlockwise round
// the outside, 16 to 23 clockwise round the inside, and 24 is the goal.
func newBoard() *board.Board {
	const seats, outer, inner = 4, 16, 8
	b := &board.Board{Layout: board.Layout{Marks: map[board.Cell]board.Mark{}}}
	// A square is 2 wide, to hold a seat's four tokens side by side.
	square := func(at board.Point, safe bool) {
		corners := board.Rectangle(board.Point{X: at.X - 1, Y: at.Y - 1}, board.Point{X: at.X + 1, Y: at.Y + 1})
		if c := b.Add(board.CellInfo{Kind: board.Ring, Safe: safe}, at, corners...); safe {
			b.Layout.Marks[c] = board.Crossed
		}
	}
	for side := range seats {
		for i, at := range []board.Point{{X: 0, Y: 4}, {X: 2, Y: 4}, {X: 4, Y: 4}, {X: 4, Y: 2}} {
			square(at.Rotated(-side), i == 0)
		}
	}
	for side := range seats {
		for _, at := range []board.Point{{X: -2, Y: 2}, {X: -2, Y: 0}} {
			square(at.Rotated(side), false)
		}
	}
	for seat := range seats {
		// Red sits at the bottom, and the others follow anticlockwise.
		on := func(x, y float64) board.Point { return board.Point{X: x, Y: y}.Rotated(-seat) }
		var route []board.Cell
		for p := range outer {
			route = append(route, board.Cell((4*seat+p)%outer))
		}
		for p := outer; p < outer+inner; p++ {
			route = append(route, board.Cell(outer+(p-2*seat)%inner))
		}
		// The cross on the centre square parts it into the four goals.
		goal := b.Add(board.CellInfo{Kind: board.Goal}, on(0, 0.62), board.Point{}, on(-1, 1), on(1, 1))
		b.Routes = append(b.Routes, append(route, goal))
		tray := []board.Point{{X: 4, Y: 1}, {X: 1, Y: 4}}[seat%2]
		b.Layout.Yards = append(b.Layout.Yards, board.Area{At: on(0, 6), Size: tray})
		b.Layout.Cloth = append(b.Layout.Cloth, on(5.2, 5.2))
	}
	return b
}

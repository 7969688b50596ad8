package pachisi

import (
	"slices"

	"github.com/homeward-go/homeward/board"
)

// newBoard returns the cloth cross. Places 0 to 6 run down a seat's middle column,
// 7 to 75 go round the rim, 76 to 82 run back up, and 83 is the goal.
func newBoard() *board.Board {
	const (
		seats, rows = 4, 8
		arm         = 2*rows + 1 // cells of the rim
		centre      = 3.0        // half its width
		tip         = centre + rows
		hem         = 0.3
	)
	b := &board.Board{Revisits: true, Layout: board.Layout{Marks: map[board.Cell]board.Mark{}}}
	// Red's arm points down, and the others follow anticlockwise.
	on := func(seat int, x, y float64) board.Point { return board.Point{X: x, Y: y}.Rotated(-seat) }
	// Lanes are -1, 0 and 1 from the left, and rows count outwards from 0.
	square := func(info board.CellInfo, seat, lane, row int) board.Cell {
		x, y := 2*float64(lane), centre+float64(row)
		return b.Add(info, on(seat, x, y+0.5), board.Rectangle(on(seat, x-1, y), on(seat, x+1, y+1))...)
	}
	for cell := range seats * arm {
		seat, n := cell/arm, cell%arm
		info := board.CellInfo{Kind: board.Ring, Safe: n == 0 || n == 4 || n == 13}
		switch {
		case n == 0:
			square(info, seat, 0, rows-1)
		case n <= rows:
			square(info, seat, 1, rows-n)
		default:
			square(info, seat+1, -1, n-rows-1)
		}
		if info.Safe {
			b.Layout.Marks[board.Cell(cell)] = board.Crossed
		}
	}
	for seat := range seats {
		var column, rim []board.Cell
		for row := range rows - 1 {
			column = append(column, square(board.CellInfo{Kind: board.Column}, seat, 0, row))
		}
		for n := range seats*arm + 1 {
			rim = append(rim, board.Cell((seat*arm+n)%(seats*arm)))
		}
		route := slices.Concat(column, rim)
		slices.Reverse(column)
		goal := b.Add(board.CellInfo{Kind: board.Goal}, on(seat, 0, 1.15), board.Point{}, on(seat, -1.85, 1.85), on(seat, 1.85, 1.85))
		b.Routes = append(b.Routes, slices.Concat(route, column, []board.Cell{goal}))

		tray := []board.Point{{X: 3.9, Y: 1}, {X: 1, Y: 3.9}}[seat%2]
		b.Layout.Yards = append(b.Layout.Yards, board.Area{
			At: on(seat, 0, centre-0.5), Size: tray, Outline: []board.Point{{}, on(seat, -centre, centre), on(seat, centre, centre)},
		})
		b.Layout.Cloth = append(b.Layout.Cloth, on(seat, -centre-hem, tip+hem), on(seat, centre+hem, tip+hem), on(seat, centre+hem, centre+hem))
	}
	return b
}

package yut

import (
	"slices"

	"github.com/homeward-go/homeward/board"
)

// newBoard returns the 29 stations, which all seats share and number alike. Places
// 0 to 19 go anticlockwise round the square, 20 to 24 cross it from 4 to 14, 25 to
// 28 from 9 to 19 by way of the centre, 22, and 29 is the goal.
func newBoard() *board.Board {
	const seats, half = 4, 5.0 // of the square's side
	b := &board.Board{Layout: board.Layout{
		Round:  true,
		Piece:  board.Disc,
		Widths: map[board.Cell]float64{},
		Marks:  map[board.Cell]board.Mark{0: board.Arrow},
	}}
	var stations []board.Cell
	station := func(at board.Point, large bool) {
		c := b.Add(board.CellInfo{Kind: board.Ring}, at)
		stations, b.Layout.Widths[c] = append(stations, c), 1.3
		if large {
			b.Layout.Widths[c], b.Layout.Marks[c] = 2, board.Bullseye
		}
	}
	for side := range 4 {
		for y := half - 2; y >= -half; y -= 2 {
			station(board.Point{X: half, Y: y}.Rotated(-side), y == -half)
		}
	}
	for _, third := range []float64{2, 1, 0, -1, -2} {
		station(board.Point{X: half * third / 3, Y: -half * third / 3}, third == 0)
	}
	for _, third := range []float64{-2, -1, 1, 2} {
		station(board.Point{X: half * third / 3, Y: half * third / 3}, false)
	}
	b.Layout.Links = [][]board.Cell{
		append([]board.Cell{19}, stations[:20]...),
		{4, 20, 21, 22, 23, 24, 14},
		{9, 25, 26, 22, 27, 28, 19},
	}

	// Tokens wait, and come home, beside the corner where the race starts and ends.
	const beside, home = half + 3.5, 1.7
	for seat := range seats {
		inHome := func(x, y float64) board.Point {
			p := board.Point{X: x, Y: y}.Rotated(seat)
			return board.Point{X: beside + p.X, Y: half + 1 - home + p.Y}
		}
		goal := b.Add(board.CellInfo{Kind: board.Goal}, inHome(-1, 0), inHome(0, 0), inHome(-home, -home), inHome(-home, home))
		b.Routes = append(b.Routes, append(slices.Clone(stations), goal))
		b.Layout.Yards = append(b.Layout.Yards, board.Area{At: board.Point{X: beside, Y: -half + 2*float64(seat)}, Size: board.Point{X: 4, Y: 1}})
	}
	return b
}

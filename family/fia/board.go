package fia

import (
	"math"

	"github.com/homeward-go/homeward/board"
)

// newBoard returns the cross of spots round a quartered disc. Places 0 to 39 go
// clockwise round it, 40 to 43 are the column, and 44 is the goal.
func newBoard() *board.Board {
	const (
		seats, arm = 4, 10
		lane       = 1.9  // from the middle of an arm to each side
		pitch      = 1.15 // along an arm
		disc       = 1.3  // the radius of the goals
	)
	// Red's arm points left. The ring runs in along it, out along the next, and across that one's tip.
	out := func(row int) float64 { return -lane - pitch*float64(row) }
	var spots []board.Point
	for row := 4; row >= 0; row-- {
		spots = append(spots, board.Point{X: out(row), Y: -lane})
	}
	for row := 1; row <= 4; row++ {
		spots = append(spots, board.Point{X: -lane, Y: out(row)})
	}
	spots = append(spots, board.Point{Y: out(4)})

	b := &board.Board{Layout: board.Layout{Round: true, Labels: map[board.Cell]string{}, Colours: map[board.Cell]board.Seat{}}}
	for cell := range seats * arm {
		b.Add(board.CellInfo{Kind: board.Ring}, spots[cell%arm].Rotated(cell/arm))
	}
	for seat := range seats {
		var route []board.Cell
		for p := range seats * arm {
			route = append(route, board.Cell((seat*arm+p)%(seats*arm)))
		}
		for row := 3; row >= 0; row-- {
			route = append(route, b.Add(board.CellInfo{Kind: board.Column}, board.Point{X: out(row)}.Rotated(seat)))
		}
		quarter := []board.Point{{}}
		for i := -4.0; i <= 4; i++ {
			sin, cos := math.Sincos(i * math.Pi / 16)
			quarter = append(quarter, board.Point{X: -disc * cos, Y: disc * sin}.Rotated(seat))
		}
		goal := b.Add(board.CellInfo{Kind: board.Goal}, board.Point{X: -0.6 * disc}.Rotated(seat), quarter...)
		b.Routes = append(b.Routes, append(route, goal))

		// The two spots where a token enters bear the face that brings it there.
		b.Layout.Labels[route[0]], b.Layout.Labels[route[5]] = "1", "6"
		b.Layout.Colours[route[5]] = board.Seat(seat)
		b.Layout.Yards = append(b.Layout.Yards, board.Area{At: board.Point{X: -5.1, Y: -5.1}.Rotated(seat), Size: board.Point{X: 3.7, Y: 3.7}})
	}
	return b
}

package cardrace

import "github.com/homeward-go/homeward/board"

// slides holds the slides of a seat's route. The two on its own side are for its rivals.
var slides = [...]struct{ head, end board.Place }{{12, 15}, {20, 24}, {27, 30}, {35, 39}, {42, 45}, {50, 54}}

// newBoard returns the square track. Places 0 to 58 go clockwise round it, 59 to 63
// are the column, 64 is the goal, and 65, aside, lies between 58 and 0.
func newBoard() *board.Board {
	const (
		seats, side, exit = 4, 15, 58
		start             = 4 // cells from a corner
		half              = side / 2.0
		disc              = 2.9 // the width of a yard, and of a goal
	)
	// Red's side is the top one. A point is so many cells along a side, and so many inwards.
	on := func(seat int, along, in float64) board.Point {
		return board.Point{X: along - half, Y: in - half}.Rotated(seat)
	}
	b := &board.Board{Layout: board.Layout{
		Round:   true,
		Deck:    board.Area{Size: board.Point{X: 6.6, Y: 6.6}},
		Widths:  map[board.Cell]float64{},
		Colours: map[board.Cell]board.Seat{},
	}}
	square := func(kind board.Kind, seat int, along, in float64) board.Cell {
		return b.Add(board.CellInfo{Kind: kind}, on(seat, along, in), board.Rectangle(on(seat, along-0.5, in-0.5), on(seat, along+0.5, in+0.5))...)
	}
	for cell := range seats * side {
		square(board.Ring, (cell+start)/side, float64((cell+start)%side), 0)
	}
	for seat := range seats {
		var route []board.Cell
		for p := range exit + 2 {
			route = append(route, board.Cell((seat*side+p)%(seats*side)))
		}
		route, b.Aside = route[:exit+1], append(b.Aside, []board.Cell{route[exit+1]})
		for in := 1.0; in <= 5; in++ {
			route = append(route, square(board.Column, seat, start-2, in))
		}
		goal := b.Add(board.CellInfo{Kind: board.Goal}, on(seat, start-2, 5.4+disc/2))
		b.Routes, b.Layout.Widths[goal] = append(b.Routes, append(route, goal)), disc

		// A slide has the colour of the side that it lies on, which is the next seat's for these two.
		for _, s := range slides[:2] {
			b.Layout.Slides = append(b.Layout.Slides, board.Track{Seat: board.Seat((seat + 1) % seats), Cells: route[s.head : s.end+1]})
		}
		b.Layout.Colours[route[0]] = board.NoSeat // a slide ends on it
		b.Layout.Yards = append(b.Layout.Yards, board.Area{At: on(seat, start, 0.55+disc/2), Size: board.Point{X: disc, Y: disc}})
	}
	return b
}

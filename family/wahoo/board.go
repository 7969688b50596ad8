package wahoo

import "github.com/homeward-go/homeward/board"

// newBoard returns the cross of holes. Places 0 to 54 go clockwise round it, with
// stars at 5, 19, 33 and 47; 55 to 58 are parking places, and 59, aside, is the centre.
func newBoard() *board.Board {
	const seats, arm, exit = 4, 14, 54
	// Red's arm points left. The ring runs in along it, out along the next, and across that one's tip.
	holes := [arm]board.Point{
		{X: -7, Y: -2}, {X: -6, Y: -2}, {X: -5, Y: -2}, {X: -4, Y: -2}, {X: -3, Y: -2}, {X: -2, Y: -2},
		{X: -2, Y: -3}, {X: -2, Y: -4}, {X: -2, Y: -5}, {X: -2, Y: -6}, {X: -2, Y: -7},
		{X: -1, Y: -7}, {X: 0, Y: -7}, {X: 1, Y: -7},
	}
	b := &board.Board{Layout: board.Layout{Round: true, Piece: board.Marble, Marks: map[board.Cell]board.Mark{}}}
	for cell := range seats * arm {
		b.Add(board.CellInfo{Kind: board.Ring}, holes[cell%arm].Rotated(cell/arm))
	}
	middle := b.Add(board.CellInfo{Kind: board.Ring}, board.Point{})
	b.Layout.Marks[middle], b.Layout.Widths = board.Bullseye, map[board.Cell]float64{middle: 1.7}
	for seat := range seats {
		var route []board.Cell
		for p := range exit + 1 {
			route = append(route, board.Cell((seat*arm+p)%(seats*arm)))
		}
		for x := -6.0; x <= -3; x++ {
			route = append(route, b.Add(board.CellInfo{Kind: board.Parking}, board.Point{X: x}.Rotated(seat)))
		}
		b.Routes, b.Aside = append(b.Routes, route), append(b.Aside, []board.Cell{middle})

		starred := route[5]
		b.Layout.Marks[starred], b.Layout.Widths[starred] = board.Star, 1.25
		b.Layout.Links = append(b.Layout.Links, route[:arm+1], route[exit:], []board.Cell{route[5+arm], starred, middle})
		b.Layout.Yards = append(b.Layout.Yards, board.Area{At: board.Point{X: -5.3, Y: -5.3}.Rotated(seat), Size: board.Point{X: 3.2, Y: 3.2}})
	}
	return b
}

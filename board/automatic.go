package board

import "slices"

// automatic lays out a board that gives no points: the shared cells in a
// clockwise loop, and under it a row for each seat with its yard and its
// private cells.
func (b *Board) automatic(tokens int) ([]Point, []Area) {
	var shared []Cell
	private := make([]bool, len(b.Cells))
	routes := cloneRows(b.Routes)
	for seat, route := range routes {
		routes[seat] = slices.DeleteFunc(route, func(c Cell) bool { return c == NoCell })
	}
	// The longest route goes first, so that the cells which others skip are in line.
	for _, route := range slices.SortedStableFunc(slices.Values(routes), func(a, b []Cell) int { return len(b) - len(a) }) {
		for _, c := range route {
			private[c] = b.Cells[c].Kind != Ring
			if !private[c] && !slices.Contains(shared, c) {
				shared = append(shared, c)
			}
		}
	}
	for c := range Cell(len(b.Cells)) {
		if !private[c] && !slices.Contains(shared, c) { // on no route
			shared = append(shared, c)
		}
	}
	points := make([]Point, len(b.Cells))
	row := 0.0
	for i, p := range loop(len(shared)) {
		points[shared[i]], row = p, max(row, p.Y)
	}
	var yards []Area
	for _, route := range routes {
		row += 2
		width := float64(tokens)
		yards = append(yards, Area{At: Point{(width - 1) / 2, row}, Size: Point{width, 1}})
		x := width
		for p, c := range route {
			if !private[c] || slices.Index(route, c) < p {
				continue
			}
			if p == 0 || !private[route[p-1]] {
				x++ // a gap stands for the yard's edge, or for the ring
			}
			points[c] = Point{x, row}
			x++
		}
	}
	return points, yards
}

// loop returns n neighbouring points: a row if they are few, and otherwise the
// rim of a rectangle.
func loop(n int) []Point {
	const longestRow = 12
	width, height := n, 0 // in steps
	if n > longestRow {
		height = n / 5
		width = (n+1)/2 - height
	}
	points := make([]Point, n)
	for i := range points {
		x := min(i, width) - min(max(i-width-height, 0), width)
		y := min(max(i-width, 0), height) - max(i-2*width-height, 0)
		points[i] = Point{float64(x), float64(y)}
	}
	return points
}

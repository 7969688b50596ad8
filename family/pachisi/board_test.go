package pachisi

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
)

func TestBoard(t *testing.T) {
	b := newBoard()
	require.NoError(t, b.Validate())
	require.Equal(t, board.Place(83), b.Last())
	apart := func(from, to board.Cell) float64 {
		p, q := b.Layout.Points[from], b.Layout.Points[to]
		return math.Hypot(p.X-q.X, p.Y-q.Y)
	}
	for seat := range board.Seat(4) {
		for p := range b.Last() {
			assert.Less(t, apart(b.Cell(seat, p), b.Cell(seat, p+1)), 2.4, "%v's place %d", seat, p)
			if p < 7 || p > 75 {
				assert.Equal(t, b.Cell(seat, 82-p), b.Cell(seat, p))
				assert.Equal(t, board.CellInfo{Kind: board.Column}, b.Info(seat, p))
				continue
			}
			cell := (17*int(seat) + int(p) - 7) % 68
			assert.Equal(t, board.Cell(cell), b.Cell(seat, p))
			assert.Equal(t, cell%17 == 0 || cell%17 == 4 || cell%17 == 13, b.Info(seat, p).Safe)
		}
	}
	assert.Equal(t, []board.Point{{Y: 10.5}, {X: 10.5}}, []board.Point{b.Layout.Points[0], b.Layout.Points[17]}, "anticlockwise")
}

package chowka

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
	require.Equal(t, board.Place(24), b.Last())
	apart := func(from, to board.Cell) float64 {
		p, q := b.Layout.Points[from], b.Layout.Points[to]
		return math.Hypot(p.X-q.X, p.Y-q.Y)
	}
	for seat := range board.Seat(4) {
		for p := range b.Last() {
			cell := (4*int(seat) + int(p)) % 16
			if p >= 16 {
				cell = 16 + (int(p)-2*int(seat))%8
			}
			assert.Equal(t, board.Cell(cell), b.Cell(seat, p))
			assert.Equal(t, board.CellInfo{Kind: board.Ring, Safe: p < 16 && p%4 == 0}, b.Info(seat, p))
			assert.LessOrEqual(t, apart(b.Cell(seat, p), b.Cell(seat, p+1)), 2.0, "%v's place %d", seat, p)
		}
	}
	assert.Equal(t, []board.Point{{Y: 4}, {X: 4}}, []board.Point{b.Layout.Points[0], b.Layout.Points[4]}, "anticlockwise")
}

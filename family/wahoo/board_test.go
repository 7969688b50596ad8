package wahoo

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
	require.Equal(t, board.Place(58), b.Last())
	require.Equal(t, 60, b.Places())
	apart := func(from, to board.Cell) float64 {
		p, q := b.Layout.Points[from], b.Layout.Points[to]
		return math.Hypot(p.X-q.X, p.Y-q.Y)
	}
	for seat := range board.Seat(4) {
		assert.Equal(t, b.Cell(board.Red, 59), b.Cell(seat, 59))
		for p := range b.Last() {
			assert.InDelta(t, 1, apart(b.Cell(seat, p), b.Cell(seat, p+1)), 1e-9, "%v's place %d", seat, p)
			assert.Equal(t, p >= 55, b.Home(p))
			if p < 55 {
				assert.Equal(t, board.Cell((14*int(seat)+int(p))%56), b.Cell(seat, p))
				assert.Equal(t, p%14 == 5, b.Layout.Marks[b.Cell(seat, p)] == board.Star)
			}
		}
	}
}

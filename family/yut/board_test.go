package yut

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
	require.Equal(t, board.Place(29), b.Last())
	apart := func(from, to board.Cell) float64 {
		p, q := b.Layout.Points[from], b.Layout.Points[to]
		return math.Hypot(p.X-q.X, p.Y-q.Y)
	}
	for seat := range board.Seat(4) {
		for p := range b.Last() {
			assert.Equal(t, board.Cell(p), b.Cell(seat, p))
			assert.Equal(t, board.CellInfo{Kind: board.Ring}, b.Info(seat, p))
		}
	}
	for _, link := range b.Layout.Links {
		for i, c := range link[1:] {
			assert.Less(t, apart(link[i], c), 2.4, "from %d to %d", link[i], c)
		}
	}
	assert.Equal(t, map[board.Cell]board.Mark{
		0: board.Arrow, 4: board.Bullseye, 9: board.Bullseye, 14: board.Bullseye, 19: board.Bullseye, 22: board.Bullseye,
	}, b.Layout.Marks)
}

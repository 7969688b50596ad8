package parques

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
)

func TestBoard(t *testing.T) {
	b, err := newBoard()
	require.NoError(t, err)
	require.NoError(t, b.Validate())
	require.Equal(t, board.Place(71), b.Last())
	for c := range board.Cell(68) {
		assert.Equal(t, b.Cells[c].Safe, b.Layout.Labels[c] != "", "cell %d", c)
	}
	assert.Equal(t, "7", b.Layout.Labels[b.Cell(board.Green, 70)])

	// Y runs down, so a ring that goes anticlockwise has a negative area.
	area := 0.0
	for c, p := range b.Layout.Points[:68] {
		q := b.Layout.Points[(c+1)%68]
		area += p.X*q.Y - q.X*p.Y
	}
	assert.Negative(t, area)
}

package fia

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
)

func TestBoard(t *testing.T) {
	b := newBoard()
	require.NoError(t, b.Validate())
	require.Equal(t, board.Place(44), b.Last())
	for seat := range board.Seat(4) {
		for p := range board.Place(40) {
			assert.Equal(t, board.Cell((10*int(seat)+int(p))%40), b.Cell(seat, p))
			assert.Equal(t, board.CellInfo{Kind: board.Ring}, b.Info(seat, p))
		}
		assert.Equal(t, board.Column, b.Info(seat, 43).Kind)
		assert.Equal(t, board.Goal, b.Info(seat, 44).Kind)
		assert.Equal(t, "6", b.Layout.Labels[b.Cell(seat, 5)])
	}
}

package cardrace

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
	require.Equal(t, board.Place(64), b.Last())
	require.Equal(t, 66, b.Places())
	for seat := range board.Seat(4) {
		assert.Equal(t, board.Cell((15*int(seat)+59)%60), b.Cell(seat, 65))
		for p := range board.Place(63) {
			from, to := b.Layout.Points[b.Cell(seat, p)], b.Layout.Points[b.Cell(seat, p+1)]
			assert.InDelta(t, 1, math.Hypot(from.X-to.X, from.Y-to.Y), 1e-9, "%v's place %d", seat, p)
			if p < 59 {
				assert.Equal(t, board.Cell((15*int(seat)+int(p))%60), b.Cell(seat, p))
			}
		}
	}
}

func TestASeatSlidesOnEveryColourButItsOwn(t *testing.T) {
	b := newBoard()
	for seat := range board.Seat(4) {
		var printed, ruled [][]board.Cell
		for _, slide := range b.Layout.Slides {
			if slide.Seat != seat {
				printed = append(printed, slide.Cells)
			}
		}
		for _, s := range slides {
			ruled = append(ruled, b.Routes[seat][s.head:s.end+1])
		}
		assert.ElementsMatch(t, ruled, printed, seat)
	}
}

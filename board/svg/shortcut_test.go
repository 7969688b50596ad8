package svg_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/ludo"
)

// lane returns a board on which both seats take the same twenty cells.
func lane(shortcuts ...board.Shortcut) *board.Board {
	b := &board.Board{Routes: make([][]board.Cell, 2), Shortcuts: shortcuts}
	for cell := range board.Cell(20) {
		b.Cells = append(b.Cells, board.CellInfo{Kind: board.Ring})
		b.Routes[0], b.Routes[1] = append(b.Routes[0], cell), append(b.Routes[1], cell)
	}
	b.Cells = append(b.Cells, board.CellInfo{Kind: board.Goal}, board.CellInfo{Kind: board.Goal})
	b.Routes[0], b.Routes[1] = append(b.Routes[0], 20), append(b.Routes[1], 21)
	return b
}

func TestEveryJumpThatColoursDoNotShowHasAnArrow(t *testing.T) {
	var shortcuts []board.Shortcut
	shapes := 0
	for from := range board.Place(6) {
		shortcuts = append(shortcuts, board.Shortcut{From: 2*from + 1, To: 2*from + 8})
		r, err := ludo.New(ludo.OnBoard(lane(shortcuts...)))
		require.NoError(t, err)
		more := strings.Count(svg.Draw(r), "<path")
		assert.Greater(t, more, shapes, "with %d jumps", len(shortcuts))
		shapes = more
	}
}

func TestSharedFlightIsOfNoSeat(t *testing.T) {
	flights := lane(board.Shortcut{From: 2, To: 12, Flight: true}).Plan(1).Flights
	require.Len(t, flights, 1)
	assert.Equal(t, board.NoSeat, flights[0].Seat)
}

func TestThemeNamesIgnoreCase(t *testing.T) {
	assert.Equal(t, svg.Night.Colour(board.Red), svg.Theme(" Night").Colour(board.Red))
}

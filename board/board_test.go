package board_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
)

// small has a ring of 20 cells; each route is a pad, places 1 to 18, a column
// of two and the goal at 21.
func small(t *testing.T) *board.Board {
	t.Helper()
	b, err := board.Cross{
		Arms: 4, Arm: 5, Pad: true, Exit: 18, Column: 2, Safe: []int{1},
		Shortcuts: []board.Shortcut{{From: 2, To: 9, Flight: true}},
	}.Board()
	require.NoError(t, err)
	return b
}

func TestPlacesAndCells(t *testing.T) {
	b := small(t)
	assert.Equal(t, board.Cell(3), b.Cell(board.Green, 8))
	place, ok := b.Place(board.Green, 3)
	assert.True(t, ok)
	assert.Equal(t, board.Place(8), place)
	assert.Equal(t, board.CellInfo{Kind: board.Ring, Safe: true}, b.Info(board.Blue, 6))
	assert.True(t, b.Home(21))
	assert.False(t, b.Home(20))
	flight, ok := b.Shortcut(2)
	assert.True(t, ok)
	assert.Equal(t, board.Place(9), flight.To)
}

func TestWhatTheBoardLacks(t *testing.T) {
	b := small(t)
	assert.Equal(t, board.NoCell, b.Cell(board.Red, board.Yard))
	assert.Equal(t, board.NoCell, b.Cell(board.Red, 22))
	assert.Equal(t, board.NoCell, b.Cell(board.Purple, 0))
	assert.Zero(t, b.Info(board.NoSeat, 0))
	_, ok := b.Place(board.Red, b.Cell(board.Blue, 21))
	assert.False(t, ok)
	_, ok = b.Place(board.NoSeat, 0)
	assert.False(t, ok)
	_, ok = b.Shortcut(3)
	assert.False(t, ok)
	assert.Equal(t, board.Yard, new(board.Board).Last())
}

func TestCloneSharesNothing(t *testing.T) {
	marked := func() *board.Board {
		b := small(t)
		b.Layout.Marks = map[board.Cell]board.Mark{0: board.Star}
		b.Layout.Yards[0].Outline = []board.Point{{X: 1}, {Y: 1}, {}}
		b.Layout.Widths, b.Layout.Links = map[board.Cell]float64{0: 2}, [][]board.Cell{{0, 1}}
		b.Layout.Cloth = board.Rectangle(board.Point{}, board.Point{X: 9, Y: 9})
		return b
	}
	b := marked()
	c := b.Clone()
	require.Equal(t, b, c)
	c.Cells[0].Safe, c.Routes[0][0], c.Shortcuts[0].To = true, 7, 3
	l := c.Layout
	l.Colours[1], l.Marks[0] = board.Green, board.Rosette
	l.Widths[0], l.Links[0][0] = 3, 5
	for _, p := range []*board.Point{&l.Cloth[0], &l.Points[0], &l.Outlines[0][0], &l.Yards[0].At, &l.Yards[0].Slots[0], &l.Yards[0].Outline[0], &l.Flights[0].To} {
		p.X++
	}
	assert.Equal(t, marked(), b)
}

func TestBoardJSON(t *testing.T) {
	b := small(t)
	text, err := json.Marshal(b)
	require.NoError(t, err)
	var back board.Board
	require.NoError(t, json.Unmarshal(text, &back))
	assert.Equal(t, b, &back)
}

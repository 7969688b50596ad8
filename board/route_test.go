package board_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
)

// drawn returns a board with these routes, and a cell of each kind that the
// letters name: ring, column or goal.
func drawn(kinds string, routes ...[]board.Cell) *board.Board {
	b := &board.Board{Routes: routes}
	for _, letter := range kinds {
		b.Cells = append(b.Cells, board.CellInfo{Kind: map[rune]board.Kind{'r': board.Ring, 'c': board.Column, 'g': board.Goal}[letter]})
	}
	return b
}

// requirePlans checks that b is valid, and that so is the layout that it is given.
func requirePlans(t *testing.T, b *board.Board) board.Layout {
	t.Helper()
	require.NoError(t, b.Validate())
	planned := b.Clone()
	planned.Layout = b.Plan(4)
	require.Len(t, planned.Layout.Points, len(b.Cells))
	require.NoError(t, planned.Validate())
	return planned.Layout
}

func TestPlacesAside(t *testing.T) {
	b := drawn("rrrrgg", []board.Cell{0, 1, 4}, []board.Cell{2, 0, 5})
	b.Aside = [][]board.Cell{{2, 3}, {1, 3}}
	requirePlans(t, b)
	assert.Equal(t, board.Place(2), b.Last())
	assert.Equal(t, 5, b.Places())
	for p, c := range map[board.Place]board.Cell{3: 1, 4: 3} {
		back, _ := b.Place(board.Yellow, c)
		assert.Equal(t, c, b.Cell(board.Yellow, p))
		assert.Equal(t, p, back)
		assert.Equal(t, board.Ring, b.Info(board.Yellow, p).Kind)
		assert.False(t, b.Home(p))
	}
	assert.Equal(t, board.NoCell, b.Cell(board.Yellow, 5))
	assert.Equal(t, b, b.Clone())
}

func TestRevisits(t *testing.T) {
	b := drawn("rrrcgcg", []board.Cell{3, 0, 1, 2, 0, 3, 4}, []board.Cell{5, 1, 2, 0, 1, 5, 6})
	require.ErrorContains(t, b.Validate(), "out of order")
	b.Revisits = true
	assert.Equal(t, board.Yellow, requirePlans(t, b).Colours[5])
	first, _ := b.Place(board.Yellow, 1)
	assert.Equal(t, board.Place(1), first)
}

func TestAShorterRouteSkipsPlaces(t *testing.T) {
	b := drawn("rrrrgg", []board.Cell{0, board.NoCell, 2, 3, 4}, []board.Cell{0, 1, 2, 3, 5})
	assert.Equal(t, []board.Point{{X: 0.5, Y: 0.5}, {X: 1.5, Y: 0.5}, {X: 2.5, Y: 0.5}}, requirePlans(t, b).Points[:3])
	assert.Zero(t, b.Info(board.Red, 1))
	_, ok := b.Place(board.Red, board.NoCell)
	assert.False(t, ok)
}

func TestAPlainBoardsJSONHasOnlyWhatItUses(t *testing.T) {
	text, err := json.Marshal(drawn("rgg", []board.Cell{0, 1}, []board.Cell{0, 2}))
	require.NoError(t, err)
	assert.JSONEq(t, `{"cells":[{"kind":"ring"},{"kind":"goal"},{"kind":"goal"}],"routes":[[0,1],[0,2]],"layout":{"size":{"x":0,"y":0}}}`, string(text))
}

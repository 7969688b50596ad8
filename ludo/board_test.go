package ludo_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

func TestBoardsLookAsTheirPlayersKnowThem(t *testing.T) {
	for text, want := range map[string]struct {
		size   float64
		round  bool
		places map[board.Place]board.Point // of red
	}{
		"ludo/parchis": {20, false, map[board.Place]board.Point{
			0: {X: 4.5, Y: 8}, 12: {X: 10, Y: 0.5}, 63: {X: 0.5, Y: 10}, 70: {X: 7.5, Y: 10},
		}},
		"ludo/classic": {15, false, map[board.Place]board.Point{
			0: {X: 1.5, Y: 6.5}, 8: {X: 6.5, Y: 2.5}, 50: {X: 0.5, Y: 7.5}, 55: {X: 5.5, Y: 7.5},
		}},
		"ludo/maedn": {11, true, map[board.Place]board.Point{
			0: {X: 0.5, Y: 4.5}, 4: {X: 4.5, Y: 4.5}, 39: {X: 0.5, Y: 5.5}, 43: {X: 4.5, Y: 5.5},
		}},
	} {
		r, err := variant.Parse(text)
		require.NoError(t, err)
		plan := r.Board().Plan(r.Tokens())
		assert.Equal(t, board.Point{X: want.size, Y: want.size}, plan.Size, text)
		assert.Equal(t, want.round, plan.Round, text)
		for place, at := range want.places {
			assert.Equal(t, at, plan.Points[r.Board().Cell(board.Red, place)], "%s, place %d", text, place)
		}
	}
}

func TestEachBoardHasItsYardsBesideItsStarts(t *testing.T) {
	for _, preset := range []string{"ludo/parchis", "ludo/classic", "ludo/maedn"} {
		for _, arms := range []int{4, 6} {
			r, err := variant.Parse(fmt.Sprintf("%s arms=%d", preset, arms))
			require.NoError(t, err)
			b := r.Board()
			plan := b.Plan(r.Tokens())
			require.Len(t, plan.Yards, arms)
			for _, seat := range r.Seats() {
				start := plan.Points[b.Cell(seat, 0)]
				away := func(y board.Area) float64 { return math.Hypot(y.At.X-start.X, y.At.Y-start.Y) }
				assert.Equal(t, seat, plan.Colours[b.Cell(seat, 0)])
				for _, other := range plan.Yards {
					assert.LessOrEqual(t, away(plan.Yards[seat]), away(other), "%s, %d arms, %v", preset, arms, seat)
				}
			}
		}
	}
}

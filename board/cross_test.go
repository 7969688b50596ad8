package board_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/proptest"
)

func drawCross(t *rapid.T) board.Cross {
	c := board.Cross{
		Arms:    rapid.IntRange(2, board.MaxSeats).Draw(t, "arms"),
		Arm:     rapid.IntRange(2, 19).Draw(t, "arm"),
		Pad:     rapid.Bool().Draw(t, "pad"),
		Column:  rapid.IntRange(0, 10).Draw(t, "column"),
		Parking: rapid.Bool().Draw(t, "parking"),
		Style:   rapid.SampledFrom([]board.Style{board.Squares, board.Bars, board.Holes, board.Airfield}).Draw(t, "style"),
	}
	if c.Style == board.Airfield {
		c.Arms, c.Arm = 4, 13+c.Arm%4*2
	}
	c.Parking = c.Parking && c.Column > 0
	c.Exit = board.Place(c.Arms*c.Arm - rapid.IntRange(1, c.Arms*c.Arm-1).Draw(t, "short of a lap"))
	return c
}

func TestCrossRoutes(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		c := drawCross(t)
		b, err := c.Board()
		require.NoError(t, err)
		require.NoError(t, b.Validate())
		for seat := range board.Seat(c.Arms) {
			for p := board.Place(1); p <= c.Exit; p++ {
				require.EqualValues(t, (int(seat)*c.Arm+int(p))%(c.Arms*c.Arm), b.Cell(seat, p))
			}
			require.Equal(t, c.Pad, b.Info(seat, 0).Kind == board.Pad)
			require.Equal(t, c.Parking, b.Info(seat, b.Last()).Kind == board.Parking)
			require.Len(t, b.Layout.Yards[seat].Slots, 8)
		}
	})
}

func TestCrossLayout(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		c := drawCross(t)
		b, err := c.Board()
		require.NoError(t, err)
		plan := b.Plan(rapid.IntRange(1, 8).Draw(t, "tokens"))
		requireRoomy(t, plan)
		if c.Style == board.Holes {
			return // a line joins them, however far apart
		}
		for _, route := range b.Routes {
			for i, cell := range route[1:] {
				require.Less(t, gap(plan, route[i], cell), 0.8, "from place %d", i)
				if b.Cells[route[i]].Kind != board.Pad {
					require.Less(t, gap(plan, route[i], cell), 0.01, "from place %d", i)
				}
			}
		}
	})
}

func TestCrossRefusesAbsurdNumbers(t *testing.T) {
	for want, c := range map[string]board.Cross{
		"Arms is 0":                {},
		"Arms is 7":                {Arms: 7, Arm: 5},
		"Arm is -2147483648":       {Arms: 4, Arm: math.MinInt32},
		"Arm is 2147483647":        {Arms: 4, Arm: math.MaxInt32},
		"Exit is 20":               {Arms: 4, Arm: 5, Exit: 20},
		"Exit is -128":             {Arms: 4, Arm: 5, Exit: -128},
		"Column is 2147483647":     {Arms: 4, Arm: 5, Exit: 18, Column: math.MaxInt32},
		"Column is -1":             {Arms: 4, Arm: 5, Exit: 18, Column: -1},
		"a Safe cell is 5":         {Arms: 4, Arm: 5, Exit: 18, Safe: []int{5}},
		`there is no Style "oval"`: {Arms: 4, Arm: 5, Exit: 18, Style: "oval"},
		"end on a goal or parking": {Arms: 4, Arm: 5, Exit: 18, Parking: true},
		"from 1 to 127 must join":  {Arms: 4, Arm: 5, Exit: 18, Shortcuts: []board.Shortcut{{From: 1, To: 127, Flight: true}}},
		"the limit is 1024":        {Arms: 6, Arm: 126, Exit: 1, Column: 123},
	} {
		_, err := c.Board()
		assert.ErrorContains(t, err, want)
	}
}

func TestCrossAtItsLimits(t *testing.T) {
	for _, c := range []board.Cross{
		{Arms: 2, Arm: 2, Exit: 1},
		{Arms: 6, Arm: 126, Exit: 124, Style: board.Bars},
		{Arms: 6, Arm: 2, Exit: 1, Column: 123, Style: board.Holes},
		{Arms: 4, Arm: 13, Exit: 1, Column: 123, Style: board.Airfield},
		{Arms: 4, Arm: 125, Exit: 1, Column: 123, Style: board.Airfield},
		{Arms: 3, Arm: 4, Exit: 9, Column: 2, Style: board.Airfield},
	} {
		b, err := c.Board()
		require.NoError(t, err)
		assert.NoError(t, b.Validate(), "%+v", c)
	}
}

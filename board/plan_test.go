package board_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/proptest"
)

func distance(a, b board.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// depth returns how far p lies inside an outline, or minus how far outside.
func depth(p board.Point, outline []board.Point) float64 {
	nearest, sign := math.Inf(1), -1.0
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		dx, dy := b.X-a.X, b.Y-a.Y
		along := min(max(((p.X-a.X)*dx+(p.Y-a.Y)*dy)/(dx*dx+dy*dy+1e-12), 0), 1)
		nearest = min(nearest, distance(p, board.Point{X: a.X + along*dx, Y: a.Y + along*dy}))
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/dy*dx {
			sign = -sign
		}
	}
	return sign * nearest
}

// corners returns a cell's outline; for one that has none, a diamond that fits it.
func corners(plan board.Layout, c board.Cell) []board.Point {
	if outline := plan.Outlines[c]; outline != nil {
		return outline
	}
	p := plan.Points[c]
	return []board.Point{{X: p.X - 0.43, Y: p.Y}, {X: p.X, Y: p.Y - 0.43}, {X: p.X + 0.43, Y: p.Y}, {X: p.X, Y: p.Y + 0.43}}
}

// gap returns the distance between two cells, which is negative if a corner of
// one lies inside the other.
func gap(plan board.Layout, a, b board.Cell) float64 {
	least := math.Inf(1)
	for _, pair := range [][2]board.Cell{{a, b}, {b, a}} {
		outline := corners(plan, pair[1])
		for _, p := range corners(plan, pair[0]) {
			least = min(least, -depth(p, outline))
		}
	}
	return least
}

// requireRoomy checks that everything is on the table, and nothing on anything else.
func requireRoomy(t require.TestingT, plan board.Layout) {
	spots := slices.Clone(plan.Points)
	for a := range board.Cell(len(plan.Points)) {
		require.Positive(t, depth(plan.Points[a], corners(plan, a)), "the centre of cell %d", a)
		for b := range a {
			if distance(plan.Points[a], plan.Points[b]) < 6 && gap(plan, a, b) < -0.01 {
				require.Fail(t, "cells overlap", "%d and %d", a, b)
			}
		}
		for seat, yard := range plan.Yards {
			for _, p := range append(corners(plan, a), plan.Points[a]) {
				if depth(p, yard.Outline) > 0.01 || distance(p, yard.At) < min(yard.Size.X, yard.Size.Y)/2-0.01 {
					require.Fail(t, "a cell is in a yard", "%d and %v", a, board.Seat(seat))
				}
			}
		}
	}
	for _, yard := range plan.Yards {
		spots = append(spots, yard.Slots...)
	}
	for i, p := range spots {
		require.True(t, p.X > 0 && p.Y > 0 && p.X < plan.Size.X && p.Y < plan.Size.Y, "%v is off the table", p)
		if slices.ContainsFunc(spots[:i], func(q board.Point) bool { return distance(p, q) < 0.55 }) {
			require.Fail(t, "no room for a token", "at %v, spot %d", p, i)
		}
	}
}

func TestPlanFillsInWhatIsLeftOut(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		b, err := drawCross(t).Board()
		require.NoError(t, err)
		b.Layout.Yards = nil
		if rapid.Bool().Draw(t, "no layout at all") {
			b.Layout = board.Layout{}
		}
		before, tokens := b.Clone(), rapid.IntRange(1, 8).Draw(t, "tokens")
		plan := b.Plan(tokens)
		require.Equal(t, before, b)
		require.Len(t, plan.Points, len(b.Cells))
		require.Len(t, plan.Yards, b.Seats())
		require.Len(t, plan.Yards[0].Slots, tokens)
		requireRoomy(t, plan)

		b.Layout = plan
		require.Equal(t, plan, b.Plan(tokens), "a plan is already complete")
	})
}

func TestAutomaticRingIsUnbroken(t *testing.T) {
	b := small(t)
	b.Layout = board.Layout{}
	b.Cells = append(b.Cells, board.CellInfo{Kind: board.Column}) // on no route
	plan := b.Plan(4)
	requireRoomy(t, plan)
	for p := board.Place(1); p < 18; p++ {
		assert.InDelta(t, 1, distance(plan.Points[b.Cell(board.Red, p)], plan.Points[b.Cell(board.Red, p+1)]), 1e-9)
	}
}

func TestPlanColours(t *testing.T) {
	b := small(t)
	b.Shortcuts = []board.Shortcut{{From: 2, To: 7}, {From: 3, To: 4}}
	b.Layout.Colours = map[board.Cell]board.Seat{4: board.Green}
	colours := b.Plan(4).Colours
	assert.Equal(t, board.Blue, colours[b.Cell(board.Blue, 20)], "a private cell")
	assert.Equal(t, board.Yellow, colours[8], "the end of one seat's shortcut")
	assert.Equal(t, board.NoSeat, colours[7], "the end of two seats' shortcuts")
	assert.Equal(t, board.Green, colours[4], "the author's choice")
	assert.NotContains(t, colours, board.Cell(1))
}

func TestPlanFollowsTheShortcuts(t *testing.T) {
	b := small(t)
	b.Shortcuts[0].To = 11
	plan := b.Plan(4)
	require.Len(t, plan.Flights, 4)
	assert.Equal(t, board.Flight{Seat: board.Yellow, From: plan.Points[7], To: plan.Points[16]}, plan.Flights[1])
}

func TestPlanBoundsTheSlots(t *testing.T) {
	assert.Len(t, small(t).Plan(-5).Yards[0].Slots, 1)
	assert.Len(t, small(t).Plan(math.MaxInt32).Yards[0].Slots, 32)
}

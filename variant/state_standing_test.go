package variant_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/variant"
)

func TestPlayOn(t *testing.T) {
	// A seat that finishes ends its turn, though coming home earns a roll.
	cases.Check(t, "ludo/classic players=3 tokens=1 play-on=on", "red=1 yellow=54 blue=1 turn=yellow", "2",
		"red=1 yellow=56 blue=1 turn=blue")
	cases.Check(t, "ludo/classic players=3 tokens=1 play-on=on", "red=1 yellow=56 blue=1 turn=red", "1",
		"red=2 yellow=56 blue=1 turn=blue")
	// The first to have finished wins.
	cases.Check(t, "ludo/classic players=3 tokens=1 play-on=on", "red=54 yellow=56 blue=1 turn=red", "2",
		"red=56 yellow=56 blue=1 winner=yellow")
}

func TestRanks(t *testing.T) {
	_, s := cases.Position(t, "ludo/classic players=3 tokens=1 play-on=on", "red=1 yellow=56 blue=1 turn=red", "")
	_, over := s.Winner()
	assert.False(t, over)
	assert.False(t, s.Won(board.Yellow))
	assert.Equal(t, []int{0, 1, 0, 0, 0, 0}, ranks(s))

	r, s := cases.Position(t, "ludo/classic players=3 tokens=1 play-on=on", "red=54 yellow=56 blue=1 turn=red", "2")
	s = r.Move(s, r.AppendMoves(nil, s)[0], nil)
	assert.Equal(t, []int{2, 1, 3, 0, 0, 0}, ranks(s))
	assert.Equal(t, "red=56 yellow=56 blue=1 winner=yellow finished=yellow,red", s.String())
}

func TestTeamsPlayOn(t *testing.T) {
	const rules = "ludo/classic arms=6 tokens=1 teams=on play-on=on"
	r, s := cases.Position(t, rules, "red=80 yellow=1 blue=82 green=82 purple=1 orange=82 turn=green", "2")
	s = r.Move(s, r.AppendMoves(nil, s)[0], nil)
	assert.Equal(t, []int{2, 3, 1, 2, 3, 1}, ranks(s))
	assert.Equal(t, board.Blue, s.Turn())
}

func ranks(s variant.State) (ranks []int) {
	for seat := range board.Seat(board.MaxSeats) {
		ranks = append(ranks, s.Rank(seat))
	}
	return ranks
}

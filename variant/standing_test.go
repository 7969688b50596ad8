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

func TestPartnersNeverCapture(t *testing.T) {
	cases.Check(t, "ludo/classic tokens=1 teams=on", "red=1 yellow=- blue=30 green=- turn=red", "3",
		"red=4 yellow=- blue=30 green=- turn=yellow")
	// They share as one seat's tokens do, but make no blockade together.
	cases.Check(t, "ludo/classic tokens=1 teams=on room=1", "red=1 yellow=- blue=30 green=- turn=red", "3",
		"red=1 yellow=- blue=30 green=- turn=yellow")
	cases.Check(t, "ludo/classic tokens=1 teams=on safe=off blockade=pegboard", "red=1 yellow=- blue=30 green=- turn=red", "3",
		"red=5 yellow=- blue=30 green=- turn=yellow")
	cases.Check(t, "ludo/classic tokens=1 teams=on blockade=all", "red=4 yellow=- blue=30 green=15 turn=green", "2",
		"red=- yellow=- blue=- green=17 turn=green")
	// A partner's blockade is not a rival's.
	cases.Check(t, "ludo/classic tokens=2 teams=on blockade=rivals", "red=1,56 yellow=-,- blue=29,29 green=-,- turn=red", "3",
		"red=4,56 yellow=-,- blue=29,29 green=-,- turn=yellow")
}

func TestFinishedSeatPlaysItsPartner(t *testing.T) {
	cases.Check(t, "ludo/classic tokens=1 teams=on", "red=56 yellow=- blue=3 green=- turn=red", "2",
		"red=56 yellow=- blue=5 green=- turn=yellow")
	// It loses the unspent die and the bonus, and keeps a roll that it earned.
	cases.Check(t, "ludo/parcheesi tokens=1 teams=on", "red=69 yellow=- blue=3 green=- turn=red", "2+6",
		"red=71 yellow=- blue=3 green=- turn=yellow")
	cases.Check(t, "ludo/classic tokens=1 teams=on", "red=54 yellow=- blue=3 green=- turn=red", "2 4",
		"red=56 yellow=- blue=7 green=- turn=yellow")
}

func TestFinishingPartnerAndTheFullRoll(t *testing.T) {
	// Finishing meets the duty, but the die that it loses costs the further roll.
	cases.Check(t, "ludo tokens=1 teams=on", "red=67 yellow=- blue=10 green=- turn=red", "2+4",
		"red=71 yellow=- blue=10 green=- turn=yellow")
	cases.Check(t, "ludo tokens=1 teams=on", "red=68 yellow=- blue=10 green=- turn=red", "3+3",
		"red=71 yellow=- blue=10 green=- turn=yellow")
}

func TestTeamWins(t *testing.T) {
	cases.Check(t, "ludo/classic tokens=1 teams=on", "red=56 yellow=- blue=54 green=- turn=blue", "2",
		"red=56 yellow=- blue=56 green=- winner=red")
	cases.Check(t, "ludo/classic tokens=1 teams=on", "red=- yellow=54 blue=- green=56 turn=green", "2",
		"red=- yellow=56 blue=- green=56 winner=yellow")
	_, s := cases.Position(t, "ludo/classic tokens=1 teams=on", "red=56 yellow=- blue=56 green=- winner=red", "")
	assert.Equal(t, []int{1, 2, 1, 2, 0, 0}, ranks(s))
	assert.True(t, s.Won(board.Blue))
	assert.False(t, s.Won(board.Green))
}

func TestResign(t *testing.T) {
	r, s := cases.Position(t, "ludo/classic tokens=1", "red=5 yellow=6 blue=7 green=9 turn=red", "6")
	s = r.Resign(s, board.Yellow, nil)
	assert.Equal(t, "red=5 yellow=- blue=7 green=9 turn=red counts=6 again=on run=1 resigned=yellow", s.String())
	assert.Equal(t, s, r.Resign(s, board.Yellow, nil))
	s = r.Resign(s, board.Red, nil)
	assert.Equal(t, "red=- yellow=- blue=7 green=9 turn=blue resigned=yellow,red", s.String())
	s = r.Resign(s, board.Blue, nil)
	assert.Equal(t, []int{3, 4, 2, 1, 0, 0}, ranks(s))
	assert.True(t, s.Won(board.Green))
	assert.True(t, s.Resigned(board.Blue))
	assert.False(t, s.Resigned(board.Green))
}

func TestTeamResignsTogether(t *testing.T) {
	r, s := cases.Position(t, "ludo/classic tokens=1 teams=on", "red=56 yellow=6 blue=7 green=9 turn=red", "")
	assert.Equal(t, "red=- yellow=6 blue=- green=9 winner=yellow resigned=red,blue", r.Resign(s, board.Blue, nil).String())
}

func TestResigningLiftsABlockade(t *testing.T) {
	r, s := cases.Position(t, "ludo/classic players=3 tokens=2 blockade=all", "red=1,20 yellow=-,- blue=29,29 turn=red", "4")
	assert.Len(t, r.AppendMoves(nil, s), 1)
	assert.Len(t, r.AppendMoves(nil, r.Resign(s, board.Blue, nil)), 2)
}

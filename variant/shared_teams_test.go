package variant_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/cases"
)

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

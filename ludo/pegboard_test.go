package ludo_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/ludo"
)

func TestPegboardHop(t *testing.T) {
	cases.Check(t, "ludo/classic players=2 tokens=2 safe=off blockade=pegboard", "red=1,4 blue=-,- turn=red", "3",
		"red=4,5 blue=-,- turn=blue", "red=1,7 blue=-,- turn=blue")
	// The hop lands as usual, and may capture: blue's 31 is red's 5.
	cases.Check(t, "ludo/classic players=2 tokens=2 safe=off blockade=pegboard", "red=1,4 blue=-,31 turn=red", "3",
		"red=4,5 blue=-,- turn=red", "red=1,7 blue=-,31 turn=blue")
	assert.ErrorIs(t, cases.Refusal(t, "ludo/classic players=2 tokens=2 safe=off blockade=pegboard dice=2", "red=52,55 blue=-,- turn=red", "3+1", 0, "3"), ludo.ErrHopToGoal)
}

func TestPegboardBlockade(t *testing.T) {
	cases.Check(t, "ludo/classic players=2 tokens=2 safe=off blockade=pegboard", "red=1,56 blue=29,30 turn=red", "5",
		"red=1,56 blue=29,30 turn=blue")
	// Blue's last ring place, red's 24, is next to its column.
	cases.Check(t, "ludo/classic players=2 tokens=2 safe=off blockade=pegboard", "red=22,56 blue=50,51 turn=red", "3",
		"red=22,56 blue=50,51 turn=blue")
	// Blue's 50 and 0 are near on the table, but not on its route.
	cases.Check(t, "ludo/classic players=2 tokens=2 safe=off blockade=pegboard", "red=22,56 blue=0,50 turn=red", "5",
		"red=27,56 blue=0,50 turn=blue")
}

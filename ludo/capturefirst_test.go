package ludo_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/ludo"
)

func TestCaptureFirst(t *testing.T) {
	const rules = "ludo/master players=2 tokens=1"
	cases.Check(t, rules, "red=48 blue=- turn=red", "3", "red=57 blue=- turn=blue")
	cases.Check(t, rules, "red=48 blue=- turn=red captured=red", "3", "red=51 blue=- turn=blue")
	// A token on a lap place goes round all the same.
	cases.Check(t, rules, "red=57 blue=- turn=red captured=red", "3", "red=2 blue=- turn=blue")
	// Board 40 has no lap place, and six arms move them up with the goal.
	cases.Check(t, "ludo/maedn players=2 tokens=1 capture-first=on", "red=38 blue=- turn=red", "3", "red=1 blue=- turn=blue")
	cases.Check(t, rules+" arms=6", "red=76 green=- turn=red", "1", "red=83 green=- turn=green")
}

func TestASlipFollowsTheLap(t *testing.T) {
	cases.Check(t, "ludo players=2 tokens=1 dice=1 again=never capture-first=on", "red=60 blue=29 turn=red", "3", "red=72 blue=29 turn=blue")
}

func TestLapPlacesAreNotFurthest(t *testing.T) {
	cases.Check(t, "ludo/master players=2 tokens=2 third=furthest", "red=57,1 blue=-,- turn=red run=2", "6", "red=-,57 blue=-,- turn=blue")
}

func TestCaptureFirstNeedsNoPegboard(t *testing.T) {
	_, err := ludo.New(ludo.Pegboard, ludo.CaptureFirst(true))
	assert.EqualError(t, err, "capture-first=on needs blockade=off or all or rivals, not blockade=pegboard")
}

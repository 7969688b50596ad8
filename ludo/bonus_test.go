package ludo_test

import (
	"testing"

	"github.com/homeward-go/homeward/internal/cases"
)

func TestCaptureBonus(t *testing.T) {
	cases.Check(t, "ludo/parchis players=2 tokens=2", "red=1,71 blue=-,37 turn=red", "2",
		"red=23,71 blue=-,- turn=blue")
	// A bonus that captures earns another.
	cases.Check(t, "ludo/parchis players=2 tokens=2", "red=1,71 blue=37,57 turn=red", "2",
		"red=43,71 blue=-,- turn=blue")
	// A bonus never enters.
	cases.Check(t, "ludo/parchis players=2 tokens=2 goal-bonus=5", "red=-,69 blue=-,- turn=red", "2",
		"red=-,71 blue=-,- turn=blue")
}

func TestGoalBonusIsEarnedOnce(t *testing.T) {
	cases.Check(t, "ludo/maedn players=2 tokens=2 goal-bonus=1", "red=-,38 blue=-,- turn=red", "2",
		"red=-,41 blue=-,- turn=blue")
}

package ludo_test

import (
	"testing"

	"github.com/homeward-go/homeward/internal/cases"
)

func TestEnterCapture(t *testing.T) {
	cases.Check(t, "ludo/classic players=2 tokens=2 enter-capture=normal", "red=-,- blue=-,26 turn=red", "6",
		"red=-,0 blue=-,26 turn=red")
	cases.Check(t, "ludo/classic players=2 tokens=2 enter-capture=always", "red=-,- blue=-,26 turn=red", "6",
		"red=-,0 blue=-,- turn=red")
}

func TestFullStartLosesTheLastToCome(t *testing.T) {
	// Red's start is yellow's 51 and blue's 34.
	cases.Check(t, "ludo/parchis players=3 tokens=1 capture-bonus=0", "red=- yellow=51 blue=33 turn=blue", "1 5",
		"red=0 yellow=51 blue=- turn=yellow")
	cases.Check(t, "ludo/parchis players=3 tokens=1 capture-bonus=0", "red=- yellow=51 blue=34 turn=red late=red", "5",
		"red=0 yellow=- blue=34 turn=yellow")
	// Yellow comes last, and the state remembers that through blue's turn.
	cases.Check(t, "ludo/parchis players=3 tokens=2 capture-bonus=0", "red=-,- yellow=50,71 blue=-,34 turn=yellow", "1 5 5",
		"red=-,0 yellow=-,71 blue=0,34 turn=yellow")
	// Where the text does not say, it is the later seat.
	cases.Check(t, "ludo/parchis players=3 tokens=1 capture-bonus=0", "red=- yellow=51 blue=34 turn=red", "5",
		"red=0 yellow=51 blue=- turn=yellow")
}

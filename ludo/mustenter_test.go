package ludo_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/ludo"
)

func TestMustEnter(t *testing.T) {
	cases.Check(t, "ludo/classic players=2 tokens=2", "red=-,3 blue=-,- turn=red", "6",
		"red=0,3 blue=-,- turn=red", "red=-,9 blue=-,- turn=red")
	cases.Check(t, "ludo/classic players=2 tokens=2 must-enter=on", "red=-,3 blue=-,- turn=red", "6",
		"red=0,3 blue=-,- turn=red")
	assert.ErrorIs(t, cases.Refusal(t, "ludo/classic players=2 tokens=2 must-enter=on", "red=-,3 blue=-,- turn=red", "6", 1, "6"), ludo.ErrMustEnter)
}

func TestBarredStart(t *testing.T) {
	cases.Check(t, "ludo/classic players=2 tokens=2 must-enter=on blockade=all", "red=-,3 blue=26,26 turn=red", "6",
		"red=-,9 blue=26,26 turn=red")
	// Strict costs the move, and the roll that the 6 earned.
	cases.Check(t, "ludo/classic players=2 tokens=2 must-enter=strict blockade=all", "red=-,3 blue=26,26 turn=red", "6",
		"red=-,3 blue=26,26 turn=blue")
}

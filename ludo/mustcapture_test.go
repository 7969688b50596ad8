package ludo_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/ludo"
)

func TestMustCapture(t *testing.T) {
	cases.Check(t, "ludo/classic players=2 tokens=2 must-capture=on", "red=1,20 blue=-,30 turn=red", "3",
		"red=4,20 blue=-,- turn=red")
	assert.ErrorIs(t, cases.Refusal(t, "ludo/classic players=2 tokens=2 must-capture=on", "red=1,20 blue=-,30 turn=red", "3", 1, "3"), ludo.ErrMustCapture)
	// Entering ranks higher.
	cases.Check(t, "ludo/classic players=2 tokens=2 must-capture=on must-enter=on", "red=-,1 blue=-,33 turn=red", "6",
		"red=0,1 blue=-,33 turn=red")
}

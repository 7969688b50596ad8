package ludo_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/ludo"
)

func TestOpenOnSix(t *testing.T) {
	// The 6 counts 7 here, and still opens.
	cases.Check(t, "ludo/parchis players=2 tokens=3", "red=1,1,20 blue=-,-,- turn=red", "6",
		"red=1,8,20 blue=-,-,- turn=red")
	assert.ErrorIs(t, cases.Refusal(t, "ludo/parchis players=2 tokens=3", "red=1,1,20 blue=-,-,- turn=red", "6", 2, "7"), ludo.ErrOpenOnSix)
	cases.Check(t, "ludo/parchis players=2 tokens=3", "red=1,1,20 blue=-,-,- turn=red", "4",
		"red=1,5,20 blue=-,-,- turn=blue", "red=1,1,24 blue=-,-,- turn=blue")
}

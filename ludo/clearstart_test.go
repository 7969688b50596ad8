package ludo_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/ludo"
)

func TestClearStart(t *testing.T) {
	cases.Check(t, "ludo/maedn players=2 tokens=3", "red=-,0,10 blue=-,-,- turn=red", "3",
		"red=-,3,10 blue=-,-,- turn=blue")
	assert.ErrorIs(t, cases.Refusal(t, "ludo/maedn players=2 tokens=3", "red=-,0,10 blue=-,-,- turn=red", "3", 2, "3"), ludo.ErrClearStart)
	// Not with the yard empty, nor when the token cannot move.
	cases.Check(t, "ludo/maedn players=2 tokens=2", "red=0,10 blue=-,- turn=red", "3",
		"red=3,10 blue=-,- turn=blue", "red=0,13 blue=-,- turn=blue")
	cases.Check(t, "ludo/maedn players=2 tokens=3", "red=-,0,3 blue=-,-,- turn=red", "3",
		"red=-,0,6 blue=-,-,- turn=blue")
}

package ludo_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/variant"
)

func TestRoom(t *testing.T) {
	cases.Check(t, "ludo/classic players=2 tokens=2 room=1", "red=1,4 blue=-,- turn=red", "3",
		"red=1,7 blue=-,- turn=blue")
	assert.ErrorIs(t, cases.Refusal(t, "ludo/classic players=2 tokens=2 room=1", "red=1,4 blue=-,- turn=red", "3", 0, "3"), variant.ErrNoRoom)
	// A capture makes room; a rival on a safe cell does not.
	cases.Check(t, "ludo/classic players=2 tokens=2 room=1", "red=1,56 blue=-,30 turn=red", "3",
		"red=4,56 blue=-,- turn=red")
	cases.Check(t, "ludo/classic players=2 tokens=2 room=2", "red=5,56 blue=34,34 turn=red", "3",
		"red=5,56 blue=34,34 turn=blue")
}

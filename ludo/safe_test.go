package ludo_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/ludo"
)

func TestSafe(t *testing.T) {
	// Blue's 34 is red's 8, a star.
	cases.Check(t, "ludo/classic players=2 tokens=2 safe=share", "red=5,56 blue=-,34 turn=red", "3",
		"red=8,56 blue=-,34 turn=blue")
	cases.Check(t, "ludo/classic players=2 tokens=2 safe=forbid", "red=5,56 blue=-,34 turn=red", "3",
		"red=5,56 blue=-,34 turn=blue")
	cases.Check(t, "ludo/classic players=2 tokens=2 safe=slip", "red=5,56 blue=-,34 turn=red", "3",
		"red=9,56 blue=-,34 turn=blue")
	cases.Check(t, "ludo/classic players=2 tokens=2 safe=off", "red=5,56 blue=-,34 turn=red", "3",
		"red=8,56 blue=-,- turn=red")
	// A slip may capture.
	cases.Check(t, "ludo/classic players=2 tokens=2 safe=slip", "red=5,56 blue=34,35 turn=red", "3",
		"red=9,56 blue=-,34 turn=red")
	assert.ErrorIs(t, cases.Refusal(t, "ludo/classic players=2 tokens=2 safe=forbid", "red=5,20 blue=-,34 turn=red", "3", 0, "3"), ludo.ErrSafeCell)
}

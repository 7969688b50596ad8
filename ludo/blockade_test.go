package ludo_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func TestBlockade(t *testing.T) {
	// Blue's 45 is red's 11. Only the die that stops short is played.
	cases.Check(t, "ludo players=2 tokens=2", "red=8,71 blue=45,45 turn=red", "2+6",
		"red=10,71 blue=45,45 turn=blue")
	cases.Check(t, "ludo players=2 tokens=2 blockade=off", "red=8,71 blue=45,45 turn=red", "2+6",
		"red=16,71 blue=45,45 turn=blue")
	// A seat's own blockade bars it only with all.
	cases.Check(t, "ludo/classic players=2 tokens=3 blockade=all", "red=1,3,3 blue=-,-,- turn=red", "4",
		"red=1,3,7 blue=-,-,- turn=blue")
	cases.Check(t, "ludo/classic players=2 tokens=3 blockade=rivals", "red=1,3,3 blue=-,-,- turn=red", "4",
		"red=1,3,7 blue=-,-,- turn=blue", "red=3,3,5 blue=-,-,- turn=blue")
	// The moving token is lifted, so it may bounce back past its companion.
	cases.Check(t, "ludo/classic players=2 tokens=2 blockade=all finish=bounce", "red=55,55 blue=-,- turn=red", "4",
		"red=53,55 blue=-,- turn=blue")
}

func TestBlockadeNamesItsCell(t *testing.T) {
	err := cases.Refusal(t, "ludo players=2 tokens=2", "red=8,20 blue=45,45 turn=red", "1+6", 0, "6")
	assert.ErrorIs(t, err, ludo.ErrBlockade)
	var reason variant.Reason
	require.ErrorAs(t, err, &reason)
	assert.Equal(t, board.Cell(11), reason.Cell)
}

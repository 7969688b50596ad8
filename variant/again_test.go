package variant_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/variant"
)

func TestBankKeepsCountsBetweenRolls(t *testing.T) {
	r, s := cases.Position(t, "ludo/classic players=2 tokens=1 bank=on", "red=10 blue=- turn=red", "6")
	assert.Equal(t, "red=10 blue=- turn=red kept=6 run=1", s.String())
	assert.Equal(t, variant.Rolling, s.Phase())
	assert.Zero(t, s.Counts())

	var log variant.Log
	s = r.Roll(s, dice.Of(6), &log)
	assert.Equal(t, "red rolls again: the count is kept for later", log[1].String())
	assert.Equal(t, "6+6", s.Kept().String())

	s = r.Roll(s, dice.Of(2), nil)
	assert.Equal(t, "red=10 blue=- turn=red counts=2,6,6", s.String())
	assert.Zero(t, s.Kept())
}

func TestBankNeedsOneDie(t *testing.T) {
	_, err := variant.Parse("ludo bank=on")
	assert.EqualError(t, err, "bank=on needs one die, not dice=2\nbank=on needs combine=off")
}

func TestTries(t *testing.T) {
	cases.Check(t, "ludo/maedn players=2 tokens=2 tries=3", "red=-,- blue=-,- turn=red", "1 2",
		"red=-,- blue=-,- turn=red")
	cases.Check(t, "ludo/maedn players=2 tokens=2 tries=3", "red=-,- blue=-,- turn=red", "1 2 3",
		"red=-,- blue=-,- turn=blue")
	// Not with a free place ahead of a parked token, nor after a move.
	cases.Check(t, "ludo/maedn players=2 tokens=2 tries=3", "red=-,42 blue=-,- turn=red", "5",
		"red=-,42 blue=-,- turn=blue")
	cases.Check(t, "ludo/maedn players=2 tokens=2 tries=3", "red=-,42 blue=-,- turn=red", "1",
		"red=-,43 blue=-,- turn=blue")
}

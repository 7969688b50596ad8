package ludo_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/variant"
)

func TestEnterBySum(t *testing.T) {
	cases.Check(t, "ludo players=2 tokens=2", "red=-,- blue=-,- turn=red", "1+4",
		"red=-,0 blue=-,- turn=blue")
	cases.Check(t, "ludo players=2 tokens=2 combine=off", "red=-,- blue=-,- turn=red", "1+4",
		"red=-,0 blue=-,- turn=blue")
	assert.ErrorIs(t, cases.Refusal(t, "ludo players=2 tokens=2", "red=-,10 blue=-,- turn=red", "1+2", 0, "1+2"), variant.ErrCannotEnter)
}

func TestCombine(t *testing.T) {
	// Blue's 44 is red's 10, where the 2 lands.
	cases.Check(t, "ludo players=2 tokens=2 combine=on", "red=8,71 blue=-,44 turn=red", "2+6",
		"red=16,71 blue=-,- turn=blue", "red=16,71 blue=-,44 turn=blue")
	cases.Check(t, "ludo players=2 tokens=2 combine=only", "red=8,71 blue=-,44 turn=red", "2+6",
		"red=16,71 blue=-,44 turn=blue")
	assert.ErrorIs(t, cases.Refusal(t, "ludo players=2 tokens=2 combine=off", "red=8,71 blue=-,- turn=red", "2+6", 0, "2+6"), variant.ErrNoCount)
	assert.ErrorIs(t, cases.Refusal(t, "ludo players=2 tokens=2 combine=only", "red=8,20 blue=-,- turn=red counts=6 advanced=1", "", 0, "6"), variant.ErrOneDie)
}

func TestFullRoll(t *testing.T) {
	cases.Check(t, "ludo players=2 tokens=2", "red=65,68 blue=-,- turn=red", "2+6",
		"red=70,71 blue=-,- turn=blue")
	cases.Check(t, "ludo players=2 tokens=2 full-roll=off", "red=65,68 blue=-,- turn=red", "2+6",
		"red=70,71 blue=-,- turn=blue", "red=67,68 blue=-,- turn=blue")
	assert.ErrorIs(t, cases.Refusal(t, "ludo players=2 tokens=2", "red=65,68 blue=-,- turn=red", "2+6", 0, "2"), variant.ErrFullRoll)
	// Doubles that are not played in full roll again only without the rule.
	cases.Check(t, "ludo players=2 tokens=2", "red=67,71 blue=-,- turn=red", "3+3",
		"red=70,71 blue=-,- turn=blue")
	cases.Check(t, "ludo players=2 tokens=2 full-roll=off", "red=67,71 blue=-,- turn=red", "3+3",
		"red=70,71 blue=-,- turn=red")
}

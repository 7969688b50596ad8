package ludo_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/variant"
)

func TestEnterSum(t *testing.T) {
	const position = "red=-,9 blue=-,- turn=red"
	cases.Check(t, "ludo players=2 tokens=2", position, "2+3", "red=0,9 blue=-,- turn=blue")
	// The strict duty to enter does not count the sum as a way in.
	cases.Check(t, "ludo players=2 tokens=2 enter-sum=off", position, "2+3", "red=-,14 blue=-,- turn=blue")
	assert.ErrorIs(t, cases.Refusal(t, "ludo players=2 tokens=2 enter-sum=off", position, "2+3", 0, "2+3"), variant.ErrCannotEnter)
}

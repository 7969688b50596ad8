package variant_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/variant"
)

func TestFinish(t *testing.T) {
	cases.Check(t, "ludo/classic players=2 tokens=2 finish=exact", "red=-,54 blue=-,- turn=red", "5",
		"red=-,54 blue=-,- turn=blue")
	cases.Check(t, "ludo/classic players=2 tokens=2 finish=bounce", "red=-,54 blue=-,- turn=red", "5",
		"red=-,53 blue=-,- turn=blue")
	cases.Check(t, "ludo/classic players=2 tokens=2 finish=any", "red=-,54 blue=-,- turn=red", "5",
		"red=-,56 blue=-,- turn=red")
	// A bounce may not leave the column.
	assert.ErrorIs(t, cases.Refusal(t, "ludo players=2 tokens=2 finish=bounce", "red=10,70 blue=-,- turn=red", "6+4", 1, "4+6"), variant.ErrExact)
	assert.ErrorIs(t, cases.Refusal(t, "ludo/classic players=2 tokens=2", "red=10,56 blue=-,- turn=red", "1", 1, "1"), variant.ErrHome)
}

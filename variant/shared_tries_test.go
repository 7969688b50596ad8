package variant_test

import (
	"testing"

	"github.com/homeward-go/homeward/internal/cases"
)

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

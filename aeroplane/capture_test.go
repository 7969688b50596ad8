package aeroplane_test

import (
	"testing"

	"github.com/homeward-go/homeward/internal/cases"
)

func TestOnlyTheLastTouchdownCaptures(t *testing.T) {
	const rules = "aeroplane players=2 tokens=2 capture=last"
	// A plane that stays on the flight cell has made its last touchdown there.
	cases.Check(t, rules+" flight=optional", "red=-,14 blue=-,43 turn=red", "3", "red=-,17 blue=-,- turn=blue", "red=-,33 blue=-,43 turn=blue")
	// A flight still hits, and a stack on the way is not met.
	cases.Check(t, rules, "red=-,14 blue=-,52 turn=red", "3", "red=-,33 blue=-,- turn=blue")
	cases.Check(t, rules+" stack=crash", "red=-,14 blue=43,43 turn=red", "3", "red=-,33 blue=43,43 turn=blue")
}

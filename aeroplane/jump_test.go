package aeroplane_test

import (
	"testing"

	"github.com/homeward-go/homeward/internal/cases"
)

func TestJump(t *testing.T) {
	cases.Check(t, "aeroplane players=2 tokens=2", "red=-,26 blue=-,- turn=red", "3",
		"red=-,33 blue=-,- turn=blue")
	// Both touchdowns capture: blue's 31 and 35 are red's 5 and 9.
	cases.Check(t, "aeroplane players=2 tokens=2", "red=-,2 blue=31,35 turn=red", "3",
		"red=-,9 blue=-,- turn=blue")
}

// No plane stops on its own colour, but a position may put some there.
func TestPlanesSetOnTheirColour(t *testing.T) {
	cases.Check(t, "aeroplane players=2 tokens=2", "red=1,1 blue=-,- turn=red", "1",
		"red=1,2 blue=-,- turn=blue")
}

func TestJumpAfterFlight(t *testing.T) {
	cases.Check(t, "aeroplane players=2 tokens=2 jump-after-flight=always", "red=-,14 blue=-,- turn=red", "3",
		"red=-,33 blue=-,- turn=blue")
	cases.Check(t, "aeroplane players=2 tokens=2 jump-after-flight=always", "red=-,10 blue=-,- turn=red", "3",
		"red=-,33 blue=-,- turn=blue")
	cases.Check(t, "aeroplane players=2 tokens=2 jump-after-flight=direct", "red=-,14 blue=-,- turn=red", "3",
		"red=-,33 blue=-,- turn=blue")
	cases.Check(t, "aeroplane players=2 tokens=2 jump-after-flight=direct", "red=-,10 blue=-,- turn=red", "3",
		"red=-,29 blue=-,- turn=blue")
	cases.Check(t, "aeroplane players=2 tokens=2 jump-after-flight=never", "red=-,14 blue=-,- turn=red", "3",
		"red=-,29 blue=-,- turn=blue")
	cases.Check(t, "aeroplane players=2 tokens=2 jump-after-flight=never", "red=-,10 blue=-,- turn=red", "3",
		"red=-,29 blue=-,- turn=blue")
}

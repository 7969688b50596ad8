package aeroplane_test

import (
	"testing"

	"github.com/homeward-go/homeward/internal/cases"
)

func TestCrash(t *testing.T) {
	cases.Check(t, "aeroplane players=2 tokens=2 stack=share", "red=-,2 blue=30,30 turn=red", "2",
		"red=-,4 blue=-,- turn=blue")
	cases.Check(t, "aeroplane players=2 tokens=2 stack=crash", "red=-,2 blue=30,30 turn=red", "2",
		"red=-,- blue=-,- turn=blue")
	// A crash at the end of a jump, and one that ends the move before a jump.
	cases.Check(t, "aeroplane players=2 tokens=2 stack=crash", "red=-,2 blue=35,35 turn=red", "3",
		"red=-,- blue=-,- turn=blue")
	cases.Check(t, "aeroplane players=2 tokens=3 stack=crash", "red=-,-,2 blue=31,31,35 turn=red", "3",
		"red=-,-,- blue=-,-,35 turn=blue")
}

func TestWall(t *testing.T) {
	cases.Check(t, "aeroplane players=2 tokens=2 stack=crash", "red=-,6 blue=33,33 turn=red", "2",
		"red=-,8 blue=33,33 turn=blue")
	// The plane turns on 7, comes back to 5, and jumps from there.
	cases.Check(t, "aeroplane players=2 tokens=2 stack=wall", "red=-,6 blue=33,33 turn=red", "3",
		"red=-,9 blue=33,33 turn=blue")
	// It goes no further back than place 0.
	cases.Check(t, "aeroplane players=2 tokens=2 stack=wall", "red=-,1 blue=28,28 turn=red", "5",
		"red=-,0 blue=28,28 turn=blue")
}

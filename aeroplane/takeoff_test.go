package aeroplane_test

import (
	"testing"

	"github.com/homeward-go/homeward/internal/cases"
)

func TestTakeOff(t *testing.T) {
	cases.Check(t, "aeroplane players=2 tokens=2", "red=-,- blue=-,- turn=red", "4",
		"red=-,- blue=-,- turn=blue")
	cases.Check(t, "aeroplane players=2 tokens=2 takeoff=even", "red=-,- blue=-,- turn=red", "4",
		"red=-,0 blue=-,- turn=blue")
	cases.Check(t, "aeroplane players=2 tokens=2 takeoff=1,6", "red=-,2 blue=-,- turn=red", "1",
		"red=0,2 blue=-,- turn=blue", "red=-,3 blue=-,- turn=blue")
}

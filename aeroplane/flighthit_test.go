package aeroplane_test

import (
	"testing"

	"github.com/homeward-go/homeward/internal/cases"
)

func TestFlightHit(t *testing.T) {
	cases.Check(t, "aeroplane players=2 tokens=2", "red=-,14 blue=52,53 turn=red", "3",
		"red=-,33 blue=-,53 turn=blue")
	cases.Check(t, "aeroplane players=2 tokens=2 flight-hit=off", "red=-,14 blue=52,53 turn=red", "3",
		"red=-,33 blue=52,53 turn=blue")
	cases.Check(t, "aeroplane players=2 tokens=2 board=traditional", "red=-,15 blue=52,53 turn=red", "3",
		"red=-,34 blue=-,52 turn=blue")
	// It spares a partner.
	cases.Check(t, "aeroplane tokens=1 teams=on", "red=14 yellow=- blue=52 green=- turn=red", "3",
		"red=33 yellow=- blue=52 green=- turn=yellow")
}

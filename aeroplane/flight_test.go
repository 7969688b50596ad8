package aeroplane_test

import (
	"testing"

	"github.com/homeward-go/homeward/internal/cases"
)

func TestFlight(t *testing.T) {
	const rules, position = "aeroplane players=2 tokens=1", "red=10 blue=- turn=red"
	cases.Check(t, rules+" flight=direct", position, "3", "red=17 blue=- turn=blue")
	cases.Check(t, rules+" flight=direct", "red=14 blue=- turn=red", "3", "red=33 blue=- turn=blue")
	cases.Check(t, rules+" flight=optional", position, "3", "red=17 blue=- turn=blue", "red=33 blue=- turn=blue")
}

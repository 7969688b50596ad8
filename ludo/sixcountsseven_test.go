package ludo_test

import (
	"testing"

	"github.com/homeward-go/homeward/internal/cases"
)

func TestSixCountsSeven(t *testing.T) {
	cases.Check(t, "ludo/parchis players=2 tokens=2", "red=1,71 blue=-,- turn=red", "6",
		"red=8,71 blue=-,- turn=red")
	cases.Check(t, "ludo/parchis players=2 tokens=2", "red=-,1 blue=-,- turn=red", "6",
		"red=-,7 blue=-,- turn=red")
}

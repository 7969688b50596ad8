package ludo_test

import (
	"testing"

	"github.com/homeward-go/homeward/internal/cases"
)

func TestFlipDoubles(t *testing.T) {
	cases.Check(t, "ludo/parcheesi players=2 tokens=2", "red=1,71 blue=-,- turn=red", "3+3",
		"red=15,71 blue=-,- turn=red")
	cases.Check(t, "ludo/parcheesi players=2 tokens=2", "red=-,1 blue=-,- turn=red", "3+3",
		"red=-,7 blue=-,- turn=red")
	// No die shows the added sixes, so they do not count 7.
	cases.Check(t, "ludo/parcheesi players=2 tokens=2 six-counts-seven=on", "red=1,71 blue=-,- turn=red", "1+1",
		"red=15,71 blue=-,- turn=red")
	cases.Check(t, "ludo/parcheesi players=2 tokens=2 six-counts-seven=on", "red=1,71 blue=-,- turn=red", "6+6",
		"red=17,71 blue=-,- turn=red")
}

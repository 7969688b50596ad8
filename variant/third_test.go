package variant_test

import (
	"testing"

	"github.com/homeward-go/homeward/internal/cases"
)

func TestThird(t *testing.T) {
	// Only the plane at 1 can move: to 7, then 13.
	cases.Check(t, "aeroplane/cross players=2 tokens=3 takeoff=1 third=off finish=exact", "red=1,52,55 blue=-,-,- turn=red", "6 6 6",
		"red=19,52,55 blue=-,-,- turn=red")
	cases.Check(t, "aeroplane/cross players=2 tokens=3 takeoff=1 third=lose-turn finish=exact", "red=1,52,55 blue=-,-,- turn=red", "6 6 6",
		"red=13,52,55 blue=-,-,- turn=blue")
	cases.Check(t, "aeroplane/cross players=2 tokens=3 takeoff=1 third=last-moved finish=exact", "red=1,52,55 blue=-,-,- turn=red", "6 6 6",
		"red=-,52,55 blue=-,-,- turn=blue")
	cases.Check(t, "aeroplane/cross players=2 tokens=3 takeoff=1 third=last-on-ring finish=exact", "red=1,52,55 blue=-,-,- turn=red", "6 6 6",
		"red=-,52,55 blue=-,-,- turn=blue")
	cases.Check(t, "aeroplane/cross players=2 tokens=3 takeoff=1 third=moved finish=exact", "red=1,52,55 blue=-,-,- turn=red", "6 6 6",
		"red=-,52,55 blue=-,-,- turn=blue")
	cases.Check(t, "aeroplane/cross players=2 tokens=3 takeoff=1 third=furthest finish=exact", "red=1,52,55 blue=-,-,- turn=red", "6 6 6",
		"red=-,13,55 blue=-,-,- turn=blue")
	cases.Check(t, "aeroplane/cross players=2 tokens=3 takeoff=1 third=all finish=exact", "red=1,52,55 blue=-,-,- turn=red", "6 6 6",
		"red=-,-,55 blue=-,-,- turn=blue")
	// A token that has reached its column is not on the ring.
	cases.Check(t, "ludo/classic players=2 tokens=2 third=last-on-ring", "red=40,56 blue=-,- turn=red", "6 6 6",
		"red=52,56 blue=-,- turn=blue")
	cases.Check(t, "ludo/classic players=2 tokens=2 third=last-moved", "red=40,56 blue=-,- turn=red", "6 6 6",
		"red=-,56 blue=-,- turn=blue")
}

func TestAnotherRollEndsTheRun(t *testing.T) {
	// The 3 captures and earns a roll, but does not repeat.
	cases.Check(t, "ludo/classic players=2 tokens=2", "red=1,56 blue=-,42 turn=red", "6 6 3 6",
		"red=22,56 blue=-,- turn=red")
}

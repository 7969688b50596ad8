package features

import (
	"slices"
	"strings"

	"github.com/homeward-go/homeward/variant"
)

// A roll-off only settles who begins. All that is measured leaves it out, so that
// a game has the same features with and without one.

// Opening returns the start of a game, after any roll-off.
func Opening(r variant.Rules) variant.State {
	fields := slices.DeleteFunc(strings.Fields(r.Start().String()), func(field string) bool { return strings.HasPrefix(field, "roll-off=") })
	if s, err := variant.ParseState(r, strings.Join(fields, " ")); err == nil && r.Value("roll-off") == "on" {
		return s
	}
	return r.Start()
}

// factsInPlay returns the facts of a game, without those of a roll-off.
func factsInPlay(r variant.Rules) []variant.Fact {
	return slices.DeleteFunc(r.Facts(), func(f variant.Fact) bool {
		return r.Value("roll-off") == "on" && (f.Key == "roll-off" || strings.HasSuffix(f.Key, "-rolled"))
	})
}

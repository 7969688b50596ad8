// Package family registers four relatives of Ludo, so that variant.Parse knows
// the texts "pachisi", "chowka", "yut" and "wahoo". Import it for that effect,
// or import one of the packages under it.
//
// Each is written with only what a stranger can import, and shows one thing
// that the Ludo boards lack.
package family

import (
	_ "github.com/homeward-go/homeward/family/chowka"  // two shared rings
	_ "github.com/homeward-go/homeward/family/pachisi" // a route that visits cells twice
	_ "github.com/homeward-go/homeward/family/wahoo"   // a choice of shortcuts
	_ "github.com/homeward-go/homeward/family/yut"     // forks, stacks and a step back
)

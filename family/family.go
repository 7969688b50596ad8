// Package family registers seven relatives of Ludo, so that variant.Parse knows
// the texts "pachisi", "chowka", "yut", "wahoo", "fia", "parques" and "cardrace".
// Import it for that effect, or import one of the packages under it.
//
// Each is written with only what a stranger can import, and shows one thing
// that the Ludo boards lack.
package family

import (
	_ "github.com/homeward-go/homeward/family/cardrace" // a deck, splits and swaps
	_ "github.com/homeward-go/homeward/family/chowka"   // two shared rings
	_ "github.com/homeward-go/homeward/family/fia"      // three ways to use a 6
	_ "github.com/homeward-go/homeward/family/pachisi"  // a route that visits cells twice
	_ "github.com/homeward-go/homeward/family/parques"  // a roll that frees several, and dice that change
	_ "github.com/homeward-go/homeward/family/wahoo"    // a choice of shortcuts
	_ "github.com/homeward-go/homeward/family/yut"      // forks, stacks and a step back
)

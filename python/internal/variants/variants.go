// Package variants registers the games that the Python module knows. The build adds
// a file here that imports the packages named by HOMEWARD_GAMES.
package variants

import (
	// Each registers its variants.
	_ "github.com/homeward-go/homeward/aeroplane"
	_ "github.com/homeward-go/homeward/examples/ur"
	_ "github.com/homeward-go/homeward/family"
	_ "github.com/homeward-go/homeward/ludo"
)

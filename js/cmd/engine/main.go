// Engine is the WebAssembly program of the JavaScript package and of the
// browser game. Compile it with js/cmd/build.
package main

import (
	"github.com/homeward-go/homeward/js/bridge"

	// The games on offer.
	_ "github.com/homeward-go/homeward/aeroplane"
	_ "github.com/homeward-go/homeward/family"
	_ "github.com/homeward-go/homeward/ludo"
)

func main() { bridge.Serve() }

// Small is an engine with Ludo alone.
package main

import (
	"github.com/homeward-go/homeward/js/bridge"

	_ "github.com/homeward-go/homeward/ludo"
)

func main() { bridge.Serve() }

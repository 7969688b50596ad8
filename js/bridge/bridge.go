// Package bridge makes a Go program an engine for the JavaScript package. The
// engine has every game, option and catalogue that the program imports:
//
//	package main
//
//	import (
//		"github.com/homeward-go/homeward/js/bridge"
//
//		_ "example.com/you/yourgame"
//	)
//
//	func main() { bridge.Serve() }
//
// Compile it with js/cmd/build. See docs/javascript.md.
package bridge

// Serve answers the JavaScript package's calls, and never returns. It panics
// unless that package has loaded the program.
func Serve() { serve() }

const notLoaded = "bridge: compile this program with js/cmd/build, and load it with the JavaScript package"

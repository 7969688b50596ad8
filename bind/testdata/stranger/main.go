// Stranger is one program for C, Python and JavaScript, in a module of its own.
package main

import (
	_ "github.com/homeward-go/homeward/bind/c"
	"github.com/homeward-go/homeward/js/bridge"

	_ "example.com/you/sprint"
)

func main() { bridge.Serve() }

// Libhomeward is the C library with the built-in games, which the Python module
// has too. Build it with -buildmode=c-shared; as a program it does nothing.
package main

import (
	_ "github.com/homeward-go/homeward/bind/c"

	// The games on offer.
	_ "github.com/homeward-go/homeward/aeroplane"
	_ "github.com/homeward-go/homeward/examples/ur"
	_ "github.com/homeward-go/homeward/family"
	_ "github.com/homeward-go/homeward/ludo"
)

func main() {}

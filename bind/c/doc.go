// Package c makes a Go program a C library with the two functions of homeward.h,
// which the Python module can load too. The library has every game, option and
// catalogue that the program imports:
//
//	package main
//
//	import (
//		_ "github.com/homeward-go/homeward/bind/c"
//
//		_ "example.com/you/yourgame"
//	)
//
//	func main() {}
//
// Build it with -buildmode=c-shared or c-archive. Without cgo the package is
// empty, so the same program can be an engine for JavaScript. See docs/bind.md.
package c

// Package cli is the homeward command, for whichever games a program imports:
//
//	package main
//
//	import _ "example.com/you/yourgame"
//	import "github.com/homeward-go/homeward/cli"
//
//	func main() { cli.Main() }
//
// That program offers the game in all six commands:
//
//	play    in the terminal
//	web     in the browser, and online
//	serve   over HTTP, with no page
//	arena   in matches between bots
//	solve   to the solver
//	train   to the trainer of the bot expert
//
// The command web compiles the same program to WebAssembly, where Main is the
// browser's engine. So it needs the go command and the program's source, and
// whatever else the program does must work in a browser too.
package cli

// Main runs the command that os.Args names, and exits. The status is 0 for
// success, 1 for a failure, 2 for wrong arguments, and 3 for an arena result
// that lacks some games.
func Main() { start() }

// Homeward plays, serves and studies every built-in game.
//
//	homeward play | web | serve | arena | solve | train
//
// For the same command with a game of your own, see package cli.
package main

import (
	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/cli"
	_ "github.com/homeward-go/homeward/examples/ur"
	_ "github.com/homeward-go/homeward/family"
	_ "github.com/homeward-go/homeward/ludo"
)

func main() { cli.Main() }

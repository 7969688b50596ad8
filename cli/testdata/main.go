package main

import (
	_ "example.com/you/ur"

	"github.com/homeward-go/homeward/cli"
)

func main() { cli.Main() }

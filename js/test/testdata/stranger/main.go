package main

import (
	"github.com/homeward-go/homeward/js/bridge"

	_ "github.com/homeward-go/homeward/examples/ur"
)

func main() { bridge.Serve() }

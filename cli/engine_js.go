package cli

import "github.com/homeward-go/homeward/js/bridge"

func start() { bridge.Serve() }

//go:build js && wasm

// Wasm offers package engine to JavaScript, as the global function
// homeward(method, request). The request and the reply are JSON.
package main

import (
	"syscall/js"

	"github.com/homeward-go/homeward/examples/web/internal/engine"

	// The games on offer. Import a package here to add its games or options.
	_ "github.com/homeward-go/homeward/aeroplane"
	_ "github.com/homeward-go/homeward/family"
	_ "github.com/homeward-go/homeward/ludo"
)

func main() {
	var e engine.Engine
	js.Global().Set("homeward", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return string(e.Call(args[0].String(), []byte(args[1].String())))
	}))
	select {}
}

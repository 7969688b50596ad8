package bridge

import (
	"syscall/js"

	"github.com/homeward-go/homeward/bind"
)

func serve() {
	// The globals are the loader's own, and not the page's.
	connect := js.Global().Get("connectHomeward")
	if connect.Type() != js.TypeFunction {
		panic(notLoaded)
	}
	connect.Invoke(bind.Protocol, js.FuncOf(func(_ js.Value, args []js.Value) any {
		return bind.Call(args[0].String(), args[1].String())
	}))
	select {}
}

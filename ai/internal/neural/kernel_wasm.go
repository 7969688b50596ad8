//go:build !purego

package neural

// Go has no vector instructions for WebAssembly, but its loops there go through
// a table of jumps and keep little in registers, which assembly avoids.

func weigh(out, start *row, rows []row, x []float32, floor float32) {
	if len(x) > topInputs {
		panic("neural: too many inputs")
	}
	weighWasm(out, start, rows[:len(x)], x, floor)
}

func spread(rows []row, x []float32, delta *row) { spreadGo(rows, x, delta) }

// weighWasm takes at most topInputs inputs.
//
//go:noescape
func weighWasm(out, start *row, rows []row, x []float32, floor float32)

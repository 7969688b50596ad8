//go:build !purego

package neural

// Go has no vector instructions for WebAssembly, but its loops there go through
// a table of jumps and keep little in registers, which assembly avoids.

func affine(out, start *row, rows []row, x []float32, floor float32) {
	if len(x) > topInputs {
		panic("neural: too many inputs")
	}
	affineWasm(out, start, rows[:len(x)], x, floor)
}

func addOuter(rows []row, x []float32, delta *row) { addOuterGo(rows, x, delta) }

// affineWasm takes at most topInputs inputs.
//
//go:noescape
func affineWasm(out, start *row, rows []row, x []float32, floor float32)

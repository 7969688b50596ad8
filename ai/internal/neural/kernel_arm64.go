//go:build !purego

package neural

// Every arm64 processor has NEON.

func affine(out, start *row, rows []row, x []float32, floor float32) {
	affineNEON(out, start, rows[:len(x)], x, floor)
}

func addOuter(rows []row, x []float32, delta *row) { addOuterNEON(rows[:len(x)], x, delta) }

//go:noescape
func affineNEON(out, start *row, rows []row, x []float32, floor float32)

//go:noescape
func addOuterNEON(rows []row, x []float32, delta *row)

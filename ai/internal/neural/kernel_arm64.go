//go:build !purego

package neural

// Every arm64 processor has NEON.

func weigh(out, start *row, rows []row, x []float32, floor float32) {
	weighNEON(out, start, rows[:len(x)], x, floor)
}

func spread(rows []row, x []float32, delta *row) { spreadNEON(rows[:len(x)], x, delta) }

//go:noescape
func weighNEON(out, start *row, rows []row, x []float32, floor float32)

//go:noescape
func spreadNEON(rows []row, x []float32, delta *row)

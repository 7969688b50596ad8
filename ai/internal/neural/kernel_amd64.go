//go:build !purego

package neural

var useAVX = hasAVX()

func affine(out, start *row, rows []row, x []float32, floor float32) {
	if useAVX {
		affineAVX(out, start, rows[:len(x)], x, floor)
	} else {
		affineGo(out, start, rows, x, floor)
	}
}

func addOuter(rows []row, x []float32, delta *row) {
	if useAVX {
		addOuterAVX(rows[:len(x)], x, delta)
	} else {
		addOuterGo(rows, x, delta)
	}
}

func hasAVX() bool

//go:noescape
func affineAVX(out, start *row, rows []row, x []float32, floor float32)

//go:noescape
func addOuterAVX(rows []row, x []float32, delta *row)

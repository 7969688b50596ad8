//go:build !(amd64 || arm64 || wasm) || purego

package neural

func affine(out, start *row, rows []row, x []float32, floor float32) {
	affineGo(out, start, rows, x, floor)
}

func addOuter(rows []row, x []float32, delta *row) { addOuterGo(rows, x, delta) }

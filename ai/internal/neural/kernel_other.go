//go:build !(amd64 || arm64 || wasm) || purego

package neural

func weigh(out, start *row, rows []row, x []float32, floor float32) {
	weighGo(out, start, rows, x, floor)
}

func spread(rows []row, x []float32, delta *row) { spreadGo(rows, x, delta) }

//go:build !purego

package neural

var useAVX = hasAVX()

func weigh(out, start *row, rows []row, x []float32, floor float32) {
	if useAVX {
		weighAVX(out, start, rows[:len(x)], x, floor)
	} else {
		weighGo(out, start, rows, x, floor)
	}
}

func spread(rows []row, x []float32, delta *row) {
	if useAVX {
		spreadAVX(rows[:len(x)], x, delta)
	} else {
		spreadGo(rows, x, delta)
	}
}

func hasAVX() bool

//go:noescape
func weighAVX(out, start *row, rows []row, x []float32, floor float32)

//go:noescape
func spreadAVX(rows []row, x []float32, delta *row)

package neural

// width is how many units the kernels work on at once.
const width = 32

type row = [width]float32

// weighGo sets out to start plus the sum of x[i] × rows[i], but no less than
// floor. It adds in the order that the assembly does, and never fuses a
// multiplication with an addition, so that both give the same bits.
func weighGo(out, start *row, rows []row, x []float32, floor float32) {
	rows = rows[:len(x)]
	for j := 0; j < width; j += 4 {
		a, b, c, d := start[j], start[j+1], start[j+2], start[j+3]
		for i := 0; i < len(x); i += 2 {
			if v := x[i]; v != 0 {
				w := (*[4]float32)(rows[i][j:])
				a, b, c, d = a+float32(v*w[0]), b+float32(v*w[1]), c+float32(v*w[2]), d+float32(v*w[3])
			}
		}
		var e, f, g, h float32
		for i := 1; i < len(x); i += 2 {
			if v := x[i]; v != 0 {
				w := (*[4]float32)(rows[i][j:])
				e, f, g, h = e+float32(v*w[0]), f+float32(v*w[1]), g+float32(v*w[2]), h+float32(v*w[3])
			}
		}
		out[j], out[j+1], out[j+2], out[j+3] = atLeast(a+e, floor), atLeast(b+f, floor), atLeast(c+g, floor), atLeast(d+h, floor)
	}
}

// atLeast is faster than max, which has to care for NaN and signed zeros.
func atLeast(x, floor float32) float32 {
	if x > floor {
		return x
	}
	return floor
}

// spreadGo adds x[i] × delta to each rows[i].
func spreadGo(rows []row, x []float32, delta *row) {
	for i, v := range x {
		r := &rows[i]
		for j, d := range delta {
			r[j] += float32(v * d)
		}
	}
}

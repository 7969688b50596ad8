package neural

import "math"

// width is how many units the kernels work on at once.
const width = 32

type row = [width]float32

// affineGo sets out to start plus the sum of x[i] × rows[i], but no less than
// floor. It adds in the order that the assembly does, and never fuses a
// multiplication with an addition, so that both give the same bits.
func affineGo(out, start *row, rows []row, x []float32, floor float32) {
	even, odd := *start, row{}
	addEveryOther(&even, rows, x, 0)
	addEveryOther(&odd, rows, x, 1)
	for j := range out {
		out[j] = atLeast(even[j]+odd[j], floor)
	}
}

// addEveryOther skips the inputs that are 0, as about half are, and keeps eight
// sums at a time in registers.
func addEveryOther(sum *row, rows []row, x []float32, first int) {
	var room [topInputs/2 + 1]uint8
	n := 0
	for i := first; i < len(x); i += 2 {
		room[n] = uint8(i)
		if math.Float32bits(x[i]) != 0 {
			n++
		}
	}
	for j := 0; j < width; j += 8 {
		s := (*[8]float32)(sum[j:])
		a, b, c, d, e, f, g, h := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]
		for _, i := range room[:n] {
			v, w := x[i], (*[8]float32)(rows[i][j:])
			a, b, c, d = a+float32(v*w[0]), b+float32(v*w[1]), c+float32(v*w[2]), d+float32(v*w[3])
			e, f, g, h = e+float32(v*w[4]), f+float32(v*w[5]), g+float32(v*w[6]), h+float32(v*w[7])
		}
		s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7] = a, b, c, d, e, f, g, h
	}
}

// atLeast is faster than max, which has to care for NaN and signed zeros.
func atLeast(x, floor float32) float32 {
	if x > floor {
		return x
	}
	return floor
}

// addOuterGo adds x[i] × delta to each rows[i].
func addOuterGo(rows []row, x []float32, delta *row) {
	for i, v := range x {
		r := &rows[i]
		for j, d := range delta {
			r[j] += float32(v * d)
		}
	}
}

package neural

// A matrix is stored in strips of so many columns as the kernels take at once:
// m[strip][i] is a part of row i. Columns beyond the last are 0.
type matrix [][]row

func newMatrix(rows, columns int) matrix {
	m := make(matrix, (columns+width-1)/width)
	for strip := range m {
		m[strip] = make([]row, rows)
	}
	return m
}

func (m matrix) rows() int { return len(m[0]) }

func (m matrix) at(i, j int) *float32 { return &m[j/width][i][j%width] }

// setProduct sets m to a × b.
func (m matrix) setProduct(a, b matrix) {
	for strip := range m {
		for i := range m[strip] {
			out := &m[strip][i]
			*out = row{}
			for k := range a {
				affine(out, out, b[strip][k*width:], a[k][i][:min(width, b.rows()-k*width)], noFloor)
			}
		}
	}
}

// setScaled sets m to a multiple of a.
func (m matrix) setScaled(a matrix, times float32) {
	x := [1]float32{times}
	for strip := range m {
		for i := range m[strip] {
			affine(&m[strip][i], &zeros, a[strip][i:], x[:], noFloor)
		}
	}
}

// addToDiagonal adds a share of the diagonal's mean to it, and a little more.
func (m matrix) addToDiagonal(share float32) {
	var trace float32
	for i := range m.rows() {
		trace += *m.at(i, i)
	}
	extra := float32(share*trace)/float32(m.rows()) + 1e-6
	for i := range m.rows() {
		*m.at(i, i) += extra
	}
}

// invert inverts a positive definite matrix in place, by Gauss-Jordan elimination.
func (m matrix) invert() {
	column := make([]float32, m.rows())
	for k := range column {
		reciprocal := [1]float32{1 / *m.at(k, k)}
		for i := range column {
			column[i], *m.at(i, k) = -*m.at(i, k), 0
		}
		column[k], *m.at(k, k) = 0, 1
		for _, strip := range m {
			var pivot row
			affine(&pivot, &zeros, strip[k:], reciprocal[:], noFloor)
			strip[k] = pivot
			addOuter(strip, column, &pivot)
		}
	}
}

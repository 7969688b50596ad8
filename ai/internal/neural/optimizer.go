package neural

import (
	"math"
	"slices"

	"github.com/homeward-go/homeward/board"
)

const (
	// damping is the curvature that is assumed in every direction, as a share of
	// the mean. It holds back the weights that few positions tell about. With
	// much less, those grow without bound and their units fall silent.
	damping  = 1
	momentum = 0.8
	// decay is the share that each weight loses at a rate of 1.
	decay = 0.0001
	// longestStep bounds how far one step changes a score, as the root of the
	// mean square.
	longestStep = 0.04

	// The curvature is costly and changes slowly. So it is taken from one
	// position in observeEvery, and inverted once in invertEvery steps.
	observeEvery = 16
	invertEvery  = 32
	// curvatureKept is the weight of earlier positions after each inversion.
	curvatureKept = 0.7
)

// An Optimizer improves a network by natural gradient descent, with Martens and
// Grosse's K-FAC: it divides each layer's gradient by the covariance of the
// layer's inputs, and by that of the gradient at its units. The inputs are far
// from independent, so that learns more from a position than plain gradient descent.
type Optimizer struct {
	net                     *Network
	activations             Activations
	gradient                []row
	token, seat, top, score *curvature
	place                   []float32 // room for oneHot
	observed                float32   // positions in the curvatures
	batch, steps            int       // positions since the last step, and steps

	// The weights that lead from a unit, in rows by the unit that they lead to.
	backFromTop  [2 * seatBlocks][width]row
	backFromSeat [tokenBlocks][seatUnits]row
}

// NewOptimizer returns an optimizer that changes n in place.
func NewOptimizer(n *Network) *Optimizer {
	places := len(n.weights) - placesAt
	o := &Optimizer{
		net: n, gradient: make([]row, len(n.weights)), place: make([]float32, places),
		token: newCurvature(tokenBlocks, placeLayer, tokenLayer, layer{placesAt, places}),
		seat:  newCurvature(seatBlocks, seatLayer, ruleLayer),
		top:   newCurvature(1, topLayer),
		score: newCurvature(1, layer{scoreAt, 1}),
	}
	o.transpose()
	return o
}

// observes counts a position, and reports whether to take its curvature.
func (o *Optimizer) observes() bool {
	o.batch++
	if o.batch%observeEvery != 0 && o.steps >= 2 {
		return false
	}
	o.observed++
	return true
}

// oneHot returns the inputs that select the bias of a place.
func (o *Optimizer) oneHot(p board.Place) []float32 {
	if clear(o.place); int(p) < len(o.place) {
		o.place[p] = 1
	}
	return o.place
}

// Step moves the weights against all that was added since the last step. At a
// rate of 1 it would go about all the way to the targets, if the network were linear.
func (o *Optimizer) Step(rate float32) {
	layers := [...]*curvature{o.token, o.seat, o.top, o.score}
	var square float32
	if o.steps%invertEvery == 0 || o.steps < invertEvery && o.steps%8 == 1 {
		for _, c := range layers {
			c.invert(max(o.observed, 1))
		}
		o.observed *= curvatureKept
	}
	for _, c := range layers {
		square += c.solve(o.gradient, o.batch)
	}
	rate = min(rate, float32(longestStep/math.Sqrt(float64(max(square, 1e-12)))))
	kept := []float32{1 - float32(decay*rate)}
	for i := range o.net.weights {
		affine(&o.net.weights[i], &tiny, o.net.weights[i:], kept, noFloor)
	}
	for _, c := range layers {
		c.apply(o.net.weights, -rate)
	}
	clear(o.gradient)
	o.batch, o.steps = 0, o.steps+1
	o.transpose()
}

// A curvature holds what K-FAC needs for one layer.
type curvature struct {
	rows [][]int // for each block of units and each input, its row of weights
	// inputs and units are sums of outer products, of so many in all.
	inputs, units               matrix
	count                       float32
	inputsInverse, unitsInverse matrix
	// mean is the gradient with its momentum, and step what solve makes of it.
	mean, half, step matrix
	x                []float32 // room for the inputs, in whole rows
}

// newCurvature is for the parts of the weights that lead to the same units.
func newCurvature(blocks int, parts ...layer) *curvature {
	c := &curvature{rows: make([][]int, blocks)}
	for b := range c.rows {
		for _, part := range parts {
			for i := range part.inputs {
				c.rows[b] = append(c.rows[b], part.at+b*part.inputs+i)
			}
		}
	}
	in, out := len(c.rows[0]), blocks*width
	c.inputs, c.inputsInverse = newMatrix(in, in), newMatrix(in, in)
	c.units, c.unitsInverse = newMatrix(out, out), newMatrix(out, out)
	c.mean, c.half, c.step = newMatrix(in, out), newMatrix(in, out), newMatrix(in, out)
	c.x = make([]float32, len(c.inputs)*width)
	return c
}

// observe adds one use of the layer: the gradient at its units, whose square is
// to be scaled, and its inputs.
func (c *curvature) observe(scale float32, atUnits []row, inputs ...[]float32) {
	x := c.x[:0]
	for _, part := range inputs {
		x = append(x, part...)
	}
	for strip := range c.inputs {
		addOuter(c.inputs[strip], x, (*row)(c.x[strip*width:]))
	}
	for b := range atUnits {
		var scaled row
		affine(&scaled, &zeros, atUnits[b:], []float32{scale}, noFloor)
		for strip := range c.units {
			addOuter(c.units[strip][b*width:], scaled[:], &atUnits[strip])
		}
	}
	c.count++
}

// invert works out the inverses for a batch, in which the layer is used once or
// more for each of so many positions.
func (c *curvature) invert(positions float32) {
	c.inputsInverse.setScaled(c.inputs, 1/max(c.count, 1))
	c.unitsInverse.setScaled(c.units, 1/positions)
	for _, m := range []matrix{c.inputsInverse, c.unitsInverse} {
		m.addToDiagonal(damping)
		m.invert()
	}
	c.inputs.setScaled(c.inputs, curvatureKept)
	c.units.setScaled(c.units, curvatureKept)
	c.count *= curvatureKept
}

// solve sets the step for the gradient of a batch, and returns its squared length
// as the curvature measures it.
func (c *curvature) solve(gradient []row, batch int) (square float32) {
	keep, take := []float32{momentum}, []float32{(1 - momentum) / float32(batch)}
	for b, rows := range c.rows {
		for i, at := range rows {
			mean := &c.mean[b][i]
			affine(mean, &tiny, c.mean[b][i:], keep, noFloor)
			affine(mean, mean, gradient[at:], take, noFloor)
		}
	}
	c.half.setProduct(c.inputsInverse, c.mean)
	c.step.setProduct(c.half, c.unitsInverse)
	for b := range c.step {
		for i := range c.step[b] {
			square += dot(&c.step[b][i], &c.mean[b][i])
		}
	}
	return square
}

// tiny keeps an idle weight and its mean gradient from becoming subnormal, which
// is slow.
var tiny = row(slices.Repeat([]float32{1e-15}, width))

func (c *curvature) apply(weights []row, times float32) {
	x := []float32{times}
	for b, rows := range c.rows {
		for i, at := range rows {
			addOuter(weights[at:], x, &c.step[b][i])
		}
	}
}

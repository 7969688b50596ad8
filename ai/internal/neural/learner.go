package neural

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// Random returns a network that knows nothing, with weights of a size to learn from.
func Random(rng *rand.Rand) *Network {
	n := &Network{make([]row, placesAt)}
	fill := func(from, to int, size float32) {
		for i := from; i < to; i++ {
			if readsFacts(i) {
				continue
			}
			for j := range width {
				n.weights[i][j] = float32(rng.IntN(2001)-1000) / 1000 * size
			}
		}
	}
	fill(0, seatAt, 0.25)
	fill(seatAt, topAt, 0.2)
	fill(topAt, scoreAt, 0.25)
	fill(scoreAt, placesAt, 0.2)
	return n
}

// Clone returns a copy of n.
func (n *Network) Clone() *Network { return &Network{slices.Clone(n.weights)} }

// ForGame returns a copy of n that can learn each place of a game's board apart.
func (n *Network) ForGame(r variant.Rules) *Network {
	weights := make([]row, rowsFor(r))
	copy(weights, n.weights)
	return &Network{weights}
}

// A Learner improves a network by gradient descent, with Kingma and Ba's Adam.
type Learner struct {
	net                    *Network
	pass                   Pass
	gradient, mean, square []row
	fading                 float32 // what is left of the zero that square starts from

	// The weights that lead from a unit, in rows by the unit that they lead to.
	backFromTop  [2 * seatBlocks][width]row
	backFromSeat [tokenBlocks][seatUnits]row
}

// NewLearner returns a learner that changes n in place.
func NewLearner(n *Network) *Learner {
	blank := make([]row, len(n.weights))
	l := &Learner{net: n, gradient: blank, mean: slices.Clone(blank), square: slices.Clone(blank), fading: 1}
	l.transpose()
	return l
}

func (l *Learner) transpose() {
	for input, weights := range topLayer.of(l.net.weights, 0)[:2*seatUnits] {
		for unit, w := range &weights {
			l.backFromTop[input/width][unit][input%width] = w
		}
	}
	for b := range seatBlocks {
		for input, weights := range seatLayer.of(l.net.weights, b)[:tokenUnits] {
			for unit, w := range &weights {
				l.backFromSeat[input/width][b*width+unit][input%width] = w
			}
		}
	}
}

// Study adds the gradient of the cross-entropy between the network's chances
// in a position and a target. It returns their squared distance.
func (l *Learner) Study(g *Game, s variant.State, target *[board.MaxSeats]float64) (distance float64) {
	p := &l.pass
	judge := Judge{net: l.net, game: g}
	l.net.readRules(&judge.rules, g)
	chances := judge.Evaluate(p, s)
	sides := p.scene.Sides
	var atSeat [seatBlocks][board.MaxSeats]row
	for i := range sides {
		miss := chances[sides[i].Seat] - target[sides[i].Seat]
		distance += float64(miss * miss)
		atScore := [1]float32{float32(miss)}
		spread(l.gradient[scoreAt:], atScore[:], &p.topOut[i])
		var atTop, atRivals row
		weigh(&atTop, &zeros, l.net.weights[scoreAt:], atScore[:], noFloor)
		gate(&atTop, &p.topOut[i])
		spread(topLayer.of(l.gradient, 0), p.topIn[i][:], &atTop)
		for b := range seatBlocks {
			weigh(&atSeat[b][i], &atSeat[b][i], l.backFromTop[b][:], atTop[:], noFloor)
			weigh(&atRivals, &zeros, l.backFromTop[seatBlocks+b][:], atTop[:], noFloor)
			spread(atSeat[b][:], p.rivals[i][:len(sides)], &atRivals)
		}
	}
	var atRules [seatBlocks]row
	first := 0
	for i := range sides {
		var atUnits [seatUnits]float32
		for b := range seatBlocks {
			gate(&atSeat[b][i], &p.seatOut[b][i])
			spread(seatLayer.of(l.gradient, b), p.seatIn[i][:], &atSeat[b][i])
			spread(atRules[b:], ones[:1], &atSeat[b][i])
			*(*row)(atUnits[b*width:]) = atSeat[b][i]
		}
		for b := range tokenBlocks {
			var atSum row
			weigh(&atSum, &zeros, l.backFromSeat[b][:], atUnits[:], noFloor)
			for j := range sides[i].Tokens {
				atToken := atSum
				gate(&atToken, &p.tokenOut[b][first+j])
				spread(tokenLayer.of(l.gradient, b), p.tokenIn[first+j][:], &atToken)
				place := sides[i].Tokens[j].Place
				spread(placeLayer.of(l.gradient, b), g.places[sides[i].Seat][place][:], &atToken)
				if at := l.net.biasAt(place, b); at >= 0 {
					spread(l.gradient[at:], ones[:1], &atToken)
				}
			}
		}
		first += len(sides[i].Tokens)
	}
	for b := range seatBlocks {
		spread(ruleLayer.of(l.gradient, b), g.rules[:], &atRules[b])
	}
	return distance
}

// gate clears the gradient of the units that were off, without a branch.
func gate(gradient, out *row) {
	for i := range gradient {
		on := uint32(-int32(math.Float32bits(out[i])) >> 31)
		gradient[i] = math.Float32frombits(math.Float32bits(gradient[i]) & on)
	}
}

// Step moves the weights against all that was studied since the last step, each
// by about rate at most.
func (l *Learner) Step(rate float32) {
	const (
		meanKeeps, squareKeeps = 0.9, 0.998
		// tiny keeps the averages of an idle weight from becoming subnormal,
		// which is slow.
		tiny = 1e-12
	)
	l.fading = float32(l.fading*squareKeeps) + tiny
	rate *= float32(math.Sqrt(float64(1 - l.fading)))
	for i := range l.gradient {
		weights, mean, square := &l.net.weights[i], &l.mean[i], &l.square[i]
		for j, g := range &l.gradient[i] {
			mean[j] = float32(meanKeeps*mean[j]) + float32((1-meanKeeps)*g) + tiny
			square[j] = float32(squareKeeps*square[j]) + float32((1-squareKeeps)*g*g) + tiny
			weights[j] -= rate * mean[j] / float32(math.Sqrt(float64(square[j])))
		}
	}
	clear(l.gradient)
	l.transpose()
}

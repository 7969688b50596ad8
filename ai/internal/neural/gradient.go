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

func (o *Optimizer) transpose() {
	for input, weights := range topLayer.of(o.net.weights, 0)[:2*seatUnits] {
		for unit, w := range &weights {
			o.backFromTop[input/width][unit][input%width] = w
		}
	}
	for b := range seatBlocks {
		for input, weights := range seatLayer.of(o.net.weights, b)[:tokenUnits] {
			for unit, w := range &weights {
				o.backFromSeat[input/width][b*width+unit][input%width] = w
			}
		}
	}
}

// Add adds the gradient of the cross-entropy between the network's chances
// in a position and a target. It returns their squared distance.
func (o *Optimizer) Add(g *Game, s variant.State, target *[board.MaxSeats]float64) (distance float64) {
	p := &o.activations
	model := Model{net: o.net, game: g}
	o.net.readRules(&model.rules, g)
	chances := model.Evaluate(p, s)
	sides := p.position.Sides
	var spread float64
	for i := range sides {
		chance := chances[sides[i].Seat]
		miss := chance - target[sides[i].Seat]
		distance += float64(miss * miss)
		spread += float64(chance * (1 - chance))
	}
	// The curvature depends on how sure the network is, and not on how wrong.
	observed, scale := o.observes(), float32(spread/(distance+1e-12))
	var atSeat [seatBlocks][board.MaxSeats]row
	for i := range sides {
		atScore := [1]float32{float32(chances[sides[i].Seat] - target[sides[i].Seat])}
		addOuter(o.gradient[scoreAt:], atScore[:], &p.topOut[i])
		var atTop, atRivals row
		affine(&atTop, &zeros, o.net.weights[scoreAt:], atScore[:], noFloor)
		gate(&atTop, &p.topOut[i])
		addOuter(topLayer.of(o.gradient, 0), p.topIn[i][:], &atTop)
		if observed {
			o.score.observe(float32(scale*atScore[0]*atScore[0]), p.topOut[i:i+1], ones[:1])
			o.top.observe(scale, []row{atTop}, p.topIn[i][:])
		}
		for b := range seatBlocks {
			affine(&atSeat[b][i], &atSeat[b][i], o.backFromTop[b][:], atTop[:], noFloor)
			affine(&atRivals, &zeros, o.backFromTop[seatBlocks+b][:], atTop[:], noFloor)
			addOuter(atSeat[b][:], p.rivals[i][:len(sides)], &atRivals)
		}
	}
	var atRules [seatBlocks]row
	first := 0
	for i := range sides {
		var atUnits [seatUnits]float32
		for b := range seatBlocks {
			gate(&atSeat[b][i], &p.seatOut[b][i])
			addOuter(seatLayer.of(o.gradient, b), p.seatIn[i][:], &atSeat[b][i])
			addOuter(atRules[b:], ones[:1], &atSeat[b][i])
			*(*row)(atUnits[b*width:]) = atSeat[b][i]
		}
		if observed {
			o.seat.observe(scale, []row{atSeat[0][i], atSeat[1][i]}, p.seatIn[i][:], g.rules[:])
		}
		for b := range tokenBlocks {
			var atSum row
			affine(&atSum, &zeros, o.backFromSeat[b][:], atUnits[:], noFloor)
			for j := range sides[i].Tokens {
				atToken := atSum
				gate(&atToken, &p.tokenOut[b][first+j])
				addOuter(tokenLayer.of(o.gradient, b), p.tokenIn[first+j][:], &atToken)
				place := sides[i].Tokens[j].Place
				addOuter(placeLayer.of(o.gradient, b), g.places[sides[i].Seat][place][:], &atToken)
				if at := o.net.biasAt(place, b); at >= 0 {
					addOuter(o.gradient[at:], ones[:1], &atToken)
				}
				if observed {
					o.token.observe(scale, []row{atToken}, g.places[sides[i].Seat][place][:], p.tokenIn[first+j][:], o.oneHot(place))
				}
			}
		}
		first += len(sides[i].Tokens)
	}
	for b := range seatBlocks {
		addOuter(ruleLayer.of(o.gradient, b), g.rules[:], &atRules[b])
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

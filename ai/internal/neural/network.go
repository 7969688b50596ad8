// Package neural is the network behind the bot expert.
//
// It has three layers, and uses the same weights for every token and every
// seat, so one network fits any number of each. The first layer reads one token.
// The second reads the sum of a seat's tokens, the seat's standing and the rules.
// The third reads a seat beside the mean of its rivals, and gives it a score.
// The scores become chances by softmax.
//
// Every processor gets the same bits from it; see package features.
package neural

import (
	"math"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

const (
	tokenBlocks = 1
	seatBlocks  = 2
	tokenUnits  = tokenBlocks * width
	seatUnits   = seatBlocks * width

	seatInputs = tokenUnits + summaryInputs
	topInputs  = 2*seatUnits + 1

	maxTokens = board.MaxSeats * variant.MaxTokens
)

// A layer's weights are a row for each input, for one block of units after another.
type layer struct{ at, inputs int }

func (l layer) of(weights []row, block int) []row { return weights[l.at+block*l.inputs:][:l.inputs] }

// Where the layers lie among the weights. After them may come a bias of the
// first layer for each place, which fits the network to one board.
const (
	tokenAt  = tokenBlocks * placeInputs
	seatAt   = tokenAt + tokenBlocks*tokenInputs
	ruleAt   = seatAt + seatBlocks*seatInputs
	topAt    = ruleAt + seatBlocks*ruleInputs
	scoreAt  = topAt + topInputs
	placesAt = scoreAt + 1
)

var (
	placeLayer = layer{0, placeInputs}
	tokenLayer = layer{tokenAt, tokenInputs}
	seatLayer  = layer{seatAt, seatInputs}
	ruleLayer  = layer{ruleAt, ruleInputs}
	topLayer   = layer{topAt, topInputs}
)

// inputsOfVersion holds how many inputs of each layer a file has, by its version
// from 1. A later version only adds inputs at the end.
var inputsOfVersion = [...]struct{ token, summary, rules int }{{28, 26, 22}, {31, 31, 22}, {tokenInputs, summaryInputs, ruleInputs}}

// lacks reports whether a version of the file has no weights for a row.
func lacks(version, at int) bool {
	has := inputsOfVersion[version-1]
	switch {
	case tokenAt <= at && at < seatAt:
		return (at-tokenAt)%tokenInputs >= has.token
	case seatAt <= at && at < ruleAt:
		return (at-seatAt)%seatInputs >= tokenUnits+has.summary
	case ruleAt <= at && at < topAt:
		return (at-ruleAt)%ruleInputs >= has.rules
	}
	return false
}

// noFloor makes a layer linear.
const noFloor = -math.MaxFloat32

var (
	zeros row
	ones  = [variant.MaxTokens]float32{1, 1, 1, 1, 1, 1, 1, 1}
)

// A Network is a set of weights.
type Network struct {
	weights []row
}

// rowsFor returns the size of a network with a bias for each place of a game.
func rowsFor(r variant.Rules) int { return placesAt + r.Board().Places()*tokenBlocks }

func (n *Network) knowsPlaces(r variant.Rules) bool { return len(n.weights) == rowsFor(r) }

// biasAt returns where a place's bias lies, or -1 if it has none.
func (n *Network) biasAt(p board.Place, block int) int {
	if at := placesAt + int(p)*tokenBlocks + block; at < len(n.weights) {
		return at
	}
	return -1
}

// readPlace sets out to what a place adds to a block of the first layer.
func (n *Network) readPlace(out *row, g *Game, seat board.Seat, p board.Place, block int) {
	bias := &zeros
	if at := n.biasAt(p, block); at >= 0 {
		bias = &n.weights[at]
	}
	affine(out, bias, placeLayer.of(n.weights, block), g.places[seat][p][:], noFloor)
}

// readRules sets out to what the rules add to the second layer.
func (n *Network) readRules(out *[seatBlocks]row, g *Game) {
	for b := range out {
		affine(&out[b], &zeros, ruleLayer.of(n.weights, b), g.rules[:], noFloor)
	}
}

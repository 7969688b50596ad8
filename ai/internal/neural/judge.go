package neural

import (
	"github.com/homeward-go/homeward/ai/internal/chart"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A Judge is a network applied to one game, with the sums that depend only on
// the game worked out. It is safe for concurrent use until the network learns.
type Judge struct {
	net  *Network
	game *Game
	// places is indexed by seat, and then by place.
	places [board.MaxSeats][][tokenBlocks]row
	rules  [seatBlocks]row
}

// Judge applies the network to a game.
func (n *Network) Judge(g *Game) *Judge {
	j := &Judge{net: n, game: g}
	n.readRules(&j.rules, g)
	for _, seat := range g.chart.Seats {
		if first := g.chart.Seats[0]; seat != first && &g.places[seat][0] == &g.places[first][0] {
			j.places[seat] = j.places[first]
			continue
		}
		j.places[seat] = make([][tokenBlocks]row, len(g.places[seat]))
		for place := range j.places[seat] {
			for b := range tokenBlocks {
				n.readPlace(&j.places[seat][place][b], g, seat, board.Place(place), b)
			}
		}
	}
	return j
}

// A Pass holds all that a network computes for one position. It is meant to be
// used again and again, by one goroutine.
type Pass struct {
	scene  chart.Scene
	doomed uint8

	tokenIn  [maxTokens][meetingInputs]float32
	tokenOut [tokenBlocks][maxTokens]row
	seatIn   [board.MaxSeats][seatInputs]float32
	seatOut  [seatBlocks][board.MaxSeats]row
	rivals   [board.MaxSeats][board.MaxSeats]float32 // each side's share in the mean of a side's rivals
	topIn    [board.MaxSeats][topInputs]float32
	topOut   [board.MaxSeats]row
}

// Evaluate returns each seat's chance to be the next to finish.
func (j *Judge) Evaluate(p *Pass, s variant.State) [board.MaxSeats]float64 {
	scores := j.score(p, s)
	return p.scene.Chances(&scores)
}

func (j *Judge) score(p *Pass, s variant.State) chart.Scores {
	n, g := j.net, j.game
	g.chart.Look(&p.scene, s)
	p.findDoomed(g, &s)
	first := 0
	for i := range p.scene.Sides {
		seat, tokens := p.scene.Sides[i].Seat, p.scene.Sides[i].Tokens
		p.describe(g, &s, i, p.tokenIn[first:])
		for b := range tokenBlocks {
			out := p.tokenOut[b][first:]
			for k := range tokens {
				place := &out[k]
				if j.places[seat] != nil {
					place = &j.places[seat][tokens[k].Place][b]
				} else { // a Learner's weights change too often to keep these
					n.readPlace(place, g, seat, tokens[k].Place, b)
				}
				weigh(&out[k], place, tokenLayer.of(n.weights, b), p.tokenIn[first+k][:], 0)
			}
			weigh((*row)(p.seatIn[i][b*width:]), &zeros, out, ones[:len(tokens)], 0)
		}
		for b := range seatBlocks {
			weigh(&p.seatOut[b][i], &j.rules[b], seatLayer.of(n.weights, b), p.seatIn[i][:], 0)
		}
		first += len(tokens)
	}
	var scores chart.Scores
	for i := range p.scene.Sides {
		in, shares := &p.topIn[i], p.shareRivals(i)
		for b := range seatBlocks {
			*(*row)(in[b*width:]) = p.seatOut[b][i]
			weigh((*row)(in[seatUnits+b*width:]), &zeros, p.seatOut[b][:], shares, 0)
		}
		in[topInputs-1] = 1
		weigh(&p.topOut[i], &zeros, topLayer.of(n.weights, 0), in[:], 0)
		scores[i] = dot(&p.topOut[i], &n.weights[scoreAt])
	}
	return scores
}

func (p *Pass) shareRivals(i int) []float32 {
	sides := p.scene.Sides
	rivals := len(sides) - 1
	if sides[i].Route.Partner != sides[i].Seat {
		rivals--
	}
	shares, share := p.rivals[i][:len(sides)], 1/float32(max(rivals, 1))
	for j := range shares {
		if shares[j] = share; j == i || sides[j].Seat == sides[i].Route.Partner {
			shares[j] = 0
		}
	}
	return shares
}

func dot(x, y *row) float32 {
	var a, b, c, d float32
	for i := 0; i < width; i += 4 {
		a, b, c, d = a+float32(x[i]*y[i]), b+float32(x[i+1]*y[i+1]), c+float32(x[i+2]*y[i+2]), d+float32(x[i+3]*y[i+3])
	}
	return a + b + (c + d)
}

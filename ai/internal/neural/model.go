package neural

import (
	"github.com/homeward-go/homeward/ai/internal/features"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A Model is a network applied to one game, with the sums that depend only on
// the game worked out. It is safe for concurrent use until the network learns.
type Model struct {
	net  *Network
	game *Game
	// places is indexed by seat, and then by place.
	places [board.MaxSeats][][tokenBlocks]row
	rules  [seatBlocks]row
}

// For applies the network to a game.
func (n *Network) For(g *Game) *Model {
	m := &Model{net: n, game: g}
	m.Refresh()
	return m
}

// Refresh works the sums out again, after the network has learnt.
func (m *Model) Refresh() {
	n, g := m.net, m.game
	n.readRules(&m.rules, g)
	for _, seat := range g.tables.Seats {
		if first := g.tables.Seats[0]; seat != first && &g.places[seat][0] == &g.places[first][0] {
			m.places[seat] = m.places[first]
			continue
		}
		if m.places[seat] == nil {
			m.places[seat] = make([][tokenBlocks]row, len(g.places[seat]))
		}
		for place := range m.places[seat] {
			for b := range tokenBlocks {
				n.readPlace(&m.places[seat][place][b], g, seat, board.Place(place), b)
			}
		}
	}
}

// Activations hold all that a network computes for one position. They are meant to be
// used again and again, by one goroutine.
type Activations struct {
	position features.Position
	doomed   uint8

	tokenIn  [maxTokens][tokenInputs]float32
	tokenOut [tokenBlocks][maxTokens]row
	seatIn   [board.MaxSeats][seatInputs]float32
	seatOut  [seatBlocks][board.MaxSeats]row
	rivals   [board.MaxSeats][board.MaxSeats]float32 // each side's share in the mean of a side's rivals
	topIn    [board.MaxSeats][topInputs]float32
	topOut   [board.MaxSeats]row
}

// Evaluate returns each seat's chance to be the next to finish.
func (m *Model) Evaluate(p *Activations, s variant.State) [board.MaxSeats]float64 {
	scores := m.score(p, s)
	return p.position.Chances(&scores)
}

func (m *Model) score(p *Activations, s variant.State) features.Scores {
	n, g := m.net, m.game
	g.tables.Read(&p.position, s)
	p.findDoomed(g, &s)
	first := 0
	for i := range p.position.Sides {
		seat, tokens := p.position.Sides[i].Seat, p.position.Sides[i].Tokens
		p.describe(g, &s, i, p.tokenIn[first:])
		for b := range tokenBlocks {
			out := p.tokenOut[b][first:]
			for k := range tokens {
				place := &out[k]
				if m.places[seat] != nil {
					place = &m.places[seat][tokens[k].Place][b]
				} else { // an Optimizer's weights change too often to keep these
					n.readPlace(place, g, seat, tokens[k].Place, b)
				}
				affine(&out[k], place, tokenLayer.of(n.weights, b), p.tokenIn[first+k][:], 0)
			}
			affine((*row)(p.seatIn[i][b*width:]), &zeros, out, ones[:len(tokens)], 0)
		}
		for b := range seatBlocks {
			affine(&p.seatOut[b][i], &m.rules[b], seatLayer.of(n.weights, b), p.seatIn[i][:], 0)
		}
		first += len(tokens)
	}
	var scores features.Scores
	for i := range p.position.Sides {
		in, shares := &p.topIn[i], p.shareRivals(i)
		for b := range seatBlocks {
			*(*row)(in[b*width:]) = p.seatOut[b][i]
			affine((*row)(in[seatUnits+b*width:]), &zeros, p.seatOut[b][:], shares, 0)
		}
		in[topInputs-1] = 1
		affine(&p.topOut[i], &zeros, topLayer.of(n.weights, 0), in[:], 0)
		scores[i] = dot(&p.topOut[i], &n.weights[scoreAt])
	}
	return scores
}

func (p *Activations) shareRivals(i int) []float32 {
	sides := p.position.Sides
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

package svg

import (
	"math"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A Token says where one token of a position is drawn.
type Token struct {
	Seat  board.Seat  `json:"seat"`
	Index int         `json:"index"`
	Place board.Place `json:"place"`
	// At is the token's centre, and Size the width that it may take: 1 on a
	// cell of its own, and less in a crowd. Both are in the units of the viewBox.
	At   board.Point `json:"at"`
	Size float64     `json:"size"`
	// Where a route passes a cell twice, as in Pachisi, Heading is a step of
	// length 1 towards the token's next place, and Returning is true on the
	// second pass. Elsewhere both are zero.
	Heading   board.Point `json:"heading,omitzero"`
	Returning bool        `json:"returning,omitempty"`
}

// TokenAt returns the token of a position that lies under a point.
func (t *Table) TokenAt(s variant.State, p board.Point) (found Token, ok bool) {
	for _, token := range t.Tokens(s) {
		if d := distance(token.At, p); d <= token.Size/2 && (!ok || d < distance(found.At, p)) {
			found, ok = token, true
		}
	}
	return found, ok
}

// Tokens returns where each token of a position stands, so that none hides
// another: on its cell, beside the others of a stack, or in its own slot of the
// yard. They come in order of seat, then of index.
func (t *Table) Tokens(s variant.State) []Token {
	var tokens []Token
	for _, seat := range t.seats {
		for i := range t.each {
			tokens = append(tokens, Token{Seat: seat, Index: i, Place: s.Place(seat, i)})
		}
	}
	stacks := map[board.Cell][]*Token{}
	for i := range tokens {
		token := &tokens[i]
		if c := t.board.Cell(token.Seat, token.Place); c != board.NoCell {
			stacks[c] = append(stacks[c], token)
			t.orient(token, c)
			continue
		}
		yard := t.Plan.Yards[token.Seat]
		token.At, token.Size = yard.Slots[token.Index], slotSize(yard)
	}
	for c, stack := range stacks {
		t.stack(c, stack)
	}
	return tokens
}

func (t *Table) orient(token *Token, c board.Cell) {
	if !t.twice(token.Seat, token.Place) || token.Place >= t.board.Last() {
		return
	}
	first, _ := t.board.Place(token.Seat, c)
	towards := step(point{}, heading(t.Plan.Points[c], t.at(token.Seat, t.next(token.Seat, token.Place))), 1000)
	token.Heading = point{X: math.Round(towards.X)/1000 + 0, Y: math.Round(towards.Y)/1000 + 0} // adding 0 turns -0 into 0
	token.Returning = token.Place != first
}

// stack stands tokens in a circle on their cell, or in a row if they can then be larger.
func (t *Table) stack(c board.Cell, tokens []*Token) {
	centre, n := t.Plan.Points[c], float64(len(tokens))
	widest := t.elbowRoom(c)
	if n == 1 {
		tokens[0].At, tokens[0].Size = centre, min(widest, 1)
		return
	}
	// A stack may spill a little over the cell's edge, to stay large enough to tap.
	// Nobody taps a token at the goal, and the next seat's goal may touch it.
	spill := 0.12
	if t.board.Cells[c].Kind == board.Goal {
		spill = 0
	}
	radius, length, along := t.room(c)
	radius, length = min(radius+spill, widest/2), min(length, widest)
	sin := math.Sin(math.Pi / n)
	inCircle, inRow := min(2*radius*sin/(1+sin), 1), min(length/n, 1)
	for i, token := range tokens {
		if inRow > inCircle {
			token.At, token.Size = step(centre, along, (float64(i)-(n-1)/2)*inRow), inRow
			continue
		}
		first := up - math.Pi/n*float64(1-len(tokens)%2)
		if n == 2 {
			first = 1.5 * up // a square has most room on its diagonal
		}
		token.At, token.Size = step(centre, first+2*math.Pi*float64(i)/n, inCircle/2/sin), inCircle
	}
}

// elbowRoom returns the distance to the next cell if that is so near that tokens
// must shrink to keep apart, and otherwise infinity.
func (t *Table) elbowRoom(c board.Cell) float64 {
	const cramped = 0.9
	room := math.Inf(1)
	for other, at := range t.Plan.Points {
		if d := distance(at, t.Plan.Points[c]); board.Cell(other) != c && d < cramped {
			room = min(room, d)
		}
	}
	return room
}

// room measures a cell: the radius that is clear round its centre and, if it is
// a rectangle, the length and angle of its longer side.
func (t *Table) room(c board.Cell) (radius, length, along float64) {
	outline, centre := t.Plan.Outlines[c], t.Plan.Points[c]
	radius = math.Inf(1)
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		radius = min(radius, distance(a, centre)*math.Abs(math.Sin(heading(a, centre)-heading(a, b))))
		if len(outline) == 4 && distance(a, b) > length+0.01 {
			length, along = distance(a, b), heading(a, b)
		}
	}
	if outline == nil {
		radius = t.Plan.Width(c) / 2
	}
	return max(radius, 0.5), length * 0.92, along
}

// slotSize returns the width of a token in a yard.
func slotSize(yard board.Area) float64 {
	size := max(1, min(yard.Size.X, yard.Size.Y)/3.6)
	for i, a := range yard.Slots {
		for _, b := range yard.Slots[:i] {
			size = min(size, distance(a, b))
		}
	}
	return size
}

func (p *picture) drawToken(t Token) {
	colour := p.Seat(t.Seat)
	p.printf(`<g data-seat="%v" data-token="%d" transform="translate(%s)scale(%v)">`, t.Seat, t.Index, coordinates(t.At), number(t.Size))
	p.wash(circle(point{X: 0.02, Y: 0.06}, 0.47), black, 0.3)
	rim := white
	if t.Returning {
		rim = colour.mix(black, 60)
	}
	if t.Heading != (point{}) {
		angle := heading(point{}, t.Heading)
		p.outlined(arrowhead(step(point{}, angle, 0.78), angle, 0.55), rim, colour.mix(black, 60), 0.04)
	}
	if p.Plan.Piece == board.Marble { // a ball, lit from the top left
		p.outlined(circle(point{}, 0.44), colour.mix(black, 28), colour.mix(black, 60), 0.04)
		p.fill(circle(point{X: -0.04, Y: -0.04}, 0.37), colour)
		p.fill(circle(point{X: -0.2, Y: -0.22}, 0.1), colour.mix(white, 80))
	} else { // from above, every other piece is a disc
		p.outlined(circle(point{}, 0.44), rim, colour.mix(black, 60), 0.04)
		p.outlined(circle(point{}, 0.34), colour, colour.mix(black, 20), 0.04)
		p.fill("M-.3 -.04a.3 .3 0 0 1 .6 0q-.3 -.12 -.6 0", colour.mix(white, 22))
	}
	p.fill(emblem(t.Seat, point{}, 0.21), colour.contrast())
	p.printf("</g>")
}

package svg

import (
	"cmp"
	"math"
	"strconv"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
)

const cardShape = 1.4 // its height over its width

// layDeck gives a game of cards a strip under the board, if that has no room for them.
func (t *Table) layDeck() {
	const height, gap = 2.4, 0.3
	if t.rules.Dice().Look == dice.Cards && t.Plan.Deck.Size == (point{}) {
		size := t.Plan.Size
		t.Plan.Deck = board.Area{At: point{X: size.X / 2, Y: size.Y + gap + height/2}, Size: point{X: size.X, Y: height}}
		t.Plan.Size.Y += gap + height
	}
}

// drawDeck shows what is left of the deck in a position, and else the deck face down.
func (p *picture) drawDeck() {
	whole, area := p.rules.Dice(), p.Plan.Deck
	if whole.Look != dice.Cards {
		return
	}
	p.pill(area.At, area.Size, 0.4, p.Cloth, p.Cloth.mix(black, 25), 0.08)
	s := cmp.Or(p.deck, p.state)
	if s == nil || !p.rules.Holds(*s) {
		p.drawPile(area.At, min(area.Size.X, area.Size.Y/cardShape)*0.55)
		return
	}
	now := p.rules.DiceAt(*s)
	whole.N, now.N = 1, 1
	left := map[dice.Roll]int{}
	for _, o := range now.Outcomes() {
		left[o.Roll] = o.Ways
	}
	cards := whole.Outcomes()
	centres, width := spread(area, len(cards))
	for i, card := range cards {
		p.drawCard(centres[i], width, card.Roll.Face(0), left[card.Roll])
	}
}

// spread lays n cards out in the rows that leave them widest.
func spread(area board.Area, n int) (centres []point, width float64) {
	const across, down = 1.2, cardShape + 0.2 // the room that a card takes, in its widths
	columns := n
	for c := 1; c <= n; c++ {
		rows := math.Ceil(float64(n) / float64(c))
		if w := min((area.Size.X-0.4)/across/float64(c), (area.Size.Y-0.4)/down/rows); w > width+0.001 {
			columns, width = c, w
		}
	}
	rows := (n + columns - 1) / columns
	for i := range n {
		row := i / columns
		inRow := min(columns, n-row*columns)
		centres = append(centres, point{
			X: area.At.X + (float64(i%columns)-float64(inRow-1)/2)*across*width,
			Y: area.At.Y + (float64(row)-float64(rows-1)/2)*down*width,
		})
	}
	return centres, width
}

// drawCard draws a card face up, with how many like it are left. If none is, it fades.
func (p *picture) drawCard(at point, width float64, face, left int) {
	paper, ink := white, RGB(0x1d2537)
	if left == 0 {
		paper, ink = p.Cloth.mix(white, 14), p.Cloth.mix(white, 50)
	}
	p.pill(at, point{X: width, Y: width * cardShape}, number(width/9), paper, paper.mix(black, 30), lineWidth)
	p.text(step(at, up, 0.18*width), 0.58*width, ink, strconv.Itoa(face))
	p.text(step(at, up, -0.42*width), 0.3*width, ink.mix(paper, 25), "×"+strconv.Itoa(left))
}

func (p *picture) drawPile(at point, width float64) {
	const back RGB = 0x27408b
	size := point{X: width, Y: width * cardShape}
	for depth := 2.0; depth >= 0; depth-- {
		p.pill(step(at, math.Pi/4, depth*width/25), size, number(width/9), white, white.mix(black, 40), lineWidth)
	}
	p.pill(at, point{X: size.X - width/6, Y: size.Y - width/6}, number(width/16), back, back, lineWidth)
	p.fill(rosette(at, width*0.3), white)
}

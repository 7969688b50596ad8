package term

import (
	"math"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
)

const labelWidth = 3

// A scale is how many characters one unit of a layout takes.
type scale struct{ columns, rows float64 }

// A grid is a screen of characters, counted from the middle of the layout so
// that rounding keeps a board symmetrical.
type grid struct {
	scale
	centre board.Point
	chars  map[[2]int]char
}

type char struct {
	text byte
	look style
}

// newGrid picks the smallest scale at which every cell has room for its label.
// A character is twice as high as it is wide, so 4 by 2 is true to shape; a
// board that would then overflow a screen is flattened if it can be, unless
// its cells are ruled.
func newGrid(plan board.Layout, ruled bool) *grid {
	const screenRows = 24
	scales := []scale{{3, 1}, {4, 2}, {5, 2}, {6, 3}, {9, 3}}
	if (ruled || plan.Size.Y*2 <= screenRows) && plan.Size.X*4 <= 80 {
		scales = scales[1:]
	}
	g := &grid{centre: board.Point{X: plan.Size.X / 2, Y: plan.Size.Y / 2}, chars: map[[2]int]char{}}
	// A chequerboard needs no rounding, and would gain a blank row if its middle fell between cells.
	first := plan.Points[0]
	if !slices.ContainsFunc(plan.Points, func(p board.Point) bool { return math.Mod(p.X-first.X, 1) != 0 || math.Mod(p.Y-first.Y, 1) != 0 }) {
		g.centre = board.Point{X: first.X + math.Round(g.centre.X-first.X), Y: first.Y + math.Round(g.centre.Y-first.Y)}
	}
	for _, g.scale = range scales {
		if g.fits(plan.Points) && (g.rows > 1 || len(plan.Yards) <= 4) {
			break
		}
	}
	return g
}

func (g *grid) fits(points []board.Point) bool {
	taken := map[[2]int]bool{}
	for _, p := range points {
		x, y := g.locate(p)
		for i := range labelWidth {
			if taken[[2]int{x + i, y}] {
				return false
			}
			taken[[2]int{x + i, y}] = true
		}
	}
	return true
}

func (g *grid) locate(p board.Point) (x, y int) {
	const outwards = 1 + 1e-9 // settles ties alike on both sides
	return int(math.Round((p.X - g.centre.X) * g.columns * outwards)), int(math.Round((p.Y - g.centre.Y) * g.rows * outwards))
}

func (g *grid) write(x, y int, text string, look style) {
	for i := range len(text) {
		g.chars[[2]int{x + i, y}] = char{text[i], look}
	}
}

// signs returns the head and the shaft of an arrow.
func signs(from, to board.Point) string {
	eighth := math.Round(math.Atan2(to.Y-from.Y, to.X-from.X) / (math.Pi / 4))
	return [...]string{">-", `v\`, "v|", "v/", "<-", `^\`, "^|", "^/"}[int(eighth+8)%8]
}

// line joins two points, and leaves out its ends.
func (g *grid) line(from, to board.Point, look style) {
	x0, y0 := g.locate(from)
	x1, y1 := g.locate(to)
	shaft := signs(from, to)[1:]
	steps := max(y1-y0, y0-y1) // one sign in each row keeps a slanting line thin
	if shaft == "-" {
		steps = max(x1-x0, x0-x1)
	}
	for i := 1; i < steps; i++ {
		along := func(from, to int) int { return from + int(math.Round(float64((to-from)*i)/float64(steps))) }
		g.write(along(x0, x1), along(y0, y1), shaft, look)
	}
}

// rule draws the edges of an outline.
func (g *grid) rule(outline []board.Point) {
	look := style{slate, paper}
	for i, corner := range outline {
		g.line(corner, outline[(i+1)%len(outline)], look)
		x, y := g.locate(corner)
		g.write(x, y, "+", look)
	}
}

// paint colours the blank characters inside an outline.
func (g *grid) paint(outline []board.Point, look style) {
	var left, right, top, bottom int
	for i, p := range outline {
		x, y := g.locate(p)
		if i == 0 {
			left, right, top, bottom = x, x, y, y
		}
		left, right, top, bottom = min(left, x), max(right, x), min(top, y), max(bottom, y)
	}
	const inwards = 1 - 1e-6
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			p := board.Point{X: g.centre.X + float64(x)/g.columns*inwards, Y: g.centre.Y + float64(y)/g.rows*inwards}
			if g.chars[[2]int{x, y}].text <= ' ' && inside(p, outline) {
				g.write(x, y, " ", look)
			}
		}
	}
}

func inside(p board.Point, outline []board.Point) bool {
	in := false
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			in = !in
		}
	}
	return in
}

// text returns the smallest rectangle that holds all that shows.
func (g *grid) text(colour bool) string {
	left, top, bottom := math.MaxInt, math.MaxInt, math.MinInt
	ends := map[int]int{} // of each row
	for at, c := range g.chars {
		if c.text != ' ' || colour {
			left, top, bottom = min(left, at[0]), min(top, at[1]), max(bottom, at[1])
			if end, ok := ends[at[1]]; !ok || at[0] > end {
				ends[at[1]] = at[0]
			}
		}
	}
	var text strings.Builder
	for y := top; y <= bottom; y++ {
		var look style
		end, ok := ends[y]
		for x := left; ok && x <= end; x++ {
			c := g.chars[[2]int{x, y}]
			if colour && c.look != look {
				look = c.look
				text.WriteString(look.code())
			}
			text.WriteByte(max(c.text, ' '))
		}
		if look != (style{}) {
			text.WriteString(style{}.code())
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// Package term draws any board and position in a terminal, from the board's own
// layout. It writes no words, only ASCII, and with colour the ANSI codes for 256 colours.
package term

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// Board returns a picture of a position, as lines that each end in a newline.
//
// R1 is red's first token, and R12 its first and second on one cell. R:3 is
// three of its tokens, R+B is tokens of red and blue, and R=2 is two at the
// goal; lines under the board say which they are. An empty cell is a dot, or the
// small letter of the seat whose colour it has, with * if it is safe, @ for a
// rosette, X if it is crossed and an arrow where a flight starts. A slide is a
// row of arrows, from its seat's letter. A cell's own label shows if it is ASCII and fits.
func Board(r variant.Rules, s variant.State, colour bool) string {
	b := r.Board()
	plan := b.Plan(r.Tokens())
	g := newGrid(plan, ruled(b, plan))
	waiting := map[board.Seat][]string{}
	stacks := make([][]token, len(b.Cells))
	for _, seat := range r.Seats() {
		for i := range r.Tokens() {
			t := token{seat, i, s.Place(seat, i)}
			slot := t.String()
			if c := b.Cell(seat, t.place); c != board.NoCell {
				stacks[c], slot = append(stacks[c], t), "__"
			}
			waiting[seat] = append(waiting[seat], slot)
		}
	}
	for seat, yard := range plan.Yards {
		drawYard(g, board.Seat(seat), yard, waiting[board.Seat(seat)])
	}
	for _, f := range plan.Flights {
		var look style
		if f.Seat != board.NoSeat {
			look.fore = tokenStyles[f.Seat].back
		}
		g.line(f.From, f.To, look)
	}
	for _, link := range plan.Links {
		for i, c := range link[1:] {
			g.line(plan.Points[link[i]], plan.Points[c], style{})
		}
	}
	if ruled(b, plan) {
		for c := range board.Cell(len(b.Cells)) {
			g.paint(plan.Outlines[c], cellStyle(plan, c))
		}
		for c := range board.Cell(len(b.Cells)) {
			if b.Cells[c].Kind != board.Goal {
				g.rule(plan.Outlines[c])
			}
		}
	}
	if g.rows == 1 && b.Seats()%2 == 0 { // at other scales the gaps between labels show the cells
		for c := range board.Cell(len(b.Cells)) {
			g.paint(plan.Outlines[c], cellStyle(plan, c))
		}
	}
	var notes []string
	for c, stack := range stacks {
		cell := board.Cell(c)
		label, look := emptyLabel(b, plan, cell), cellStyle(plan, cell)
		if len(stack) > 0 {
			var note string
			label, note = stackLabel(stack, b.Cells[c].Kind == board.Goal)
			look = stackStyle(stack)
			if note != "" {
				notes = append(notes, note+"\n")
			}
		}
		x, y := g.locate(plan.Points[c])
		g.write(x-labelWidth/2, y, fmt.Sprintf("%*s", labelWidth, fmt.Sprintf("%-2s", label)), look)
	}
	return g.text(colour) + strings.Join(notes, "")
}

// ruled reports whether a board's cells are all large enough to have lines round them.
func ruled(b *board.Board, plan board.Layout) bool {
	for c, at := range plan.Points {
		outline := plan.Outlines[board.Cell(c)]
		near := func(corner board.Point) bool { return math.Abs(corner.X-at.X) < 1 || math.Abs(corner.Y-at.Y) < 1 }
		if b.Cells[c].Kind != board.Goal && (len(outline) != 4 || slices.ContainsFunc(outline, near)) {
			return false
		}
	}
	return true
}

type token struct {
	seat  board.Seat
	index int
	place board.Place
}

func (t token) String() string { return fmt.Sprint(letter(t.seat), t.index+1) }

func letter(seat board.Seat) string { return strings.ToUpper(seat.String()[:1]) }

// stackLabel names the tokens on a cell. The note lists those that the label cannot.
func stackLabel(stack []token, goal bool) (label, note string) {
	first, last := stack[0], stack[len(stack)-1]
	names := make([]string, len(stack))
	for i, t := range stack {
		names[i] = t.String()
		if !goal && (i == len(stack)-1 || stack[i+1].seat != t.seat) {
			names[i] += " (" + t.place.String() + ")"
		}
	}
	switch {
	case goal:
		label = fmt.Sprint(letter(first.seat), "=", len(stack))
		return label, label + "  " + strings.Join(names, ", ")
	case len(stack) == 1:
		return first.String(), ""
	case first.seat == last.seat && len(stack) == 2:
		return fmt.Sprint(first.String(), last.index+1), ""
	case first.seat == last.seat:
		label = fmt.Sprint(letter(first.seat), ":", len(stack))
	case slices.ContainsFunc(stack, func(t token) bool { return t.seat != first.seat && t.seat != last.seat }):
		label = letter(first.seat) + "++"
	default:
		label = letter(first.seat) + "+" + letter(last.seat)
	}
	return label, label + "  " + strings.Join(names, ", ")
}

func emptyLabel(b *board.Board, plan board.Layout, c board.Cell) string {
	label := ""
	if seat := colourOf(plan, c); seat != board.NoSeat {
		label = seat.String()[:1]
	}
	for _, f := range plan.Flights {
		if f.From == plan.Points[c] {
			return label + signs(f.From, f.To)[:1]
		}
	}
	for _, slide := range plan.Slides {
		if i := slices.Index(slide.Cells, c); i >= 0 && i < len(slide.Cells)-1 {
			if label = ""; i == 0 && slide.Seat != board.NoSeat {
				label = slide.Seat.String()[:1]
			}
			return label + signs(plan.Points[c], plan.Points[slide.Cells[i+1]])[:1]
		}
	}
	switch mark, own := plan.Marks[c], plan.Labels[c]; {
	case own != "" && len(own) <= labelWidth && !strings.ContainsFunc(own, func(r rune) bool { return r < ' ' || r > '~' }):
		return own
	case b.Cells[c].Kind == board.Goal:
		return fmt.Sprintf("[%1s]", label)
	case b.Cells[c].Kind == board.Pad && mark == "":
		return fmt.Sprintf("(%1s)", label)
	case mark == board.Rosette:
		return label + "@"
	case mark == board.Crossed:
		return label + "X"
	case mark == board.Bullseye:
		return fmt.Sprintf("(%s)", cmp.Or(label, "o"))
	case mark == board.Star, mark == "" && b.Cells[c].Safe:
		return label + "*"
	case label == "" && len(plan.Links) > 0: // a dot would be lost among the lines
		return "o"
	case label == "":
		return "."
	}
	return label
}

func colourOf(plan board.Layout, c board.Cell) board.Seat {
	if seat, ok := plan.Colours[c]; ok {
		return seat
	}
	return board.NoSeat
}

// drawYard writes a seat's slots in rows, since a terminal is too coarse for a circle.
func drawYard(g *grid, seat board.Seat, yard board.Area, slots []string) {
	if len(slots) == 0 {
		return
	}
	g.paint(yard.Outline, style{ink, tints[seat]})
	across, upright := len(slots), yard.Size.Y >= 2 && yard.Size.X < 2
	switch {
	case upright:
		across = 1
	case yard.Size.Y >= 2:
		across = int(math.Ceil(math.Sqrt(float64(across))))
	}
	rows := slices.Collect(slices.Chunk(slots, across))
	x, y := g.locate(yard.At)
	left, top := x-(across*labelWidth+1)/2, y-len(rows)/2
	if upright && x < 0 {
		left++ // its width is even, so it leans inwards on both sides
	}
	for i, row := range rows {
		g.write(left, top+i, fmt.Sprintf("[%*s]", across*labelWidth-1, ""), style{ink, tints[seat]})
		for j, slot := range row {
			look := style{ink, tints[seat]}
			if slot != "__" {
				look = tokenStyles[seat]
			}
			g.write(left+1+j*labelWidth, top+i, slot, look)
		}
	}
}

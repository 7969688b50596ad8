// Package term draws any board and position in a terminal, from the board's own
// layout. It writes only ASCII, and with colour the ANSI codes for 256 colours.
package term

import (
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
// rosette and an arrow where a flight starts.
func Board(r variant.Rules, s variant.State, colour bool) string {
	b := r.Board()
	plan := b.Plan(r.Tokens())
	g := newGrid(plan)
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
		drawFlight(g, f)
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
			names[i] += " on " + t.place.String()
		}
	}
	switch {
	case goal:
		label = fmt.Sprint(letter(first.seat), "=", len(stack))
		return label, label + "  " + strings.Join(names, ", ") + " home"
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
			return label + flightSigns(f)[:1]
		}
	}
	switch mark := plan.Marks[c]; {
	case b.Cells[c].Kind == board.Goal:
		return fmt.Sprintf("[%1s]", label)
	case b.Cells[c].Kind == board.Pad && mark == "":
		return fmt.Sprintf("(%1s)", label)
	case mark == board.Rosette:
		return label + "@"
	case mark == board.Star, mark == "" && b.Cells[c].Safe:
		return label + "*"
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
	across := len(slots)
	if yard.Size.Y >= 2 {
		across = int(math.Ceil(math.Sqrt(float64(across))))
	}
	rows := slices.Collect(slices.Chunk(slots, across))
	x, y := g.locate(yard.At)
	left, top := x-(across*labelWidth+1)/2, y-len(rows)/2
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

// flightSigns returns the head and the shaft of a flight's arrow.
func flightSigns(f board.Flight) string {
	eighth := math.Round(math.Atan2(f.To.Y-f.From.Y, f.To.X-f.From.X) / (math.Pi / 4))
	return [...]string{">-", `v\`, "v|", "v/", "<-", `^\`, "^|", "^/"}[int(eighth+8)%8]
}

func drawFlight(g *grid, f board.Flight) {
	x0, y0 := g.locate(f.From)
	x1, y1 := g.locate(f.To)
	steps := max(x1-x0, x0-x1, y1-y0, y0-y1)
	for i := 1; i < steps; i++ {
		g.write(x0+(x1-x0)*i/steps, y0+(y1-y0)*i/steps, flightSigns(f)[1:], style{fore: tokenStyles[f.Seat].back})
	}
}

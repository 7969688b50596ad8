package term

import (
	"fmt"

	"github.com/homeward-go/homeward/board"
)

// A shade is one of a terminal's 256 colours. Zero is the terminal's default.
type shade uint8

const (
	ink   shade = 16
	paper shade = 231
	grey  shade = 253
	slate shade = 238
)

type style struct{ fore, back shade }

// Cells are pale and tokens strong, so that a token shows on its own colour.
var (
	tints       = [board.MaxSeats]shade{217, 229, 153, 157, 183, 223}
	tokenStyles = [board.MaxSeats]style{{paper, 160}, {ink, 220}, {paper, 26}, {paper, 28}, {paper, 91}, {ink, 208}}
)

// code returns the ANSI sequence that turns the style on.
func (s style) code() string {
	code := "\x1b[0"
	if s.fore != 0 {
		code += fmt.Sprintf(";38;5;%d", s.fore)
	}
	if s.back != 0 {
		code += fmt.Sprintf(";48;5;%d", s.back)
	}
	return code + "m"
}

func cellStyle(plan board.Layout, c board.Cell) style {
	if seat := colourOf(plan, c); seat != board.NoSeat {
		return style{slate, tints[seat]}
	}
	if c%2 == 1 { // neighbours alternate, to make cells easy to count
		return style{slate, grey}
	}
	return style{slate, paper}
}

func stackStyle(stack []token) style {
	if stack[0].seat != stack[len(stack)-1].seat {
		return style{paper, slate}
	}
	return tokenStyles[stack[0].seat]
}

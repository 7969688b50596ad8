package aeroplane

import "github.com/homeward-go/homeward/board"

const (
	jumpLength   = 4 // the ring's colours repeat every four cells
	flightLength = 12
)

// An airfield is one of the game's boards.
type airfield struct {
	cross       board.Cross
	firstColour board.Place // the first place of the seat's own colour
	flight      board.Place // where the flight starts
	crosses     board.Place // the opposite seat's place under the flight; Yard if none
}

var airfields = map[string]airfield{
	"pad":         {board.Cross{Arms: 4, Arm: 13, Pad: true, Exit: 49, Column: 6, Style: board.Airfield}, 1, 17, 52},
	"cross":       {board.Cross{Arms: 4, Arm: 13, Exit: 49, Column: 5}, 4, 4, board.Yard},
	"traditional": {board.Cross{Arms: 4, Arm: 13, Pad: true, Exit: 50, Column: 5, Style: board.Airfield}, 2, 18, 53},
}

func (a airfield) board() (*board.Board, error) {
	c := a.cross
	for p := a.firstColour; p+jumpLength <= c.Exit; p += jumpLength {
		if p == a.flight {
			c.Shortcuts = append(c.Shortcuts, board.Shortcut{From: p, To: p + flightLength, Flight: true})
		} else {
			c.Shortcuts = append(c.Shortcuts, board.Shortcut{From: p, To: p + jumpLength})
		}
	}
	b, err := c.Board()
	if err == nil {
		b.Layout.Piece = board.Plane
	}
	return b, err
}

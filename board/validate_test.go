package board_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/board"
)

func TestValidate(t *testing.T) {
	type B = *board.Board
	add := func(from, to board.Place) func(B) {
		return func(b B) { b.Shortcuts = append(b.Shortcuts, board.Shortcut{From: from, To: to}) }
	}
	for want, spoil := range map[string]func(B){
		"has 1 routes":                       func(b B) { b.Routes = b.Routes[:1] },
		"red's route has 1 places":           func(b B) { b.Routes[0] = b.Routes[0][:1] },
		"the limit is 1024":                  func(b B) { b.Cells = make([]board.CellInfo, 1025) },
		`cell 3 has the kind "lake"`:         func(b B) { b.Cells[3].Kind = "lake" },
		"blue's route has 21 places":         func(b B) { b.Routes[2] = b.Routes[2][1:] },
		"cell 900, which the board lacks":    func(b B) { b.Routes[1][4] = 900 },
		"passes through cell 1 twice":        func(b B) { b.Routes[0][2] = 1 },
		"is a ring cell and red's is not":    func(b B) { b.Cells[b.Routes[1][19]].Kind = board.Ring },
		"is a pad cell out of order":         func(b B) { b.Cells[b.Routes[0][20]].Kind = board.Pad },
		"a goal before the end":              func(b B) { b.Cells[b.Routes[0][20]].Kind = board.Goal },
		"red and yellow share cell":          func(b B) { b.Routes[1][21] = b.Routes[0][21] },
		"end on a goal or parking cell":      func(b B) { b.Cells[b.Routes[0][21]].Kind = board.Column },
		"NoCell at the places that it skips": func(b B) { b.Routes[3] = b.Routes[3][1:] },
		"skips place 0, which is the start":  func(b B) { b.Routes[1][0] = board.NoCell },
		"skips place 21, which is a home":    func(b B) { b.Routes[1][21] = board.NoCell },
		"skips place 9, which is the end of": func(b B) { b.Routes[1][9] = board.NoCell },
		"ring cell and yellow's is not":      func(b B) { b.Routes[0][19], b.Routes[2][19] = board.NoCell, 10 },
		"aside for 1 seats":                  func(b B) { b.Aside = [][]board.Cell{{19}} },
		"blue has 0 places aside":            func(b B) { b.Aside = [][]board.Cell{{19}, {4}, {}, {14}} },
		"blue's place 22 is cell -1":         func(b B) { b.Aside = [][]board.Cell{{19}, {4}, {-1}, {14}} },
		"cell 3 twice, at places 3 and 22":   func(b B) { b.Aside = [][]board.Cell{{3}, {4}, {9}, {14}} },
		"22, aside, is cell 20, a pad":       func(b B) { b.Aside = [][]board.Cell{{19}, {20}, {9}, {14}} },
		"and 105 aside; the limit is 126":    func(b B) { b.Aside = [][]board.Cell{make([]board.Cell, 105), {}, {}, {}} },
		"parks on cell 21 twice":             func(b B) { b.Revisits, b.Cells[21].Kind, b.Routes[0][20] = true, board.Parking, 21 },
		"20 is a column cell out of order":   func(b B) { b.Revisits, b.Cells[21].Kind = true, board.Parking },
		"from 3 to 22 must join":             add(3, 22),
		"from 3 to 3 must join":              add(3, 3),
		"from 21 starts at home":             add(21, 3),
		"two shortcuts start at 2":           add(2, 5),
		"3 points for 36 cells":              func(b B) { b.Layout.Points = b.Layout.Points[:3] },
		"width of cell 1 must be 0.5 to 10":  func(b B) { b.Layout.Widths = map[board.Cell]float64{1: math.NaN()} },
		"link 1 passes through cell 99":      func(b B) { b.Layout.Links = [][]board.Cell{{0, 1}, {2, 99}} },
		"link 0 must join two":               func(b B) { b.Layout.Links = [][]board.Cell{{}} },
		"the cloth must be three":            func(b B) { b.Layout.Cloth = []board.Point{{}, {X: 1}} },
		"but no points":                      func(b B) { b.Layout.Points = nil },
		"1 yards for 4 seats":                func(b B) { b.Layout.Yards = b.Layout.Yards[:1] },
		"cells 2 and 5 overlap":              func(b B) { b.Layout.Points[5] = b.Layout.Points[2] },
		"cell 4 is at {NaN":                  func(b B) { b.Layout.Points[4].X = math.NaN() },
		"cell 6 is at {1e+09":                func(b B) { b.Layout.Points[6].X = 1e9 },
		"blue's yard has the size":           func(b B) { b.Layout.Yards[2].Size = board.Point{} },
		"red's yard must be within":          func(b B) { b.Layout.Yards[0].Slots[1].Y = math.Inf(1) },
		"outline of cell 1 must be three":    func(b B) { b.Layout.Outlines[1] = []board.Point{{}} },
		"colour of cell 1 must be a seat":    func(b B) { b.Layout.Colours[1] = board.Orange },
		"colours name cell -1, which":        func(b B) { b.Layout.Colours[-1] = board.Red },
		"label of cell 2 must be 1 to 12":    func(b B) { b.Layout.Labels = map[board.Cell]string{2: "a\nb"} },
		"slide 0 passes through cell 99":     func(b B) { b.Layout.Slides = []board.Track{{Cells: []board.Cell{1, 99}}} },
		"seat of arrow 0 must be a seat":     func(b B) { b.Layout.Arrows = []board.Track{{Seat: board.Orange, Cells: []board.Cell{1, 2}}} },
		"the deck has the size":              func(b B) { b.Layout.Deck.At.X = 3 },
		`there is no piece "cone"`:           func(b B) { b.Layout.Piece = "cone" },
		"mark of cell 2 must be star, ros":   func(b B) { b.Layout.Marks = map[board.Cell]board.Mark{2: "moon"} },
	} {
		t.Run(want, func(t *testing.T) {
			b := small(t)
			spoil(b)
			assert.ErrorContains(t, b.Validate(), want)
			assert.Zero(t, b.Plan(4))
		})
	}
}

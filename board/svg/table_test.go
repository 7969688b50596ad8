package svg_test

import (
	"image/color"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

// printedRules has a board with labels, slides and arrows.
func printedRules(t *testing.T) variant.Rules {
	b, err := board.Cross{Arms: 4, Arm: 13, Exit: 50, Column: 5}.Board()
	require.NoError(t, err)
	l := &b.Layout
	l.Labels = map[board.Cell]string{10: "+10", 11: "<&", 12: "½"}
	for seat, route := range b.Routes {
		for i, c := range route[51:56] {
			l.Labels[c] = strconv.Itoa(i + 1)
		}
		l.Slides = append(l.Slides, board.Track{Seat: board.Seat(seat), Cells: route[6:10]})
		l.Arrows = append(l.Arrows, board.Track{Seat: board.Seat(seat), Cells: []board.Cell{route[1], route[4]}})
	}
	l.Arrows = append(l.Arrows, board.Track{Seat: board.NoSeat, Cells: []board.Cell{36, 37, 38}})
	r, err := ludo.New(ludo.Classic, ludo.OnBoard(b))
	require.NoError(t, err)
	return r
}

func TestALabelStaysText(t *testing.T) {
	assert.Contains(t, svg.Draw(printedRules(t)), ">&lt;&amp;</text>")
}

func TestAPointerFindsEveryCellAndToken(t *testing.T) {
	for _, v := range variant.Variants() {
		for _, preset := range v.Presets() {
			r := rules(t, preset.Name)
			table := svg.NewTable(r)
			for c, centre := range table.Plan.Points {
				require.Equal(t, board.Cell(c), table.Plan.CellAt(centre), preset.Name)
			}
			assert.Equal(t, board.NoCell, table.Plan.CellAt(board.Point{X: -1}))
			s, _ := r.Playout(r.Start(), 1, 60)
			for _, token := range table.Tokens(s) {
				found, _ := table.TokenAt(s, board.Point{X: token.At.X + 0.4*token.Size, Y: token.At.Y})
				require.Equal(t, token, found, preset.Name)
			}
			_, ok := table.TokenAt(s, board.Point{X: -1})
			assert.False(t, ok)
		}
	}
}

func TestWaypointsLeadFromWhereATokenStoodToWhereItStands(t *testing.T) {
	texts := []string{"ludo/classic pairs=on yard=off decline=on roll-off=on", "ludo/maedn capture-back=on"}
	for _, v := range variant.Variants() {
		texts = append(texts, v.Presets()[0].Name)
	}
	for _, text := range texts {
		r := rules(t, text)
		table := svg.NewTable(r)
		g, err := variant.NewGame(r, variant.WithDice(dice.Seeded(1)))
		require.NoError(t, err)
		at := map[[2]int]board.Point{}
		for _, token := range table.Tokens(g.State()) {
			at[[2]int{int(token.Seat), token.Index}] = table.Point(token.Seat, token.Index, token.Place)
		}
		for g.Number() < 200 && g.State().Phase() != variant.Over {
			var events []variant.Event
			if moves := g.Moves(); len(moves) > 0 {
				events, err = g.Move(moves[g.Number()%len(moves)])
			} else {
				events, err = g.Roll()
			}
			require.NoError(t, err)
			for _, e := range events {
				if way, token := table.Waypoints(e), [2]int{int(e.Seat), e.Token}; way != nil {
					require.Equal(t, at[token], way[0], e)
					at[token] = way[len(way)-1]
				}
			}
		}
		for _, token := range table.Tokens(g.State()) {
			end := at[[2]int{int(token.Seat), token.Index}]
			if token.Place == board.Yard {
				assert.Equal(t, token.At, end)
			} else {
				assert.Equal(t, r.Board().Cell(token.Seat, token.Place), table.Plan.CellAt(end))
			}
		}
	}
}

func TestWaypointsPassEachCell(t *testing.T) {
	table := svg.NewTable(rules(t, "ludo/classic"))
	assert.Equal(t, table.Plan.Points[3:7], table.Waypoints(variant.Event{Kind: variant.Stepped, From: 3, To: 6}))
	assert.Nil(t, table.Waypoints(variant.Event{Kind: variant.Rolled}))
}

func TestATableOfNothingIsEmpty(t *testing.T) {
	table := svg.NewTable(variant.Rules{})
	assert.Zero(t, table.Point(board.Red, 9, 127))
	assert.Empty(t, table.Tokens(variant.State{}))
	assert.Empty(t, table.Plan.Outline(0))
	assert.Equal(t, svg.Classic.Palette().Cell, table.CellColour(5, svg.Classic.Palette()))
}

func TestColoursAreThoseOfImageColor(t *testing.T) {
	red := svg.NewTable(rules(t, "ludo/classic")).CellColour(0, svg.Classic.Palette())
	assert.Equal(t, color.RGBA{R: 0xe5, G: 0x38, B: 0x3b, A: 0xff}, color.RGBAModel.Convert(red))
}

func TestATokenComingHomeFacesTheOtherWay(t *testing.T) {
	r := rules(t, "pachisi players=2")
	tokens := svg.Tokens(r, position(t, r, "red=4,78,30,- blue=-,-,-,-"))
	out, back, rim := tokens[0], tokens[1], tokens[2]
	assert.Equal(t, board.Point{Y: 1}, out.Heading)
	assert.Equal(t, board.Point{Y: -1}, back.Heading)
	assert.Zero(t, rim.Heading)
	assert.Equal(t, []bool{false, true, false}, []bool{out.Returning, back.Returning, rim.Returning})
}

func TestTheMarksOfOffers(t *testing.T) {
	r := rules(t, "cardrace players=2 tokens=2")
	s := r.Roll(position(t, r, "red=56,- blue=-,10"), dice.Of(11), nil)
	moves, bare := r.AppendMoves(nil, s), svg.Draw(r, svg.Position(s))
	require.Equal(t, []string{"red1:56-40/11@swap=blue2", "red@decline"}, variant.Values(moves...))
	assert.Equal(t, bare, svg.Draw(r, svg.Position(s), svg.Choices(moves[1]), svg.Trail(r.Path(s, moves[1]))))
	dashes := func(picture string) int { return strings.Count(picture, "dasharray") }
	assert.Equal(t, dashes(bare)+2, dashes(svg.Draw(r, svg.Position(s), svg.Choices(moves...))), "where it ends, and the rival")
}

func TestADeckIsShownWithoutTokens(t *testing.T) {
	r := rules(t, "cardrace players=2 tokens=1")
	picture := svg.Draw(r, svg.Deck(position(t, r, "red=3 blue=- drawn-7=3")))
	assert.Contains(t, picture, ">×1<")
	assert.NotContains(t, picture, "<desc>")
	assert.Equal(t, svg.Draw(r), svg.Draw(r, svg.Deck(variant.State{})))
}

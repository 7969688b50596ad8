package svg_test

import (
	"encoding/xml"
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/dice"
	_ "github.com/homeward-go/homeward/family"
	"github.com/homeward-go/homeward/internal/proptest"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

var themes = svg.Themes()

func rules(t require.TestingT, text string) variant.Rules {
	r, err := variant.Parse(text)
	require.NoError(t, err)
	return r
}

func position(t require.TestingT, r variant.Rules, places string) variant.State {
	s, err := variant.ParseState(r, places+" turn=red")
	require.NoError(t, err)
	return s
}

// unixLines undoes what a checkout on Windows may do to a file.
func unixLines(text []byte) string { return strings.ReplaceAll(string(text), "\r\n", "\n") }

type document struct {
	Title  string     `xml:"title"`
	Texts  []string   `xml:"text"`
	Tokens []struct{} `xml:"g"`
}

func parse(t require.TestingT, picture string) document {
	var d document
	require.NoError(t, xml.Unmarshal([]byte(picture), &d))
	return d
}

// bare returns rules whose board has no layout, and a jump.
func bare(t *testing.T) variant.Rules {
	b, err := board.Cross{Arms: 3, Arm: 6, Exit: 16, Column: 6, Shortcuts: []board.Shortcut{{From: 2, To: 5}}}.Board()
	require.NoError(t, err)
	b.Layout = board.Layout{Marks: map[board.Cell]board.Mark{1: board.Rosette, 3: board.Arrow}}
	r, err := aeroplane.New(aeroplane.OnBoard(b))
	require.NoError(t, err)
	return r
}

// skipping returns rules in which yellow's route is two places shorter than red's.
func skipping(t *testing.T) variant.Rules {
	b := lane()
	b.Routes[board.Yellow][3], b.Routes[board.Yellow][19] = board.NoCell, board.NoCell
	r, err := ludo.New(ludo.Classic, ludo.OnBoard(b))
	require.NoError(t, err)
	return r
}

func TestDrawsAnyPosition(t *testing.T) {
	games := []variant.Rules{
		bare(t), rules(t, "ludo arms=6"), rules(t, "ludo/maedn arms=6 players=3"), rules(t, "ludo/classic tokens=6"),
		rules(t, "ludo capture-first=on"), rules(t, "aeroplane flight=optional join=on"), skipping(t),
	}
	for _, v := range variant.Variants() {
		for _, preset := range v.Presets() {
			games = append(games, rules(t, preset.Name))
		}
	}
	proptest.Check(t, func(t *rapid.T) {
		r := games[rapid.IntRange(0, len(games)-1).Draw(t, "game")]
		s, _ := r.Playout(r.Start(), rapid.Uint64().Draw(t, "seed"), 20*rapid.IntRange(0, 40).Draw(t, "scores of rolls"))
		if s.Phase() == variant.Rolling {
			s = r.Roll(s, r.Dice().Roll(rapid.IntRange(0, r.Dice().Ways()-1).Draw(t, "roll")), nil)
		}
		moves := r.AppendMoves(nil, s)
		opts := []svg.Option{rapid.SampledFrom(themes).Draw(t, "theme"), svg.Position(s), svg.Choices(moves...), svg.Route(s.Turn())}
		for _, m := range moves {
			opts = append(opts, svg.Trail(r.Path(s, m)))
		}
		picture := svg.Draw(r, opts...)
		require.NotRegexp(t, `NaN|Inf|%!| id=|url\(|<style`, picture)
		require.Len(t, parse(t, picture).Tokens, len(r.Seats())*r.Tokens())

		plan, tokens := r.Board().Plan(r.Tokens()), svg.Tokens(r, s)
		for i, a := range tokens {
			require.Equal(t, s.Place(a.Seat, a.Index), a.Place)
			if a.Place == board.Yard {
				require.Equal(t, plan.Yards[a.Seat].Slots[a.Index], a.At)
			} else {
				require.Less(t, apart(a.At, plan.Points[r.Board().Cell(a.Seat, a.Place)]), 1.3)
			}
			for _, b := range tokens[:i] {
				require.Greater(t, apart(a.At, b.At), (a.Size+b.Size)*0.35, "%v hides %v", a, b)
			}
		}
	})
}

func apart(a, b board.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func TestTextStaysText(t *testing.T) {
	r := rules(t, "ludo players=2")
	for name, want := range map[string]string{
		`</text><b a="`:          `</text><b a="`,
		"&amp; ]]> %s":           "&amp; ]]> %s",
		"a\x00b\xff\r\nc\uffff":  "a\ufffdb\ufffd  c\ufffd",
		"飞行棋":                    "飞行棋",
		strings.Repeat("é", 999): strings.Repeat("é", 13) + "…",
	} {
		d := parse(t, svg.Draw(r, svg.Names(map[board.Seat]string{board.Blue: name, board.Green: "not in play"}), svg.Title(want)))
		assert.Equal(t, []string{want}, d.Texts)
		assert.Equal(t, want, d.Title)
	}
}

func TestNamesHideNoCell(t *testing.T) {
	for _, text := range []string{"pachisi", "chowka", "yut", "wahoo", "ludo"} {
		r, names := rules(t, text), map[board.Seat]string{}
		for _, seat := range r.Seats() {
			names[seat] = "A long name"
		}
		labels := regexp.MustCompile(`<text transform="translate\((.*?)\)`).FindAllStringSubmatch(svg.Draw(r, svg.Names(names)), -1)
		require.Len(t, labels, len(names))
		for _, label := range labels {
			var at board.Point
			_, err := fmt.Sscan(label[1], &at.X, &at.Y)
			require.NoError(t, err)
			for c, cell := range r.Board().Plan(r.Tokens()).Points {
				assert.True(t, math.Abs(at.X-cell.X) > 1.8 || math.Abs(at.Y-cell.Y) > 0.5, "in %s, a name hides cell %d", text, c)
			}
		}
	}
}

func TestEachOptionShows(t *testing.T) {
	r := rules(t, "ludo/classic")
	s := r.Roll(r.Start(), dice.Of(6), nil)
	move := r.AppendMoves(nil, s)[0]
	seen := map[string]bool{}
	for i, opt := range []svg.Option{
		svg.Classic, svg.Pastel, svg.Night, svg.Wood, svg.Position(s), svg.Choices(move), svg.Trail(r.Path(s, move)),
		svg.Route(board.Red), svg.Route(board.Blue),
	} {
		picture := svg.Draw(r, opt)
		assert.False(t, seen[picture], "option %d", i)
		seen[picture] = true
	}
}

func TestWhatTheBoardLacksIsLeftOut(t *testing.T) {
	r, big := rules(t, "ludo/maedn players=2"), rules(t, "ludo arms=6")
	opts := []svg.Option{nil, svg.Theme("plaid"), svg.Closeup(), svg.Trail(variant.Path{}), svg.Choices(variant.Move{})}
	for _, seat := range []board.Seat{board.Red, board.Orange} {
		far, ok := big.Reach(seat, 80, variant.CountsOf(variant.Die(3)))
		require.True(t, ok)
		opts = append(opts, svg.Trail(far), svg.Choices(far.Move()), svg.Route(board.NoSeat), svg.Route(board.Orange))
	}
	assert.Equal(t, svg.Draw(r), svg.Draw(r, opts...))

	assert.Empty(t, svg.Draw(variant.Rules{}))
	assert.Empty(t, svg.Tokens(variant.Rules{}, r.Start()))

	other, _ := big.Playout(big.Start(), 1, 600)
	assert.Len(t, parse(t, svg.Draw(r, svg.Position(other))).Tokens, 8)
}

func TestSeatsDifferInColourAndShape(t *testing.T) {
	for _, theme := range themes {
		picture := svg.Draw(rules(t, "ludo arms=6"), theme)
		seen := map[string]bool{}
		for seat := range board.Seat(board.MaxSeats) {
			assert.Contains(t, picture, `fill="`+theme.Colour(seat)+`"`)
			seen[theme.Colour(seat)], seen[svg.Emblem(seat)] = true, true
		}
		assert.Len(t, seen, 2*board.MaxSeats)
		assert.Equal(t, "#808080", theme.Colour(board.NoSeat))
	}
}

package svg_test

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

var update = flag.Bool("update", false, "redraw the diagrams in docs/img")

func TestDiagramsAreCurrent(t *testing.T) {
	route := func(text string) string {
		return svg.Draw(rules(t, text), svg.Route(board.Red), svg.Title("Red's route in "+text))
	}
	// example shows a position, and each way that red's token can go from a place by a count.
	example := func(text, places string, from board.Place, count variant.Count, title string) string {
		r := rules(t, text+" players=2")
		s := position(t, r, places)
		opts := []svg.Option{svg.Position(s), svg.Closeup(), svg.Title(title)}
		alone := r.Alone(s.Facts(), board.Red, from, variant.CountsOf(count))
		ways := r.AppendMoves(nil, alone)
		require.NotEmpty(t, ways, title)
		for _, way := range ways {
			opts = append(opts, svg.Trail(r.Path(alone, way)))
		}
		return svg.Draw(r, opts...)
	}
	// after shows red's first move with a roll, and the position that it leaves.
	after := func(text, places string, face int, title string, opts ...svg.Option) string {
		r := rules(t, text+" players=2")
		s := r.Roll(position(t, r, places), dice.Of(face), nil)
		move := r.AppendMoves(nil, s)[0]
		return svg.Draw(r, append(opts, svg.Position(r.Move(s, move, nil)), svg.Trail(r.Path(s, move)), svg.Title(title))...)
	}
	die := variant.Die
	six := rules(t, "ludo/classic arms=6")
	for name, picture := range map[string]string{
		"route-ludo":        route("ludo"),
		"route-classic":     route("ludo/classic"),
		"route-maedn":       route("ludo/maedn"),
		"route-aeroplane":   route("aeroplane"),
		"route-cross":       route("aeroplane/cross"),
		"route-traditional": route("aeroplane/traditional"),
		"route-pachisi":     route("pachisi"),
		"route-chowka":      route("chowka"),
		"route-yut":         route("yut"),
		"route-wahoo":       route("wahoo"),
		"route-fia":         route("fia"),
		"route-parques":     route("parques"),
		"route-cardrace":    route("cardrace"),
		"lap": example("ludo/master", "red=-,-,-,48 blue=-,-,-,-", 48, die(6),
			"Red has not captured, so it passes its column and goes on from 48 to 2"),
		"no-yard": after("ludo/points", "red=2,56,56,56 blue=31,56,56,56", 3,
			"Red has captured blue on 5, and blue is back on its start"),
		"optional-flight": example("aeroplane flight=optional", "red=-,-,-,15 blue=-,-,-,-", 15, die(2),
			"Red steps to 17, and may stay there or fly"),
		"join": after("aeroplane join=on", "red=-,-,6,6 blue=-,-,-,-", 4,
			"Two red planes have moved from 6 to 10 as one", svg.Closeup()),
		"pachisi-home": example("pachisi", "red=-,-,-,70 blue=-,-,-,-", 70, die(10),
			"Red comes round to the tip of its own arm, and turns up the column that it came down"),
		"chowka-lap": example("chowka", "red=5,6,7,14 blue=0,0,0,0", 14, die(3),
			"Red has not captured, so it goes on from 14 round the outside"),
		"chowka-inside": example("chowka", "red=5,6,7,14 blue=0,0,0,0 captured=red", 14, die(3),
			"Red has captured, so it turns inside from 14"),
		"yut-fork": example("yut", "red=-,-,4,4 blue=-,-,-,-", 4, die(3),
			"Two red tokens on the first corner move as one, along the side or to the centre"),
		"yut-back": example("yut", "red=-,-,-,0 blue=-,-,-,-", 0, variant.Back(1),
			"Red steps back from the first station to the last corner"),
		"wahoo-stars": example("wahoo", "red=-,-,-,5 blue=-,-,-,-", 5, die(3),
			"From its first star, red has five ways to spend a 3"),
		"jump": example("aeroplane", "red=-,-,-,7 blue=-,-,-,-", 7, die(2),
			"Red steps from 7 to its own colour on 9, and jumps to 13"),
		"flight": example("aeroplane", "red=-,-,-,15 blue=-,-,-,52", 15, die(2),
			"Red steps from 15 to 17, flies over blue's column to 29, and jumps to 33"),
		"blockade": example("ludo/parcheesi", "red=-,-,-,5 blue=-,-,43,43", 5, die(3),
			"Red can advance 3, but cannot land on or pass the two blue tokens"),
		"bounce": example("aeroplane", "red=-,-,-,52 blue=-,-,-,-", 52, die(6),
			"Red goes 4 steps from 52 to the goal, and 2 back to 54"),
		"printed":  svg.Draw(printedRules(t), svg.Title("A board with numbered stairs, slides and arrows")),
		"six-arms": svg.Draw(six, svg.Position(six.Start()), svg.Title("The Ludo board with six arms")),
	} {
		file := filepath.Join("..", "..", "docs", "img", name+".svg")
		if *update {
			require.NoError(t, os.WriteFile(file, []byte(picture), 0o644))
		}
		saved, err := os.ReadFile(file)
		require.NoError(t, err)
		assert.True(t, unixLines(saved) == picture, "%s is stale; run go test ./board/svg -update", file)
	}
}

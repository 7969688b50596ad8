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
	"github.com/homeward-go/homeward/variant"
)

var update = flag.Bool("update", false, "redraw the diagrams in docs/img")

func TestDiagramsAreCurrent(t *testing.T) {
	route := func(text string) string {
		return svg.Draw(rules(t, text), svg.Route(board.Red), svg.Title("Red's route in "+text))
	}
	// example shows a position, and the move of red's token from a place by a die.
	example := func(text, places string, from board.Place, die int, title string) string {
		r := rules(t, text+" players=2")
		move, ok := r.Reach(board.Red, from, variant.CountsOf(variant.Die(die)))
		require.True(t, ok, title)
		return svg.Draw(r, svg.Position(position(t, r, places)), svg.Trail(move), svg.Closeup(), svg.Title(title))
	}
	six := rules(t, "ludo/classic arms=6")
	for name, picture := range map[string]string{
		"route-ludo":        route("ludo"),
		"route-classic":     route("ludo/classic"),
		"route-maedn":       route("ludo/maedn"),
		"route-aeroplane":   route("aeroplane"),
		"route-cross":       route("aeroplane/cross"),
		"route-traditional": route("aeroplane/traditional"),
		"jump": example("aeroplane", "red=-,-,-,7 blue=-,-,-,-", 7, 2,
			"Red steps from 7 to its own colour on 9, and jumps to 13"),
		"flight": example("aeroplane", "red=-,-,-,15 blue=-,-,-,52", 15, 2,
			"Red steps from 15 to 17, flies over blue's column to 29, and jumps to 33"),
		"blockade": example("ludo/parcheesi", "red=-,-,-,5 blue=-,-,43,43", 5, 3,
			"Red can advance 3, but cannot land on or pass the two blue tokens"),
		"bounce": example("aeroplane", "red=-,-,-,52 blue=-,-,-,-", 52, 6,
			"Red goes 4 steps from 52 to the goal, and 2 back to 54"),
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

package svg_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func ExampleDraw() {
	r, err := ludo.New(ludo.Classic, ludo.Players(2))
	if err != nil {
		log.Fatal(err)
	}
	before := r.Roll(r.Start(), dice.Of(6), nil)
	move := r.AppendMoves(nil, before)[0]
	picture := svg.Draw(r, svg.Night,
		svg.Position(r.Move(before, move, nil)),
		svg.Trail(r.Path(before, move)),
		svg.Title("Red enters"))

	fmt.Println(strings.Join(strings.Split(picture, "\n")[1:3], "\n"))
	// Output:
	// <title>Red enters</title>
	// <desc>red: 0, yard, yard, yard; blue: yard, yard, yard, yard</desc>
}

// An example move needs no position.
func ExampleTrail() {
	r, err := ludo.New(ludo.Classic)
	if err != nil {
		log.Fatal(err)
	}
	move, legal := r.Reach(board.Red, 2, variant.CountsOf(variant.Die(5)))
	picture := svg.Draw(r, svg.Trail(move), svg.Closeup())

	fmt.Println(legal, strings.Fields(picture)[2:6])
	// Output: true [viewBox="1 1 8 8"]
}

func ExampleTokens() {
	r, err := ludo.New(ludo.Classic, ludo.Players(2), ludo.Tokens(2))
	if err != nil {
		log.Fatal(err)
	}
	s, err := variant.ParseState(r, "red=0,0 blue=-,3 turn=red")
	if err != nil {
		log.Fatal(err)
	}
	for _, t := range svg.Tokens(r, s) {
		fmt.Printf("%v %d at %.1f, size %.1f\n", t.Seat, t.Index, t.At, t.Size)
	}
	// Output:
	// red 0 at {1.3 6.3}, size 0.6
	// red 1 at {1.7 6.7}, size 0.6
	// blue 0 at {10.9 12.0}, size 1.2
	// blue 1 at {10.5 8.5}, size 1.0
}

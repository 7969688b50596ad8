// Package madeup makes random games for tests, with made-up boards, dice and
// rules that are written as a stranger would.
package madeup

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// game builds whatever spec holds. Its rules are made with a rule added, so
// that they have no name and share nothing.
var (
	mu   sync.Mutex
	spec variant.Spec
	game = sync.OnceValue(func() *variant.Variant {
		return variant.Register(variant.Definition{
			Name: "made-up", Defaults: []variant.Option{variant.Set("tokens", "8")},
			Build: func(variant.Config) (variant.Spec, error) { return spec, nil },
		})
	})
)

// A gameMaker makes a game up, and says what it chose.
type gameMaker struct {
	*rand.Rand
	about []string
}

func (g *gameMaker) oneIn(n int, what string) bool {
	if g.IntN(n) != 0 {
		return false
	}
	g.about = append(g.about, what)
	return true
}

// Rules returns a random game that uses any of the engine's mechanisms, and what
// it has. The game may lock, or never end. The first call registers a variant.
func Rules(random *rand.Rand) (variant.Rules, string) {
	mu.Lock()
	defer mu.Unlock()
	for {
		g := &gameMaker{Rand: random}
		spec = variant.Spec{Board: g.board(), Dice: dice.Cubes(1 + g.IntN(2)), Room: []int{0, 0, 0, 1, 2, 3}[g.IntN(6)]}
		if g.oneIn(4, "weights") {
			spec.Dice.Weights = dice.WeightsOf(1, 300, 0, 4000, 7, 900)
		}
		if g.oneIn(2, "entering") {
			spec.Enter = []int{1, 4, 6}
		}
		spec.Combine, spec.FullRoll = variant.Combining(g.IntN(3)), g.oneIn(3, "full roll")
		spec.Rules = g.houseRules(spec.Board)
		opts := []variant.Option{variant.With(variant.Rule{}), variant.Set("tokens", strconv.Itoa(1+g.IntN(4+g.IntN(2)*4)))}
		for _, opt := range [][2]string{
			{"again", "six,capture"}, {"third", "moved"}, {"third", "furthest"}, {"finish", "bounce"}, {"finish", "any"},
			{"teams", "on"}, {"play-on", "on"}, {"to-win", "1"}, {"rounds", "9"}, {"bank", "on"}, {"bank", "all"},
			{"decline", "on"}, {"roll-off", "on"}, {"head-start", "on"}, {"tries", "3"},
		} {
			if g.oneIn(6, opt[0]+"="+opt[1]) {
				opts = append(opts, variant.Set(opt[0], opt[1]))
			}
		}
		// Some draws contradict themselves.
		if r, err := game().New(opts...); err == nil {
			return r, fmt.Sprintf("%v, %d places, room %d, combine %d, %q", spec.Dice, spec.Board.Places(), spec.Room, spec.Combine, g.about)
		}
	}
}

func (g *gameMaker) board() *board.Board {
	seats, arm, column := 2+2*g.IntN(2), 4+g.IntN(6), g.IntN(5)
	if g.oneIn(4, "long") {
		arm = (60 + g.IntN(50)) / seats
	}
	b, ring, turn := &board.Board{Cells: make([]board.CellInfo, seats*arm)}, seats*arm, arm
	for cell := range b.Cells {
		b.Cells[cell] = board.CellInfo{Kind: board.Ring, Safe: g.IntN(5) == 0}
	}
	private := func(kind board.Kind) board.Cell {
		b.Cells = append(b.Cells, board.CellInfo{Kind: kind})
		return board.Cell(len(b.Cells) - 1)
	}
	if g.oneIn(5, "shared route") {
		turn = 0
	}
	length, pads := ring-g.IntN(2), g.IntN(3)*g.IntN(2)
	if b.Revisits = g.oneIn(5, "revisits"); b.Revisits {
		length = ring + 3
	}
	for seat := range seats {
		var route []board.Cell
		for range pads {
			route = append(route, private(board.Pad))
		}
		for p := range length {
			route = append(route, board.Cell((seat*turn+p)%ring))
		}
		for range column {
			route = append(route, private(board.Column))
		}
		b.Routes = append(b.Routes, append(route, private(board.Goal)))
	}
	if g.oneIn(5, "a shorter route") {
		b.Routes[1][4], b.Routes[1][5] = board.NoCell, board.NoCell
	}
	if g.oneIn(3, "a place aside") {
		b.Aside = slices.Repeat([][]board.Cell{{private(board.Ring)}}, seats)
	}
	if g.oneIn(4, "a shortcut") {
		b.Shortcuts = []board.Shortcut{{From: 3, To: 6}}
	}
	return b
}

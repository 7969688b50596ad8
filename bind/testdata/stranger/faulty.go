package main

import (
	"os"
	"time"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	_ "github.com/homeward-go/homeward/examples/ur" // a game with words of its own
	"github.com/homeward-go/homeward/variant"
)

// In this game a turn that ends with red's token on 3 panics, and on 4 ends the program.
var _ = variant.Register(variant.Definition{
	Name:     "faulty",
	Title:    "Faulty",
	Defaults: []variant.Option{variant.Set("tokens", "1")},
	Build: func(variant.Config) (variant.Spec, error) {
		b, err := board.Cross{Arms: 2, Arm: 9, Exit: 16, Column: 3}.Board()
		return variant.Spec{Board: b, Dice: dice.Cubes(1), Enter: []int{6}, Rules: []variant.Rule{{AfterTurn: misbehave}}}, err
	},
})

func misbehave(_ variant.Rules, s variant.State, _ board.Seat) variant.Change {
	switch s.Place(board.Red, 0) {
	case 3:
		time.AfterFunc(300*time.Millisecond, func() {}) // still to come when the program ends
		panic("a bug in the rule")
	case 4:
		os.Exit(0)
	}
	return variant.Change{}
}

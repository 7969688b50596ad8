// TestAStrangersGameAndOption compiles this file into the engine.
package main

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"

	_ "github.com/homeward-go/homeward/examples/straighthome"
)

var _ = variant.Register(variant.Definition{
	Name:     "triangle",
	Title:    "Triangle <b>",
	Defaults: []variant.Option{variant.Set("tokens", "2"), variant.Set("finish", "bounce")},
	Build: func(variant.Config) (variant.Spec, error) {
		b, err := board.Cross{Arms: 3, Arm: 9, Exit: 25, Column: 3}.Board()
		stated := variant.Rule{Sentences: []variant.Sentence{{Code: "enter", Group: variant.GroupEntering, Text: "A token comes out with a count of 7 or 8."}}}
		return variant.Spec{Board: b, Dice: dice.Set{N: 1, Low: 1, High: 8}, Enter: []int{7, 8}, Rules: []variant.Rule{stated, {Offers: []variant.Offer{push, hand}}}}, err
	},
})

// With a 1, a token may stay and send a rival back. With a 2, the seat may give its turn to any other.
var (
	push = variant.NewOffer("push", "push a <rival> back", variant.PickRival, func(r variant.Rules, _ variant.State, p variant.Path) (variant.Plan, bool) {
		return variant.Plan{Change: variant.Change{}.Put(r.TokenOf(p.Move().Target()), 0)}, p.From() != board.Yard && p.Move().Counts().At(0) == variant.Die(1)
	})
	hand = variant.NewOffer("hand", "hand the turn on", variant.PickSeat, func(_ variant.Rules, s variant.State, p variant.Path) (variant.Plan, bool) {
		seat, _ := p.Move().Target()
		return variant.Plan{Change: variant.Change{Then: variant.HandTurn, Turn: seat}}, s.Counts().At(0) == variant.Die(2)
	})
)

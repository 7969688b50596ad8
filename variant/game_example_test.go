package variant_test

import (
	"bytes"
	"errors"
	"fmt"
	"log"

	"github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func ExampleGame() {
	rules, err := ludo.New(ludo.Players(2))
	if err != nil {
		log.Fatal(err)
	}
	g, err := variant.NewGame(rules, variant.WithDice(dice.Seeded(7)))
	for err == nil && g.State().Phase() != variant.Over {
		if moves := g.Moves(); len(moves) > 0 {
			_, err = g.Move(moves[0])
		} else {
			_, err = g.Roll()
		}
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.State().Turn(), "wins after", g.Rolls(), "rolls")
	// Output: red wins after 140 rolls
}

func ExampleGame_Preview() {
	rules, _ := aeroplane.New(aeroplane.Players(2), aeroplane.Tokens(1))
	start, _ := variant.ParseState(rules, "red=9 blue=3 turn=red")
	g, _ := variant.NewGame(rules, variant.WithStart(start))
	if _, err := g.RollAs(dice.Of(4)); err != nil {
		log.Fatal(err)
	}
	events, _ := g.Preview(g.Moves()[0])
	for _, e := range events {
		fmt.Println(e)
	}
	// Output:
	// red 1 steps from 9 to 13
	// red 1 jumps from 13 to 17
	// red 1 flies from 17 to 29
	// red captures blue 1
	// red 1 jumps from 29 to 33
	// it is blue's turn
}

func ExampleGame_Find() {
	rules, _ := ludo.New(ludo.Players(2), ludo.Tokens(2))
	start, _ := variant.ParseState(rules, "red=35,1 blue=3,3 turn=red counts=4")
	g, _ := variant.NewGame(rules, variant.WithStart(start))

	_, err := g.Find(board.Red, 0, variant.CountsOf(variant.Die(4)))
	var reason variant.Reason
	if errors.Is(err, ludo.ErrBlockade) && errors.As(err, &reason) {
		fmt.Printf("%v (cell %d)\n", err, reason.Cell)
	}
	// Output: a blockade is in the way (cell 37)
}

func ExampleGame_Do() {
	rules, _ := ludo.New()
	g, _ := variant.NewGame(rules, variant.WithDice(dice.Seeded(42)))

	req := variant.Request{Number: g.Number() + 1, Seat: board.Red, Kind: variant.RollAction}
	action, _ := g.Do(req)
	fmt.Println(action.Number, action.Events[0])
	_, err := g.Do(req) // the client sent it twice
	fmt.Println(errors.Is(err, variant.ErrStale), err)
	// Output:
	// 1 red rolls 6+1
	// true the next action is number 2, not 1
}

func ExampleLoad() {
	rules, _ := aeroplane.New()
	g, _ := variant.NewGame(rules, variant.WithDice(dice.Seeded(42)))
	if _, err := g.Roll(); err != nil {
		log.Fatal(err)
	}

	record, err := g.MarshalText()
	if err != nil {
		log.Fatal(err)
	}
	g, err = variant.Load(bytes.NewReader(record))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.LastRoll(), g.Moves())
	// Output: 6 [red1:yard-0/6]
}

func ExampleGame_Apply() {
	rules, _ := ludo.New(ludo.Players(2), ludo.Tokens(1))
	start, _ := variant.ParseState(rules, "red=30 blue=9 turn=red")

	g, _ := variant.NewGame(rules, variant.WithStart(start),
		variant.WithPerson(board.Red), variant.WithBot(board.Blue, "mcts"), variant.WithTag("event", "Club night"))
	missed, _ := g.Apply(variant.Action{Seat: board.Red, Kind: variant.PassAction, By: variant.ByClock})
	fmt.Println(missed.Events[0], "by the", missed.By)
	events, _ := g.EndOnScore(variant.NewReason("closing-time", "the club has closed"))
	fmt.Println(events[0])
	// Output:
	// red passes by the clock
	// the game ends on score: the club has closed
}

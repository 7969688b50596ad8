package homeward_test

import (
	"fmt"
	"log"

	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func Example() {
	rules, err := ludo.New(ludo.Parcheesi, ludo.Players(2), ludo.ThirdRoll(ludo.LoseTurn))
	if err != nil {
		log.Fatal(err)
	}
	game, err := variant.NewGame(rules, variant.WithDice(dice.Seeded(1)))
	for err == nil && game.State().Phase() != variant.Over {
		if moves := game.Moves(); len(moves) > 0 {
			_, err = game.Move(moves[0]) // it also returns events, to animate
		} else {
			_, err = game.Roll()
		}
	}
	if err != nil {
		log.Fatal(err)
	}
	winner, _ := game.State().Winner()
	fmt.Println(winner, "wins after", game.Rolls(), "rolls")
	// Output: blue wins after 104 rolls
}

package ai_test

import (
	"context"
	"fmt"
	"log"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/ludo"
)

func ExampleSolve() {
	rules, err := ludo.New(ludo.Maedn, ludo.Players(2), ludo.Tokens(1))
	if err != nil {
		log.Fatal(err)
	}
	solution, err := ai.Solve(context.Background(), rules, ai.SolveWithin(64<<20))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("red wins %.2f%%\n", 100*solution.Chance(rules.Start(), board.Red))
	// Output: red wins 52.40%
}

package ai_test

import (
	"bytes"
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

func ExampleLoadSolution() {
	rules, err := ludo.New(ludo.Maedn, ludo.Players(2), ludo.Tokens(1))
	if err != nil {
		log.Fatal(err)
	}
	solution, err := ai.Solve(context.Background(), rules, ai.SolveMirrored())
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := solution.Save(&file); err != nil {
		log.Fatal(err)
	}
	loaded, err := ai.LoadSolution(&file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%v: red wins %.2f%%\n", loaded.Rules(), 100*loaded.Chance(rules.Start(), board.Red))
	// Output: ludo/maedn players=2 tokens=1: red wins 52.40%
}

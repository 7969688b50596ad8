package arena_test

import (
	"context"
	"fmt"
	"log"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/ai/arena"
	"github.com/homeward-go/homeward/ludo"
)

// Two equal bots win equally often, within the interval.
func Example() {
	rules, err := ludo.New(ludo.Maedn, ludo.Players(2), ludo.Tokens(2))
	if err != nil {
		log.Fatal(err)
	}
	match := arena.Match{Rules: rules, Games: 400, Seed: 1, Entrants: []arena.Entrant{
		{Name: "challenger", Bot: ai.Random{}},
		{Name: "champion", Bot: ai.Random{}},
	}}
	result, err := match.Run(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	rate := result.WinRate(0)
	fmt.Printf("%.2f, from %.2f to %.2f\n", rate.Value, rate.Low, rate.High)
	// Output: 0.48, from 0.43 to 0.53
}

func ExampleMerge() {
	rules, err := ludo.New(ludo.Maedn, ludo.Tokens(1))
	if err != nil {
		log.Fatal(err)
	}
	match := arena.Match{Rules: rules, Games: 90, Entrants: []arena.Entrant{{Bot: ai.Random{}}, {Bot: ai.Random{}}}}
	var parts []*arena.Result
	for _, i := range []int{1, 3} {
		match.Shard = arena.Shard{Index: i, Count: 3}
		part, err := match.Run(context.Background())
		if err != nil {
			log.Fatal(err)
		}
		parts = append(parts, part)
	}
	sum, err := arena.Merge(parts...)
	fmt.Println(sum.Completed(), "games")
	fmt.Println(err)
	// Output:
	// 60 games
	// arena: the match is incomplete: it lacks games 31-60; play shard 2/3
}

// Is the heuristic bot at least ten points better than the random one?
func ExampleComparison() {
	rules, err := ludo.New(ludo.Classic, ludo.Players(2))
	if err != nil {
		log.Fatal(err)
	}
	match := arena.Match{
		Rules:    rules,
		Entrants: []arena.Entrant{{Bot: ai.Heuristic{}}, {Bot: ai.Random{}}},
		Compare: &arena.Comparison{
			Baseline: arena.Entrant{Bot: ai.Random{}},
			Test:     arena.Test{Gain: 0.10},
		},
	}
	result, err := match.Run(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Verdict(), result.Difference().Low > 0)
	// Output: better true
}

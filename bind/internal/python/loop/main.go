// Loop is the Go side of python/benchmark.py. It steps a vector by the first legal
// action of each game, and prints how many episodes the acting seat has won.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"slices"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/bind/internal/python/vector"
	_ "github.com/homeward-go/homeward/family"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func main() {
	rules := flag.String("rules", "ludo/classic", "the rule text")
	games := flag.Int("games", 256, "how many games to play at once")
	seat := flag.String("seat", "first", "the agent's seat, or all")
	opponents := flag.String("opponents", "random", "the bot of the other seats")
	steps := flag.Int("steps", 1000, "how many steps to take")
	flag.Parse()
	r, badRules := variant.Parse(*rules)
	bot, badBot := ai.Parse(*opponents)
	if err := errors.Join(badRules, badBot); err != nil {
		log.Fatal(err)
	}
	wins, err := loop(vector.Config{
		Rules: r, Games: *games, Seats: []string{*seat}, Opponents: []ai.Bot{bot}, MaxRolls: 10_000, Strict: true,
	}, *steps)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(wins)
}

func loop(c vector.Config, steps int) (wins int, err error) {
	v, err := vector.New(c)
	if err != nil {
		return 0, err
	}
	ctx, shape := context.Background(), v.Shape()
	batch, actions := vector.NewBatch(shape), make([]int64, shape.Games)
	err = cmp.Or(v.Reset(ctx, new(uint64), nil), v.Look(&batch))
	for step := 0; step < steps && err == nil; step++ {
		for i := range actions {
			actions[i] = int64(slices.Index(batch.Masks[i*shape.Actions:], true))
		}
		err = v.Step(ctx, actions, &batch)
		for _, reward := range batch.Rewards {
			wins += int(reward)
		}
	}
	return wins, err
}

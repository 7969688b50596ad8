// Bot is a whole bot of its own, measured in the arena against three random
// players. Beside it, bot.py is the same bot in Python.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/ai/arena"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

// hunter captures if it can, or else enters a token, or else runs its leader.
func hunter(_ context.Context, t ai.Turn) (variant.Move, error) {
	best, most := t.Moves[0], -1
	for _, m := range t.Moves {
		score := 1000*t.Rules.Path(t.State, m).Captures().Len() + int(m.To())
		if m.From() == board.Yard {
			score += 500
		}
		if score > most {
			best, most = m, score
		}
	}
	return best, nil
}

func main() {
	rules, err := ludo.New(ludo.Classic)
	if err != nil {
		log.Fatal(err)
	}
	match := arena.Match{Rules: rules, Games: 1000, Seed: 1, Entrants: []arena.Entrant{
		{Name: "hunter", Bot: ai.BotFunc(hunter)},
		{Bot: ai.Random{}},
	}}
	result, err := match.Run(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result)
}

package ai_test

import (
	"context"
	"fmt"
	"log"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

func ExamplePlay() {
	rules, err := variant.Parse("ludo/classic players=2")
	if err != nil {
		log.Fatal(err)
	}
	game, err := variant.NewGame(rules, variant.WithDice(dice.Seeded(1)))
	if err != nil {
		log.Fatal(err)
	}
	if err := ai.Play(context.Background(), game, nil, 10_000, ai.Medium); err != nil {
		log.Fatal(err)
	}
	winner, _ := game.State().Winner()
	fmt.Println(winner, "wins")
	// Output: blue wins
}

func ExampleParse() {
	bot, err := ai.Parse("Expectimax depth = 3")
	fmt.Println(bot, err)
	_, err = ai.Parse("mcts playout=100")
	fmt.Println(err)
	// Output:
	// expectimax depth=3 <nil>
	// bot mcts: unknown option "playout" (known: playouts); did you mean "playouts"?
}

// A bot needs only a judgement of positions. This one likes its rivals' tokens
// in their yards.
func ExampleExpectimax() {
	spite := ai.EvaluatorFunc(func(r variant.Rules, s variant.State) (chances ai.Chances) {
		for _, seat := range r.Seats() {
			if !s.Waiting(seat) {
				continue
			}
			for _, rival := range r.Seats() {
				if rival != seat {
					chances[rival] += 0.1
				}
			}
		}
		return chances
	})
	rules, _ := variant.Parse("ludo/classic players=2 tokens=2")
	s, _ := variant.ParseState(rules, "red=5,20 blue=49,56 turn=red")
	s = rules.Roll(s, dice.Of(3), nil)

	bot := ai.Expectimax{Depth: 2, Evaluator: spite}
	fmt.Println(bot.Choose(context.Background(), ai.Turn{Rules: rules, State: s, Moves: rules.AppendMoves(nil, s)}))
	// Output: red2:20-23/3 <nil>
}

func ExampleAnalyst_Rank() {
	rules, _ := variant.Parse("ludo/classic players=2")
	s, _ := variant.ParseState(rules, "red=5,20,56,56 blue=49,56,56,56 turn=red")
	s = rules.Roll(s, dice.Of(3), nil)

	ranked, err := ai.Analyst{}.Rank(context.Background(), rules, s)
	if err != nil {
		log.Fatal(err)
	}
	for _, m := range ranked {
		fmt.Println(m.Move, "is a blunder:", m.Loss > 0.1)
	}
	// Output:
	// red2:20-23/3 is a blunder: false
	// red1:5-8/3 is a blunder: true
}

func ExampleAnalyst_Review() {
	ctx := context.Background()
	rules, _ := variant.Parse("aeroplane players=2")
	game, _ := variant.NewGame(rules, variant.WithDice(dice.Seeded(1)))
	first := ai.BotFunc(func(_ context.Context, t ai.Turn) (variant.Move, error) { return t.Moves[0], nil })
	if err := ai.Play(ctx, game, nil, 10_000, ai.Hard, first); err != nil {
		log.Fatal(err)
	}

	review, err := ai.Analyst{}.Review(ctx, game)
	if err != nil {
		log.Fatal(err)
	}
	red, blue := review.Seats[0], review.Seats[1]
	fmt.Println("red played better:", red.Loss < blue.Loss)
	fmt.Printf("red began with about %.1f\n", review.Start[board.Red])
	// Output:
	// red played better: true
	// red began with about 0.5
}

func ExampleTrainer() {
	ctx := context.Background()
	rules, _ := variant.Parse("ur tokens=2")
	const effort = 0.001 // far too little to play well

	trainer := ai.Trainer{Effort: effort, Report: func(p ai.TrainProgress) {
		if p.Done == 1 {
			fmt.Println("trained")
		}
	}}
	weights, err := trainer.Train(ctx, rules)
	if err != nil {
		log.Fatal(err)
	}
	file, err := weights.MarshalBinary() // to save, or to embed
	if err != nil {
		log.Fatal(err)
	}

	loaded, err := ai.LoadWeights(file)
	if err != nil {
		log.Fatal(err)
	}
	bot, analyst := ai.Expert{Weights: loaded}, ai.Analyst{Evaluator: loaded}

	game, _ := variant.NewGame(rules, variant.WithDice(dice.Seeded(1)))
	fmt.Println(ai.Play(ctx, game, nil, 10_000, bot))
	review, err := analyst.Review(ctx, game)
	fmt.Println(len(review.Seats), err)
	// Output:
	// trained
	// <nil>
	// 2 <nil>
}

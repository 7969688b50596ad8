// Solve solves a small game for two seats, and measures how much winning chance
// each bot gives up in a game against perfect play.
//
//	go run ./examples/solve -rules "aeroplane players=2 tokens=2" heuristic expert
//
// See docs/solver.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"time"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/ai"
	_ "github.com/homeward-go/homeward/examples/ur"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func main() {
	if err := run(context.Background(), os.Args[1:], os.Stdout, os.Stderr); err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "solve:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	flags := flag.NewFlagSet("solve", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprintln(stderr, "Usage: solve [flags] [BOT...]")
		flags.PrintDefaults()
	}
	text := flags.String("rules", "ludo/maedn players=2 tokens=2", "the rule `text` of a small game for two seats")
	memory := flags.Int64("memory", 1024, "the most memory to use, in `MiB`")
	games := flags.Int("games", 400, "games for each bot, an even number")
	seed := flags.Uint64("seed", 1, "settles the dice and the bots' random numbers")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if *games < minGames || *games > maxGames || *games%2 != 0 {
		return fmt.Errorf("-games must be an even number from %d to %d, not %d", minGames, maxGames, *games)
	}
	if *memory < 1 || *memory > 1<<30 {
		return fmt.Errorf("-memory must be from 1 to %d MiB, not %d", 1<<30, *memory)
	}
	rules, err := variant.Parse(*text)
	if err != nil {
		return err
	}
	bots := make([]ai.Bot, flags.NArg())
	for i, name := range flags.Args() {
		if bots[i], err = ai.Parse(name); err != nil {
			return err
		}
	}

	solution, err := solve(ctx, rules, *memory<<20, stdout, stderr)
	if err != nil || len(bots) == 0 {
		return err
	}
	fmt.Fprintf(stdout, "\nWinning chance given up per game, in points, over %d games:\n", *games)
	for _, bot := range bots {
		losses, err := trial{rules, solution, bot, *seed}.losses(ctx, *games)
		if err != nil {
			return fmt.Errorf("%v: %w", bot, err)
		}
		mean, margin := meanWithMargin(losses)
		fmt.Fprintf(stdout, "%6.2f ± %.2f  %v\n", 100*mean, 100*margin, bot)
	}
	return nil
}

func solve(ctx context.Context, rules variant.Rules, memory int64, stdout, stderr io.Writer) (*ai.Solution, error) {
	var last ai.SolveProgress
	began, shown := time.Now(), time.Now()
	solution, err := ai.Solve(ctx, rules, ai.SolveWithin(memory), ai.SolveReporting(func(p ai.SolveProgress) {
		if last = p; time.Since(shown) > 3*time.Second {
			shown = time.Now()
			fmt.Fprintf(stderr, "%d positions, %d MiB, %d sweeps, gap %.1e\n", p.Positions, p.Bytes>>20, p.Sweeps, p.Gap)
		}
	}))
	if err != nil {
		return nil, err
	}
	fmt.Fprintf(stdout, "%v: %d positions, %d sweeps, %d MiB, %.1f s\n",
		rules, last.Positions, last.Sweeps, last.Bytes>>20, time.Since(began).Seconds())
	for _, seat := range rules.Seats() {
		fmt.Fprintf(stdout, "%v wins %.4f%%\n", seat, 100*solution.Chance(rules.Start(), seat))
	}
	return solution, nil
}

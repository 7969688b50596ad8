// Solve solves a small game for two seats, and measures how much winning chance
// each bot gives up in a game against perfect play.
//
//	go run ./examples/solve -rules "aeroplane players=2 tokens=2" heuristic expert
//	go run ./examples/solve -rules "ur tokens=3" -mirror -o ur3.solution
//	go run ./examples/solve -load ur3.solution heuristic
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

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/ai"
	_ "github.com/homeward-go/homeward/examples/ur"
	_ "github.com/homeward-go/homeward/family"
	_ "github.com/homeward-go/homeward/ludo"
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
	var from source
	flags.StringVar(&from.rules, "rules", "ludo/maedn players=2 tokens=2", "the rule `text` of a small game for two seats")
	flags.Int64Var(&from.memory, "memory", 1024, "the most memory to use, in `MiB`")
	flags.BoolVar(&from.mirror, "mirror", false, "halve the work, if the rules treat both seats alike")
	flags.StringVar(&from.output, "o", "", "save the solution in this `file`")
	flags.StringVar(&from.input, "load", "", "open a saved solution's `file`, in place of solving")
	games := flags.Int("games", 400, "games for each bot, an even number")
	seed := flags.Uint64("seed", 1, "settles the dice and the bots' random numbers")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if *games < minGames || *games > maxGames || *games%2 != 0 {
		return fmt.Errorf("-games must be an even number from %d to %d, not %d", minGames, maxGames, *games)
	}
	flags.Visit(func(f *flag.Flag) { from.rulesGiven = from.rulesGiven || f.Name == "rules" })
	bots := make([]ai.Bot, flags.NArg())
	for i, name := range flags.Args() {
		var err error
		if bots[i], err = ai.Parse(name); err != nil {
			return err
		}
	}

	solution, err := from.solution(ctx, stdout, stderr)
	if err != nil {
		return err
	}
	rules := solution.Rules()
	for _, seat := range rules.Seats() {
		fmt.Fprintf(stdout, "%v wins %.7f%%\n", seat, 100*solution.Chance(rules.Start(), seat))
	}
	if len(bots) == 0 {
		return nil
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

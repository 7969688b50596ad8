// Package solve is the command that solves a small game. See docs/solver.md.
package solve

import (
	"context"
	"flag"
	"fmt"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/cli/internal/command"
	"github.com/homeward-go/homeward/internal/bots"
)

const usage = `$0 [flags] [BOT...]

Solves a small game for two seats, and measures how much winning chance each
bot gives up in a game against perfect play.

  $0 -rules "aeroplane players=2 tokens=2" -o small.solution
  $0 -load small.solution heuristic expert`

// Run is the command solve.
func Run(ctx context.Context, c command.Call) error {
	flags := new(flag.FlagSet)
	var from source
	flags.StringVar(&from.rules, "rules", command.DefaultRules("ludo/maedn")+" players=2 tokens=2", "the rule `text` of a small game for two seats")
	flags.Int64Var(&from.memory, "memory", 1024, "the most memory to use, in `MiB`")
	flags.BoolVar(&from.mirror, "mirror", false, "halve the work, if the rules treat both seats alike")
	flags.StringVar(&from.output, "o", "", "save the solution in this `file`")
	flags.StringVar(&from.input, "load", "", "open a saved solution's `file`, in place of solving")
	games := flags.Int("games", 400, "games for each bot, an even number")
	seed := flags.Uint64("seed", 1, "settles the dice and the bots' random numbers")
	args, err := c.Parse(flags, usage)
	switch {
	case err != nil:
		return err
	case *games < minGames || *games > maxGames || *games%2 != 0:
		return command.Misuse("-games must be an even number from %d to %d, not %d", minGames, maxGames, *games)
	case from.memory < 1 || from.memory > 1<<30:
		return command.Misuse("-memory must be from 1 to %d MiB, not %d", 1<<30, from.memory)
	}
	from.rulesGiven = args.Given["rules"]
	rivals := make([]ai.Bot, len(args.Rest))
	for i, name := range args.Rest {
		if rivals[i], err = bots.Parse(name); err != nil {
			return command.BadUsage.Because(err)
		}
	}

	solution, err := from.solution(ctx, c.Out, c.Err)
	if err != nil {
		return err
	}
	rules := solution.Rules()
	for _, seat := range rules.Seats() {
		fmt.Fprintf(c.Out, "%v wins %.7f%%\n", seat, 100*solution.Chance(rules.Start(), seat))
	}
	if len(rivals) == 0 {
		return nil
	}
	fmt.Fprintf(c.Out, "\nWinning chance given up per game, in points, over %d games:\n", *games)
	for _, bot := range rivals {
		losses, err := trial{rules, solution, bot, *seed}.losses(ctx, *games)
		if err != nil {
			return fmt.Errorf("%v: %w", bot, err)
		}
		mean, margin := meanWithMargin(losses)
		fmt.Fprintf(c.Out, "%6.2f ± %.2f  %v\n", 100*mean, 100*margin, bot)
	}
	return nil
}

package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/homeward-go/homeward/ai/arena"
)

const usage = `Usage: arena [flags] BOT BOT...
       arena -merge [flags] [FILE...]

Each bot plays one seat or team, and the last also plays any that are left.
A bot is one argument:
  random, heuristic, expectimax, mcts, expert, easy, medium or hard,
      with any options, as in "expectimax depth=2"
  perfect, which first solves a small game for two seats
  "exec:COMMAND", a program that plays over JSON lines

Flags:
`

type options struct {
	match              arena.Match
	rules, output      string
	json, quiet, merge bool
	args               []string // bots, or files to merge
}

func parseOptions(args []string, help io.Writer) (o options, err error) {
	flags := flag.NewFlagSet("arena", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&o.rules, "rules", "ludo/classic", "the rule `text`")
	flags.IntVar(&o.match.Games, "games", 1000, "games in the whole match")
	flags.Uint64Var(&o.match.Seed, "seed", 1, "settles the seating, the dice and the bots' random numbers")
	flags.DurationVar(&o.match.MoveTime, "move-time", 10*time.Second, "a bot's deadline for each move")
	flags.IntVar(&o.match.MaxRolls, "max-rolls", 10_000, "rolls after which a game is left unfinished")
	flags.TextVar(&o.match.Shard, "shard", arena.Shard{}, "play only part `i/n` of the match, from 1/n")
	flags.IntVar(&o.match.Workers, "workers", 0, "games to play at once (default one on each core)")
	flags.StringVar(&o.output, "o", "", "also save the result as JSON in this `file`")
	flags.BoolVar(&o.json, "json", false, "print JSON in place of the table")
	flags.BoolVar(&o.quiet, "quiet", false, "show no progress")
	flags.BoolVar(&o.merge, "merge", false, "add up the results in the files, or on standard input")

	// Flags may also follow the bots.
	for err = flags.Parse(args); err == nil && flags.NArg() > 0; err = flags.Parse(flags.Args()[1:]) {
		o.args = append(o.args, flags.Arg(0))
	}
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(help, usage)
		flags.SetOutput(help)
		flags.PrintDefaults()
	}
	if err != nil {
		return o, err
	}
	return o, o.check(flags)
}

func (o options) check(flags *flag.FlagSet) (err error) {
	if o.merge {
		flags.Visit(func(f *flag.Flag) {
			if !slices.Contains([]string{"merge", "json", "o", "quiet"}, f.Name) {
				err = fmt.Errorf("-%s does not go with -merge, which takes the match from its files", f.Name)
			}
		})
		return err
	}
	for _, text := range o.args {
		if key, _, ok := strings.Cut(text, "="); ok && !strings.ContainsAny(key, " \t:") {
			return fmt.Errorf(`%q is no bot: quote a bot or the rules together with their options, as in "expectimax depth=2"`, text)
		}
	}
	switch {
	case len(o.args) < 2:
		return errors.New("name two bots or more, as in: arena heuristic random")
	case o.match.Games <= 0 || o.match.MoveTime <= 0 || o.match.MaxRolls <= 0:
		return errors.New("-games, -move-time and -max-rolls must be above 0")
	}
	return nil
}

func complain(w io.Writer, err error) { fmt.Fprintln(w, "arena:", unprefixed(err)) }

// unprefixed drops the package's name from an error, since it is the command's too.
func unprefixed(err error) string { return strings.TrimPrefix(err.Error(), "arena: ") }

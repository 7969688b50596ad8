package arena

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/homeward-go/homeward/ai/arena"
	"github.com/homeward-go/homeward/cli/internal/command"
)

const usage = `$0 [flags] BOT BOT...
       $0 -baseline OLD [flags] NEW RIVAL...
       $0 -merge [flags] [FILE...]

Plays a match, and prints each bot's win rate with its 95% interval.
Each bot plays one seat or team, and the last also plays any that are left.
A bot is one argument:
  random, heuristic, expectimax, mcts, expert, easy, medium or hard,
      with any options, as in "expectimax depth=2"
  perfect, which first solves a small game for two seats
  perfect:FILE, with a solution that solve saved
  weights:FILE, expert with weights that train saved
  "exec:COMMAND", a program that plays over JSON lines`

type options struct {
	match                arena.Match
	rules, output, lines string
	baseline, judge      string
	test                 arena.Test
	json, quiet, merge   bool
	args                 []string // bots, or files to merge
}

func parseOptions(c command.Call) (o options, err error) {
	flags := new(flag.FlagSet)
	flags.StringVar(&o.rules, "rules", command.DefaultRules("ludo/classic"), "the rule `text`")
	flags.IntVar(&o.match.Games, "games", 1000, "games in the whole match; with -test the most, and then by default a million")
	flags.Uint64Var(&o.match.Seed, "seed", 1, "settles the seating, the dice and the bots' random numbers")
	flags.DurationVar(&o.match.MoveTime, "move-time", 10*time.Second, "a bot's deadline for each move")
	flags.IntVar(&o.match.MaxRolls, "max-rolls", 10_000, "rolls after which a game is left unfinished")
	flags.TextVar(&o.match.Shard, "shard", arena.Shard{}, "play only part `i/n` of the match, from 1/n")
	flags.IntVar(&o.match.Workers, "workers", 0, "games to play at once (default one on each core)")
	flags.StringVar(&o.output, "o", "", "also save the result as JSON in this `file`")
	flags.StringVar(&o.lines, "lines", "", "write each game's outcome to this `file`, as a line of JSON")
	flags.StringVar(&o.baseline, "baseline", "", "play each game again with this `bot` for the first, and measure the difference")
	flags.StringVar(&o.judge, "judge", "expert", "with -baseline, take out the luck that this `bot` sees in the rolls; or none")
	flags.Float64Var(&o.test.Gain, "test", 0, "stop when it is clear whether the first bot gains this many `points` on the baseline")
	flags.Float64Var(&o.test.Alpha, "alpha", 0.05, "how often the test may call a bot better that is not")
	flags.Float64Var(&o.test.Beta, "beta", 0.05, "how often the test may miss the gain")
	flags.BoolVar(&o.json, "json", false, "print JSON in place of the table")
	flags.BoolVar(&o.quiet, "quiet", false, "show no progress")
	flags.BoolVar(&o.merge, "merge", false, "add up the results in the files, or on standard input")

	args, err := c.Parse(flags, usage)
	if err != nil {
		return o, err
	}
	given := args.Given
	o.args = args.Rest
	if err := o.check(given); err != nil {
		return o, command.Misuse("%w (see -help)", err)
	}
	if o.test.Gain /= 100; !given["test"] {
		o.test = arena.Test{}
	} else if !given["games"] {
		o.match.Games = 0 // the test's own limit
	}
	return o, nil
}

// needs names the flag without which another would do nothing.
var needs = map[string]string{"judge": "baseline", "test": "baseline", "alpha": "test", "beta": "test"}

func (o options) check(given map[string]bool) error {
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if o.merge && !slices.Contains([]string{"merge", "json", "o", "quiet"}, name) {
			return fmt.Errorf("-%s does not go with -merge, which takes the match from its files", name)
		}
		if other := needs[name]; other != "" && !given[other] {
			return fmt.Errorf("-%s needs -%s", name, other)
		}
	}
	if o.merge {
		return nil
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
	case given["baseline"] && o.baseline == "":
		return errors.New("-baseline needs a bot")
	case given["test"] && !(o.test.Gain > 0 && o.test.Gain < 100):
		return errors.New("-test takes the points to gain, above 0 and below 100, as in -test 1")
	case !(o.test.Alpha > 0 && o.test.Alpha < 0.5 && o.test.Beta > 0 && o.test.Beta < 0.5):
		return errors.New("-alpha and -beta must be above 0 and below 0.5")
	case o.lines != "" && filepath.Clean(o.lines) == filepath.Clean(o.output):
		return errors.New("-lines and -o must be different files")
	}
	return nil
}

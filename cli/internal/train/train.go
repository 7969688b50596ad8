// Package train is the command that makes weights for the bot expert, by
// temporal-difference self-play.
package train

import (
	"context"
	"flag"
	"fmt"
	"io"
	"time"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/cli/internal/command"
	"github.com/homeward-go/homeward/internal/bots"
	"github.com/homeward-go/homeward/internal/wholefile"
)

const usage = `$0 -o FILE [flags] [RULES...]

Trains a network for each rule text, starting from the most similar built-in
one. The same arguments give the same bytes on any machine.

  $0 -o my.weights -effort 0.2 "aeroplane takeoff=even"

With no rule text and no -general, it trains the general network and that of
every preset further.`

// Run is the command train.
func Run(ctx context.Context, c command.Call) error {
	flags := new(flag.FlagSet)
	out := flags.String("o", "", "the `file` to write, after each network")
	from := flags.String("from", "", "a `file` of weights to add to")
	seed := flags.Uint64("seed", 1, "the seed of all that is random")
	effort := flags.Float64("effort", 1, "how much to train, as a multiple of the usual")
	general := flags.Bool("general", false, "train the general network first, on games drawn at random")
	afresh := flags.Bool("afresh", false, "start from random weights")
	args, err := c.Parse(flags, usage)
	switch {
	case err != nil:
		return err
	case *out == "":
		return command.Misuse("name the file to write, with -o")
	case !(*effort > 0 && *effort <= 1e6):
		return command.Misuse("-effort must be above 0 and at most a million, not %v", *effort)
	}
	var weights *ai.Weights
	if *from != "" {
		if weights, err = bots.LoadWeights(*from); err != nil {
			return err
		}
	}
	courses, err := plan(args.Rest, *general)
	if err != nil {
		return command.BadUsage.Because(err)
	}
	// Find out now, and not after the first network, if the file cannot be written.
	if err := wholefile.Check(*out); err != nil {
		return err
	}
	for _, next := range courses {
		weights, err = next.train(ctx, ai.Trainer{Effort: *effort, Seed: *seed, From: weights, Afresh: *afresh, Report: reporter(next.name, c.Err)})
		if err != nil {
			return fmt.Errorf("%s: %w", next.name, err)
		}
		data, err := weights.MarshalBinary()
		if err != nil {
			return err
		}
		if err := wholefile.Write(*out, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// reporter prints a line for each twentieth of a course.
func reporter(name string, progress io.Writer) func(ai.TrainProgress) {
	began, shown := time.Now(), 0
	return func(p ai.TrainProgress) {
		if percent := int(p.Done*20) * 5; percent > shown {
			fmt.Fprintf(progress, "%s: %3d%%, error %.4f, %v\n", name, percent, p.Error, time.Since(began).Round(time.Second))
			shown = percent
		}
	}
}

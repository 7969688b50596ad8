// Train makes the weights of the bot expert, by temporal-difference self-play.
//
// Usage:
//
//	train -o FILE [-seed N] [-effort X] [-from FILE] [RULES ...]
//
// It trains a general network on many games, and from that a network for each
// rule text. With no rule text it makes the weights that package ai embeds:
//
//	go run ./cmd/train -o ai/expert.weights
//
// With -from it keeps the networks of that file, and only adds the others:
//
//	go run ./cmd/train -from ai/expert.weights -o ur.weights ur
//
// ai.LoadWeights reads the result. The same arguments give the same bytes,
// with any number of cores. To train a game of your own, call ai.Trainer.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"time"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/ai"
	_ "github.com/homeward-go/homeward/examples/ur"
	_ "github.com/homeward-go/homeward/family"
	"github.com/homeward-go/homeward/internal/atomicfile"
	_ "github.com/homeward-go/homeward/ludo"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:], os.Stderr)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, progress io.Writer) error {
	flags := flag.NewFlagSet("train", flag.ContinueOnError)
	flags.SetOutput(progress)
	flags.Usage = func() {
		fmt.Fprintln(progress, "usage: train -o FILE [flags] [RULES ...]")
		flags.PrintDefaults()
	}
	out := flags.String("o", "", "the `file` to write, after each network")
	from := flags.String("from", "", "a `file` of weights to add to, in place of training the general network")
	seed := flags.Uint64("seed", 1, "the seed of all that is random")
	effort := flags.Float64("effort", 1, "how much to train, as a multiple of the usual")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if *out == "" {
		return errors.New("name the file to write, with -o before any rule text")
	}
	if !(*effort > 0 && *effort <= 1e6) {
		return fmt.Errorf("-effort must be above 0 and at most a million, not %v", *effort)
	}
	weights, err := readWeights(*from)
	if err != nil {
		return err
	}
	courses, err := plan(flags.Args(), *from == "")
	if err != nil {
		return err
	}
	// Find out now, and not after the first network, if the file cannot be written.
	if err := atomicfile.Check(*out); err != nil {
		return fmt.Errorf("cannot write %s: %w", *out, err)
	}
	for _, c := range courses {
		weights, err = c.train(ctx, ai.Trainer{Effort: *effort, Seed: *seed, From: weights, Report: reporter(c.name, progress)})
		if err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
		data, err := weights.MarshalBinary()
		if err != nil {
			return err
		}
		if err := atomicfile.Write(*out, data, 0o644); err != nil {
			return fmt.Errorf("cannot write %s: %w", *out, err)
		}
	}
	return nil
}

func readWeights(file string) (*ai.Weights, error) {
	if file == "" {
		return new(ai.Weights), nil
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	weights, err := ai.LoadWeights(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return weights, nil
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

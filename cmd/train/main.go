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
// ai.LoadEvaluator reads the result. The same arguments give the same bytes,
// with any number of cores. To train a game of your own, import its package here.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"time"

	_ "github.com/homeward-go/homeward/aeroplane"
	_ "github.com/homeward-go/homeward/examples/ur"
	"github.com/homeward-go/homeward/internal/neural"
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
	library, err := readLibrary(*from)
	if err != nil {
		return err
	}
	courses, err := plan(flags.Args(), *effort, *from == "")
	if err != nil {
		return err
	}
	// Find out now, and not after the first network, if the file cannot be written.
	scratch, err := os.CreateTemp(filepath.Dir(*out), "train")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", *out, err)
	}
	scratch.Close()
	defer os.Remove(scratch.Name())

	for _, c := range courses {
		if library, err = train(ctx, c, library, *seed, progress); err != nil {
			return err
		}
		if err := os.WriteFile(scratch.Name(), library.Encode(), 0o644); err != nil {
			return err
		}
		if err := errors.Join(os.Chmod(scratch.Name(), 0o644), os.Rename(scratch.Name(), *out)); err != nil {
			return err
		}
	}
	return nil
}

func readLibrary(file string) (neural.Library, error) {
	if file == "" {
		return neural.Library{}, nil
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	library, err := neural.Decode(string(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return library, nil
}

// train returns the library with one more network. It rounds the weights as
// the file does, so that a run in several steps gives what a single one does.
func train(ctx context.Context, c *course, library neural.Library, seed uint64, progress io.Writer) (neural.Library, error) {
	rng, name := c.random(seed), c.subject
	net := library[neural.General]
	if c.fresh {
		net = neural.Random(rng)
	}
	if c.subject == neural.General {
		name = "general"
	} else {
		net = net.ForBoard(c.lessons[0].rules.Board())
	}
	began := time.Now()
	var shown int
	var sum, rounds float64
	err := c.run(ctx, net, rng, func(done, distance float64) {
		sum, rounds = sum+distance, rounds+1
		if percent := int(done*20) * 5; percent > shown {
			fmt.Fprintf(progress, "%s: %3d%%, error %.4f, %v\n", name, percent, math.Sqrt(sum/rounds), time.Since(began).Round(time.Second))
			shown, sum, rounds = percent, 0, 0
		}
	})
	if err != nil {
		return nil, fmt.Errorf("stopped in %s: %w", strconv.Quote(name), err)
	}
	library[c.subject] = net
	return neural.Decode(string(library.Encode()))
}

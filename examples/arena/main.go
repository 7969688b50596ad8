// Arena plays a match between bots, and prints each one's win rate with its 95%
// interval.
//
//	go run ./examples/arena -rules ludo/classic expert heuristic
//	go run ./examples/arena -baseline heuristic -test 1 expert heuristic
//	go run ./examples/arena "exec:python3 examples/bot/bot.py" random
//
// See docs/arena.md, or run it with -help.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/ai/arena"
	_ "github.com/homeward-go/homeward/examples/ur"
	_ "github.com/homeward-go/homeward/family"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

// The exit statuses.
const (
	exitOK = iota
	exitFailed
	exitUsage
	exitIncomplete // a result was printed, but games are missing from it
)

func main() {
	os.Exit(run(untilStopped(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	o, err := parseOptions(args, stdout)
	if errors.Is(err, flag.ErrHelp) {
		return exitOK
	}
	if err != nil {
		complain(stderr, fmt.Errorf("%w (see -help)", err))
		return exitUsage
	}
	// Find out now, and not after the match, if its result cannot be kept.
	if err := errors.Join(checkWritable(o.output), checkWritable(o.lines)); err != nil {
		complain(stderr, err)
		return exitFailed
	}
	var result *arena.Result
	lines := lineFile{name: o.lines}
	if o.merge {
		result, err = merge(o.args, stdin)
	} else {
		if o.lines != "" {
			o.match.EachGame = lines.write
		}
		result, err = play(ctx, o, stderr)
	}
	if result == nil {
		complain(stderr, err)
		return exitFailed
	}
	if err := errors.Join(write(result, o, stdout), lines.close()); err != nil {
		complain(stderr, err)
		return exitFailed
	}
	if err != nil {
		complain(stderr, err)
		return exitIncomplete
	}
	return exitOK
}

func play(ctx context.Context, o options, stderr io.Writer) (result *arena.Result, err error) {
	m := o.match
	if m.Rules, err = variant.Parse(o.rules); err != nil {
		return nil, err
	}
	bots := lineUp{rules: m.Rules}
	defer bots.close()
	for _, text := range o.args {
		entrant, err := bots.enter(ctx, text)
		if err != nil {
			return nil, err
		}
		m.Entrants = append(m.Entrants, entrant)
	}
	if o.baseline != "" {
		if m.Compare, err = bots.compare(ctx, o); err != nil {
			return nil, err
		}
	}
	if !o.quiet {
		bar := newProgress(stderr)
		bar.openEnded = o.test != arena.Test{} && m.Shard == arena.Shard{}
		defer bar.clear()
		m.Progress = bar.update
	}
	if result, err = m.Run(ctx); result != nil && err != nil {
		err = fmt.Errorf("interrupted after %d games", result.Completed())
	}
	return result, err
}

func merge(files []string, stdin io.Reader) (*arena.Result, error) {
	if len(files) == 0 {
		files = []string{"-"}
	}
	var parts []*arena.Result
	for _, name := range files {
		more, err := read(name, stdin)
		if err != nil {
			return nil, err
		}
		parts = append(parts, more...)
	}
	return arena.Merge(parts...)
}

func read(name string, from io.Reader) ([]*arena.Result, error) {
	if name == "-" {
		name = "standard input"
	} else {
		f, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer f.Close()
		from = f
	}
	results, err := arena.Read(from)
	if err != nil {
		return nil, fmt.Errorf("%s: %s", name, unprefixed(err))
	}
	return results, nil
}

// Package arena is the command that plays a match between bots. See docs/arena.md.
package arena

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/homeward-go/homeward/ai/arena"
	"github.com/homeward-go/homeward/cli/internal/command"
	"github.com/homeward-go/homeward/internal/wholefile"
	"github.com/homeward-go/homeward/variant"
)

// Run is the command arena.
func Run(ctx context.Context, c command.Call) error {
	o, err := parseOptions(c)
	if err != nil {
		return err
	}
	// Find out now, and not after the match, if its result cannot be kept.
	if err := errors.Join(wholefile.Check(o.output), wholefile.Check(o.lines)); err != nil {
		return err
	}
	var result *arena.Result
	lines := lineFile{name: o.lines}
	if o.merge {
		result, err = merge(o.args, c.In)
	} else {
		if o.lines != "" {
			o.match.EachGame = lines.write
		}
		result, err = play(ctx, o, c.Err)
	}
	if result == nil {
		return unprefixed(err)
	}
	if err := errors.Join(write(result, o, c.Out), lines.close()); err != nil {
		return err
	}
	if err != nil {
		return command.Incomplete.Because(unprefixed(err))
	}
	return nil
}

// unprefixed drops the package's name from an error, since it is the command's too.
func unprefixed(err error) error { return errors.New(strings.TrimPrefix(err.Error(), "arena: ")) }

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

func read(name string, stdin io.Reader) ([]*arena.Result, error) {
	results := func(from io.Reader) ([]*arena.Result, error) {
		found, err := arena.Read(from)
		if err != nil {
			return nil, unprefixed(err)
		}
		return found, nil
	}
	if name != "-" {
		return command.Load(name, results)
	}
	found, err := results(stdin)
	if err != nil {
		return nil, fmt.Errorf("standard input: %w", err)
	}
	return found, nil
}

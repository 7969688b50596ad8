package solve

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"time"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/cli/internal/command"
	"github.com/homeward-go/homeward/internal/wholefile"
	"github.com/homeward-go/homeward/variant"
)

// A source says where the solution comes from, and where to save it.
type source struct {
	rules         string
	rulesGiven    bool
	memory        int64 // in MiB
	mirror        bool
	input, output string
}

func (s source) solution(ctx context.Context, stdout, stderr io.Writer) (solution *ai.Solution, err error) {
	// Find out now, and not after solving, if the work cannot be kept.
	if err := wholefile.Check(s.output); err != nil {
		return nil, err
	}
	var rules variant.Rules
	if s.rulesGiven || s.input == "" {
		if rules, err = variant.Parse(s.rules); err != nil {
			return nil, command.Misuse("-rules: %w", err)
		}
	}
	if s.input != "" {
		solution, err = s.load(rules, stdout)
	} else {
		solution, err = s.solve(ctx, rules, stdout, stderr)
	}
	if err != nil || s.output == "" {
		return solution, err
	}
	var saved bytes.Buffer
	if err := solution.Save(&saved); err != nil {
		return nil, err
	}
	return solution, wholefile.Write(s.output, saved.Bytes(), 0o644)
}

func (s source) load(rules variant.Rules, stdout io.Writer) (*ai.Solution, error) {
	solution, err := command.Load(s.input, ai.LoadSolution)
	if err != nil {
		return nil, err
	}
	if s.rulesGiven && solution.Rules().String() != rules.String() {
		return nil, fmt.Errorf("%s solves %q, not %q", s.input, solution.Rules(), rules)
	}
	fmt.Fprintf(stdout, "%v: %d positions\n", solution.Rules(), solution.Positions())
	return solution, nil
}

func (s source) solve(ctx context.Context, rules variant.Rules, stdout, stderr io.Writer) (*ai.Solution, error) {
	var last ai.SolveProgress
	began, shown := time.Now(), time.Now()
	opts := []ai.SolveOption{ai.SolveWithin(s.memory << 20), ai.SolveReporting(func(p ai.SolveProgress) {
		if last = p; time.Since(shown) > 3*time.Second {
			shown = time.Now()
			fmt.Fprintf(stderr, "%d positions, %d solved, %d MiB, %d sweeps, gap %.1e\n", p.Positions, p.Solved, p.Bytes>>20, p.Sweeps, p.Gap)
		}
	})}
	if s.mirror {
		opts = append(opts, ai.SolveMirrored())
	}
	solution, err := ai.Solve(ctx, rules, opts...)
	if err != nil {
		return nil, err
	}
	fmt.Fprintf(stdout, "%v: %d positions, %d sweeps, %d MiB, %.1f s\n",
		rules, last.Positions, last.Sweeps, last.Bytes>>20, time.Since(began).Seconds())
	return solution, nil
}

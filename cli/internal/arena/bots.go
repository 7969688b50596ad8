package arena

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"unicode"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/ai/arena"
	"github.com/homeward-go/homeward/cli/internal/command"
	"github.com/homeward-go/homeward/internal/bots"
	"github.com/homeward-go/homeward/variant"
)

// A lineUp makes the bots of one match.
type lineUp struct {
	rules    variant.Rules
	solution *ai.Solution
	programs []*arena.Program
}

func (l *lineUp) enter(ctx context.Context, text string) (e arena.Entrant, err error) {
	kind, rest, _ := strings.Cut(text, ":")
	switch strings.ToLower(strings.TrimSpace(kind)) {
	case "exec":
		args, err := splitCommand(rest)
		if err != nil {
			return e, fmt.Errorf("%q: %w", text, err)
		}
		program := arena.NewProgram(exec.Command(args[0], args[1:]...))
		l.programs, e.Bot = append(l.programs, program), program
	case "perfect":
		if file := strings.TrimSpace(rest); file != "" {
			e.Bot, err = l.loadSolution(file)
			break
		}
		if l.solution == nil {
			l.solution, err = ai.Solve(ctx, l.rules)
		}
		e.Bot = l.solution
	case "weights":
		e.Name = text
		fallthrough
	default:
		e.Bot, err = bots.Parse(text)
	}
	return e, err
}

func (l *lineUp) loadSolution(file string) (*ai.Solution, error) {
	solution, err := command.Load(file, ai.LoadSolution)
	if err != nil {
		return nil, err
	}
	if solution.Rules().String() != l.rules.String() {
		return nil, fmt.Errorf("%s solves %q, not %q", file, solution.Rules(), l.rules)
	}
	return solution, nil
}

func (l *lineUp) compare(ctx context.Context, o options) (*arena.Comparison, error) {
	baseline, err := l.enter(ctx, o.baseline)
	if err != nil {
		return nil, fmt.Errorf("-baseline: %w", err)
	}
	c := &arena.Comparison{Baseline: baseline, Test: o.test, KeepLuck: strings.EqualFold(strings.TrimSpace(o.judge), "none")}
	if c.KeepLuck {
		return c, nil
	}
	judge, err := l.enter(ctx, o.judge)
	if err != nil {
		return nil, fmt.Errorf("-judge: %w", err)
	}
	var judges bool
	if c.Judge, judges = judge.Bot.(ai.Evaluator); !judges {
		return nil, fmt.Errorf("-judge: %q cannot judge positions; give expert, heuristic, perfect, weights:FILE or none", o.judge)
	}
	return c, nil
}

func (l *lineUp) close() {
	for _, p := range l.programs {
		p.Close()
	}
}

// splitCommand splits at spaces outside quotes. A backslash is no escape, so
// that Windows paths stay as typed.
func splitCommand(line string) (args []string, err error) {
	var quote rune
	inArg := false
	for _, r := range line {
		if quote == 0 && unicode.IsSpace(r) {
			inArg = false
			continue
		}
		if !inArg {
			args, inArg = append(args, ""), true
		}
		switch {
		case quote == 0 && (r == '"' || r == '\''):
			quote = r
		case r == quote:
			quote = 0
		default:
			args[len(args)-1] += string(r)
		}
	}
	switch {
	case quote != 0:
		return nil, fmt.Errorf("the quote %c is not closed", quote)
	case len(args) == 0:
		return nil, errors.New("a command must follow exec:, in the same argument")
	}
	return args, nil
}

package ai

import (
	"context"
	"fmt"

	"github.com/homeward-go/homeward/ai/internal/solver"
	"github.com/homeward-go/homeward/variant"
)

// ErrTooLarge is the error, wrapped, for a game that [Solve] cannot hold.
var ErrTooLarge = solver.ErrTooLarge

// A SolveOption changes how [Solve] works.
type SolveOption struct {
	apply func(*solver.Problem)
}

// SolveWithin limits the memory that Solve takes, garbage included: near the
// limit it runs the collector. The default is 1 GiB. A finished position takes
// about 6 bytes, and with one die, one of the layer being solved about 120.
func SolveWithin(bytes int64) SolveOption {
	return SolveOption{func(p *solver.Problem) { p.Memory = bytes }}
}

// SolveFrom solves only what can follow s, such as the ending of a game that is
// too large as a whole. The default is the start of the game.
func SolveFrom(s variant.State) SolveOption {
	return SolveOption{func(p *solver.Problem) { p.Start = s }}
}

// SolveMirrored promises that the rules treat the two seats alike: that swapping
// their tokens, and the turn, swaps their chances. Solve then takes a position
// and its mirror image as one, which halves the time and the memory. Rules that
// count rounds or end on score are not alike, since the order of the seats
// matters there. Solve tests the promise in some hundreds of positions.
func SolveMirrored() SolveOption {
	return SolveOption{func(p *solver.Problem) { p.Mirrored = true }}
}

// SolveReporting has Solve call report now and then, on the caller's goroutine,
// and last with the final figures.
func SolveReporting(report func(SolveProgress)) SolveOption {
	return SolveOption{func(p *solver.Problem) {
		if report != nil {
			p.Report = func(now solver.Progress) { report(SolveProgress(now)) }
		}
	}}
}

// SolveProgress says how far [Solve] has come. It solves a game in layers, by
// the tokens that are home. The layer in which play starts comes last, and is
// swept once every position has been found.
type SolveProgress struct {
	Positions int   `json:"positions"` // found so far
	Bytes     int64 `json:"bytes"`     // the most held at once so far
	Sweeps    int   `json:"sweeps"`    // over the last layer; 0 until all its positions are found
	// Gap is the most that the seats' proven chances leave of 1 in any position
	// of that layer. It falls from 1 to 1e-7, unless a game can go on for ever.
	Gap    float64 `json:"gap"`
	Solved int     `json:"solved"` // the positions of finished layers
}

// Solve works out both seats' chances of winning under perfect play, to within
// 1e-7, in every position of a small game for two seats. It uses all cores, and
// their number does not change the result.
//
// A game that needs more than the memory limit is refused, with [ErrTooLarge],
// before the limit is passed. If ctx ends first, Solve returns its error, wrapped.
func Solve(ctx context.Context, r variant.Rules, opts ...SolveOption) (*Solution, error) {
	if r == (variant.Rules{}) {
		return nil, errNoRules
	}
	if seats := r.Seats(); len(seats) != 2 {
		return nil, fmt.Errorf("ai: only a game for two seats can be solved, and %q has %d: add players=2", r, len(seats))
	}
	p := solver.Problem{Rules: r, Start: r.Start(), Memory: 1 << 30, Report: func(solver.Progress) {}}
	for _, opt := range opts {
		if opt.apply != nil {
			opt.apply(&p)
		}
	}
	if p.Memory <= 0 {
		return nil, fmt.Errorf("ai: the memory limit must be above 0 bytes, not %d", p.Memory)
	}
	if _, err := variant.ParseState(r, p.Start.String()); err != nil && p.Start != r.Start() {
		return nil, fmt.Errorf("ai: the position to solve from does not fit the rules: %w", err)
	}
	table, err := solver.Solve(ctx, p)
	if err != nil {
		return nil, fmt.Errorf("ai: solving %q: %w", r, err)
	}
	return newSolution(table), nil
}

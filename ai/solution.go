package ai

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/homeward-go/homeward/ai/internal/solver"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A Solution is a solved game, and a [Bot] that plays it perfectly. It is safe
// for concurrent use. A nil Solution knows no position.
type Solution struct {
	rules variant.Rules
	seats []board.Seat
	table *solver.Table
}

var errNoSolution = errors.New("ai: there is no solution: check the error of Solve or LoadSolution")

func newSolution(table *solver.Table) *Solution {
	return &Solution{rules: table.Rules(), seats: table.Rules().Seats(), table: table}
}

func (sol *Solution) empty() bool { return sol == nil || sol.table == nil }

// Save writes the solution with its rules and a checksum, in about 5 bytes for
// each position. Every later release opens it. Rules that have no name give
// [variant.ErrUnnamed], and nothing is written.
func (sol *Solution) Save(w io.Writer) error {
	if sol.empty() {
		return errNoSolution
	}
	if err := sol.table.Save(w); err != nil {
		return fmt.Errorf("ai: saving the solution: %w", err)
	}
	return nil
}

// LoadSolution reads what [Solution.Save] wrote; its game's package must be
// imported. It refuses a file that is damaged or is no solution, and one whose
// chances do not follow from its rules as this program plays them.
func LoadSolution(r io.Reader) (*Solution, error) {
	table, err := solver.Load(r)
	if err != nil {
		return nil, fmt.Errorf("ai: loading a solution: %w", err)
	}
	return newSolution(table), nil
}

// Rules returns the game that was solved.
func (sol *Solution) Rules() variant.Rules {
	if sol.empty() {
		return variant.Rules{}
	}
	return sol.rules
}

// Positions returns how many positions the game can reach between rolls, not
// counting those in which it is over, or the order of a seat's tokens. With
// [SolveMirrored], a position and its mirror image are one.
func (sol *Solution) Positions() int {
	if sol.empty() {
		return 0
	}
	return sol.table.Positions()
}

// Chance returns the seat's chance of winning from s, under perfect play. The
// state may be in any phase, with its tokens in any order. A seat that is not in
// play has no chance.
//
// If no play leads to s, so that its chance has not been worked out, Chance
// returns NaN. [SolveFrom] solves such a position.
//
// Under rules that let a game go on for ever, a seat's chance is the most that
// it can make sure of, and the two may add up to less than 1: a stuck game
// is not ended on score here. A first rank that both share is half a win each.
func (sol *Solution) Chance(s variant.State, seat board.Seat) float64 {
	if sol.empty() {
		return math.NaN()
	}
	if !slices.Contains(sol.seats, seat) {
		return 0
	}
	return sol.table.Chance(s, seat)
}

// Evaluate returns every seat's [Solution.Chance], which makes an [Analyst]
// exact. Under other rules than those solved, the chances are NaN.
func (sol *Solution) Evaluate(r variant.Rules, s variant.State) (chances Chances) {
	if sol.empty() {
		for seat := range chances {
			chances[seat] = math.NaN()
		}
		return chances
	}
	known := sol.solves(r)
	for _, seat := range sol.seats {
		if chances[seat] = math.NaN(); known {
			chances[seat] = sol.Chance(s, seat)
		}
	}
	return chances
}

// Choose returns a move that keeps the best chance of winning. It is an error
// if the turn is not from the game that was solved.
func (sol *Solution) Choose(_ context.Context, t Turn) (variant.Move, error) {
	if sol.empty() {
		return variant.Move{}, errNoSolution
	}
	if err := t.check(); err != nil {
		return variant.Move{}, err
	}
	if !sol.solves(t.Rules) {
		return variant.Move{}, fmt.Errorf("ai: the solution is of %q, and cannot play %q", sol.rules, t.Rules)
	}
	var best variant.Move
	bestOwn, bestOther, ties := -1.0, 0.0, 0
	for _, m := range t.Moves {
		own, other := sol.table.Bounds(sol.rules.Move(t.State, m, nil), t.State.Turn())
		switch {
		case math.IsNaN(own):
			return variant.Move{}, fmt.Errorf("ai: the solution does not reach %v", t.State)
		case own > bestOwn || own == bestOwn && other < bestOther:
			best, bestOwn, bestOther, ties = m, own, other, 1
		case own == bestOwn && other == bestOther:
			// Always taking the first of equals could circle round a sure win.
			if ties++; t.random().IntN(ties) == 0 {
				best = m
			}
		}
	}
	return best, nil
}

// solves reports whether r is the game that was solved, even if made afresh.
func (sol *Solution) solves(r variant.Rules) bool {
	if r == sol.rules {
		return true
	}
	text, err := r.MarshalText()
	return err == nil && string(text) == sol.rules.String()
}

// String returns "perfect".
func (sol *Solution) String() string { return "perfect" }

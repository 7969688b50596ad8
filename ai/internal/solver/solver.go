// Package solver solves small two-seat games by value iteration.
//
// It first explores every position between rolls, and writes down where each
// roll can end. Then it raises two lower bounds for each position, one for
// each seat's chance of winning. What they leave of 1 bounds the true error.
package solver

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// Tolerance is how far a solved chance may be from the truth.
const Tolerance = 1e-7

// ErrTooLarge is the error for a game that does not fit.
var ErrTooLarge = errors.New("the game is too large to solve")

// A Problem is a game to solve.
type Problem struct {
	Rules  variant.Rules
	Start  variant.State
	Memory int64
	Report func(Progress)
}

// Progress says how far the work has come.
type Progress struct {
	Positions int
	Bytes     int64
	Sweeps    int
	Gap       float64
}

// A Table holds the solved chances. It is safe for concurrent use.
type Table struct {
	rules  variant.Rules
	index  *index
	values []float64 // a pair for each node: the mover's chance, then the other's
	// decisive says that every position's two chances add up to 1.
	decisive bool
}

// Solve solves the problem on all cores. Their number does not change the result.
func Solve(ctx context.Context, p Problem) (*Table, error) {
	g := newGraph(p)
	if err := g.explore(ctx); err != nil {
		return nil, err
	}
	stages, err := g.arrange()
	if err != nil {
		return nil, err
	}
	it := newIteration(p.Rules.Dice(), stages, g.index.len())
	progress := g.progress()
	for progress.Sweeps < maxSweeps {
		moved, err := it.sweep(ctx)
		if err != nil {
			return nil, err
		}
		progress.Sweeps++
		progress.Gap = moved.gap
		p.Report(progress)
		// If play can go on for ever the bounds never meet, and the only
		// safe place to stop is where no bit of any of them changes.
		if decisive := moved.gap <= Tolerance; decisive || moved.rise == 0 {
			return &Table{rules: p.Rules, index: g.index, values: it.values, decisive: decisive}, nil
		}
	}
	return nil, fmt.Errorf("the chances have not settled after %d sweeps: games under these rules last too long", maxSweeps)
}

// Positions returns the number of positions between rolls.
func (t *Table) Positions() int { return t.index.len() }

// Chance returns the seat's chance of winning, or NaN if it is not known.
func (t *Table) Chance(s variant.State, seat board.Seat) float64 {
	own, other := t.Bounds(s, seat)
	if t.decisive {
		return (own + (1 - other)) / 2
	}
	return own
}

// Bounds returns the chances of winning that a seat in play and its rival can
// each make sure of, or NaN if they are not known.
func (t *Table) Bounds(s variant.State, seat board.Seat) (own, other float64) {
	mover := s.Turn()
	own, other = 0, 1
	walk := walker{rules: t.rules}
	if s.Phase() != variant.Moving {
		own, other = t.lookUp(s, mover)
	} else if err := walk.from(s); err != nil {
		return math.NaN(), math.NaN()
	}
	for _, end := range walk.ends {
		a, b := t.lookUp(end, mover)
		own, other = max(own, a), min(other, b)
	}
	if walk.endless {
		other = 0
	}
	if seat != mover {
		return other, own
	}
	return own, other
}

func (t *Table) lookUp(s variant.State, seat board.Seat) (own, other float64) {
	n := nodeWon
	if s.Phase() != variant.Over {
		var known bool
		if n, known = t.index.find(s); !known {
			return math.NaN(), math.NaN()
		}
	}
	at := edgeTo(n, s.Turn() != seat).value()
	return t.values[at], t.values[at^1]
}

// parallel calls do for each job below n, on up to workers goroutines, and
// tells it which of them it is on.
func parallel(workers, n int, do func(worker, job int)) {
	var next atomic.Int64
	var group sync.WaitGroup
	work := func(worker int) {
		for job := int(next.Add(1)) - 1; job < n; job = int(next.Add(1)) - 1 {
			do(worker, job)
		}
	}
	for worker := 1; worker < min(workers, n); worker++ {
		group.Add(1)
		go func() {
			defer group.Done()
			work(worker)
		}()
	}
	work(0)
	group.Wait()
}

func cores() int { return runtime.GOMAXPROCS(0) }

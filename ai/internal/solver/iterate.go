package solver

import (
	"context"
	"math"

	"github.com/homeward-go/homeward/dice"
)

const (
	maxSweeps = 100_000
	// Positions that mostly wait depend on each other. Their stage is repeated
	// until it rises by no more than this share of its first rise.
	settled    = 1.0 / 16
	maxRepeats = 32
)

// minShared is the fewest positions worth waking another core for. Tests lower it.
var minShared = 2048

// An iteration raises each seat's chances from 0. Every step keeps them below
// the truth, and rounding never lowers them.
type iteration struct {
	stages []stage
	ways   []float64 // of each roll
	total  float64
	values []float64
	next   []float64 // the new values of one stage
	steps  []step    // one for each core
}

// A step says what some updates did.
type step struct {
	rise float64 // the most that a value rose
	gap  float64 // the most that a position's two values leave of 1
}

func (s step) join(t step) step { return step{max(s.rise, t.rise), max(s.gap, t.gap)} }

func newIteration(set dice.Set, stages []stage, positions int) *iteration {
	it := &iteration{
		stages: stages,
		total:  float64(set.Ways()),
		values: make([]float64, 2*(int(firstNode)+positions)),
		next:   make([]float64, 2*largest(stages)),
		steps:  make([]step, cores()),
	}
	it.values[2*nodeWon] = 1
	for _, o := range set.Outcomes() {
		it.ways = append(it.ways, float64(o.Ways))
	}
	return it
}

// sweep updates every position.
func (it *iteration) sweep(ctx context.Context) (all step, err error) {
	for _, st := range it.stages {
		if err := ctx.Err(); err != nil {
			return all, err
		}
		first := it.update(st)
		last := first
		for n := 0; st.waits && n < maxRepeats && last.rise > first.rise*settled; n++ {
			last = it.update(st)
		}
		all = all.join(step{first.rise, last.gap})
	}
	return all, nil
}

func (it *iteration) update(st stage) (all step) {
	steps := it.steps[:min(len(it.steps), 1+int(st.stop-st.first)/minShared)]
	clear(steps)
	parallel(len(steps), len(st.blocks), func(worker, job int) {
		b := &st.blocks[job]
		next := it.next[2*(b.first-st.first):][:2*len(b.nodes)]
		it.evaluate(next, b.edges)
		steps[worker] = steps[worker].join(compare(it.values[2*b.first:], next))
	})
	copy(it.values[2*st.first:2*st.stop], it.next)
	for _, s := range steps {
		all = all.join(s)
	}
	return all
}

// evaluate works out a pair of values for each position of a block. It is
// where the time goes. Chances order as their bits do, and integers find the
// greater without a branch.
func (it *iteration) evaluate(next []float64, edges []edge) {
	values, at := it.values, 0
	for i := 0; i+1 < len(next); i += 2 {
		var own, other float64
		for _, ways := range it.ways {
			e := edges[at]
			at++
			best, worst := math.Float64bits(values[e.value()]), math.Float64bits(values[e.value()^1])
			for e&lastChoice == 0 {
				e = edges[at]
				at++
				best = max(best, math.Float64bits(values[e.value()]))
				worst = min(worst, math.Float64bits(values[e.value()^1]))
			}
			// The conversions forbid a fused multiply and add, which would
			// round differently on some processors.
			own += float64(ways * math.Float64frombits(best))
			other += float64(ways * math.Float64frombits(worst))
		}
		next[i], next[i+1] = own/it.total, other/it.total
	}
}

func compare(old, next []float64) (s step) {
	for i := 0; i+1 < len(next); i += 2 {
		if rise := next[i] - old[i] + (next[i+1] - old[i+1]); rise > s.rise {
			s.rise = rise
		}
		if gap := 1 - next[i] - next[i+1]; gap > s.gap {
			s.gap = gap
		}
	}
	return s
}

package solver

import (
	"fmt"
	"math"
)

const (
	maxSweeps = 100_000
	// narrowGap is the gap to stay within, so that pages are not wide.
	narrowGap = 200.0 / certain
	// A layer of largeLayer positions may use up an eighth of what is left of
	// narrowGap. A smaller one gets less, as there may be many, and their
	// sweeps are cheap.
	largeLayer = 1 << 16
)

// An iteration raises each seat's chances in one layer from 0. Every step keeps
// them below the truth, and rounding never lowers them.
type iteration struct {
	*layer
	values []float64
	played []float64 // for one stage, the sums over the rolls that are no waits
}

// iterate solves a layer that has been explored, and moves it to the table.
func (l *layer) iterate() (err error) {
	it := iteration{layer: l}
	if it.values, err = l.arrange(); err != nil {
		return err
	}
	defer release(l.budget, &it.values)
	defer release(l.budget, &it.played)
	if err := it.converge(); err != nil {
		return err
	}
	for _, st := range l.stages {
		release(l.budget, &st.edges)
	}
	return l.table.insert(it.positions, l.budget)
}

func (it *iteration) converge() error {
	inherited := float64(it.gap) / certain
	allowance := (narrowGap - inherited) / 8 * min(1, float64(it.found)/largeLayer)
	goal := min(inherited+max(allowance, 1e-12), Tolerance)
	var before uint64
	for sweeps := 1; sweeps <= maxSweeps; sweeps++ {
		gap, sum := 0.0, uint64(0)
		for _, st := range it.stages {
			if err := it.update(st); err != nil {
				return err
			}
			gap, sum = measure(it.values[2*st.first:][:2*len(st.keys)], gap, sum)
		}
		it.swept(sweeps, gap)
		// If play can go on for ever the bounds never meet, and the only
		// safe place to stop is where no bit of any of them changes.
		if gap <= goal || sum == before || sweeps == maxSweeps && gap <= Tolerance {
			return nil
		}
		before = sum
	}
	return fmt.Errorf("the chances have not settled after %d sweeps: games under these rules last too long", maxSweeps)
}

// measure goes on finding the most that a pair of values leaves of 1, and the
// sum of their bits, which rises whenever one of them does.
func measure(values []float64, gap float64, sum uint64) (float64, uint64) {
	for i := 0; i+1 < len(values); i += 2 {
		sum += math.Float64bits(values[i]) + math.Float64bits(values[i+1])
		if left := 1 - values[i] - values[i+1]; left > gap {
			gap = left
		}
	}
	return gap, sum
}

func (it *iteration) update(st *stage) error {
	if len(st.keys) == 0 {
		return nil
	}
	if err := it.advance(len(st.keys) / 32); err != nil {
		return err
	}
	if err := lengthen(it.budget, &it.played, 2*len(st.keys)); err != nil {
		return err
	}
	played, values := it.played[:2*len(st.keys)], it.values
	if workers := workersFor(len(st.keys)); workers == 1 {
		it.evaluate(played, st, 0)
	} else if err := parallel(workers, len(st.parts), func(_, part int) error {
		it.evaluate(played[2*part*partSize:min(2*(part+1)*partSize, len(played))], st, part)
		return nil
	}); err != nil {
		return err
	}
	own := values[2*st.first:][:len(played)]
	for range st.passes {
		for i, w := range st.waits {
			ways, perWay := float64(w.ways), it.diceOf(st, i).perWay
			own[2*i], own[2*i+1] = (played[2*i]+float64(ways*values[w.to.value()]))*perWay,
				(played[2*i+1]+float64(ways*values[w.to.value()^1]))*perWay
		}
	}
	return nil
}

// evaluate adds up the best choice of each roll, for positions from the start of a part. It is
// where the time goes. Chances order as their bits do, and integers find the
// greater without a branch.
func (it *iteration) evaluate(sums []float64, st *stage, part int) {
	const ahead = 256
	values, edges, at, touched := it.values, st.edges[st.parts[part]:], 0, 0
	for i := 0; i+1 < len(sums); i += 2 {
		if at >= touched {
			touched = min(at+ahead, len(edges))
			touch(values, edges[at:touched])
		}
		var own, other float64
		for _, ways := range it.diceOf(st, part*partSize+i/2).ways {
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
		sums[i], sums[i+1] = own, other
	}
}

func (it *iteration) positions(yield func(key, proven) bool) {
	for _, st := range it.stages {
		values := it.values[2*st.first:]
		for i, k := range st.keys {
			if !yield(k, roundDown(values[2*i], values[2*i+1])) {
				return
			}
		}
	}
}

// touch brings values into the cache. A loop with no branch to miss waits for
// many at once.
//
//go:noinline
func touch(values []float64, edges []edge) (unused uint64) {
	for _, e := range edges {
		unused |= math.Float64bits(values[e.value()])
	}
	return unused
}

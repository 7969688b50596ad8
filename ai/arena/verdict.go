package arena

import (
	"cmp"
	"fmt"
	"math"
)

const (
	defaultErrorRate = 0.05
	defaultTestGames = 1_000_000
)

// A Test decides between a first entrant that is no better than the baseline,
// and one that is better by Gain. It is Wald's sequential test, so it may be
// looked at after every pair. A smaller gain than that may get either verdict.
// The zero Test is none.
type Test struct {
	// Gain is a difference in win rate: 0.01 is one point.
	Gain float64 `json:"gain"`
	// Alpha is the most often that a bot which is no better is called [Better].
	// It is by default 0.05.
	Alpha float64 `json:"alpha"`
	// Beta is the most often that one which is better by Gain is called
	// [NotBetter]. It is by default 0.05.
	Beta float64 `json:"beta"`
}

// A Verdict is the answer of a [Test].
type Verdict string

// The verdicts.
const (
	Undecided Verdict = "undecided"
	Better    Verdict = "better"
	NotBetter Verdict = "not better"
)

func (t Test) check() error {
	switch {
	case t == Test{}:
	case !(t.Gain > 0 && t.Gain < 1):
		return fmt.Errorf("the gain to test for must be above 0 and below 1, not %v", t.Gain)
	case !(t.Alpha >= 0 && t.Alpha < 0.5 && t.Beta >= 0 && t.Beta < 0.5):
		return fmt.Errorf("a test's error rates must be from 0 to below 0.5, not %v and %v", t.Alpha, t.Beta)
	}
	return nil
}

func (t Test) withDefaults() Test {
	if t == (Test{}) {
		return t
	}
	return Test{t.Gain, cmp.Or(t.Alpha, defaultErrorRate), cmp.Or(t.Beta, defaultErrorRate)}
}

// Verdict returns the answer of the comparison's [Test]. It is Undecided if
// there is no test, and in a shard: to look at each would multiply the errors.
func (r *Result) Verdict() Verdict {
	if r.Paired == nil || r.Shard != (Shard{}) {
		return Undecided
	}
	return r.Paired.verdict(r.Completed())
}

func (p *Paired) verdict(pairs int) Verdict {
	if p.Test == (Test{}) || pairs < minPairs {
		return Undecided
	}
	t, e := p.Test.withDefaults(), p.estimate(pairs)
	// Where bots seldom differ, gains that have not come yet would have spread
	// the results too. Leaving them out would say "not better" too soon.
	e.variance += min(max(t.Gain/2-e.mean, 0), t.Gain/2) / float64(pairs)
	// The log of how much likelier a normal estimate is with the gain than
	// without. Unlike Wald's own bounds, these hold however seldom one looks.
	switch evidence := t.Gain * (e.mean - t.Gain/2) / e.variance; {
	case evidence >= -math.Log(t.Alpha):
		return Better
	case evidence <= math.Log(t.Beta):
		return NotBetter
	}
	return Undecided
}

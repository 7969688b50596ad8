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
// and one that is better by Gain. It is a sequential test by betting, so it may be
// looked at after every pair. A smaller gain than that may get either verdict.
// The zero Test is none.
//
// With [Comparison.KeepLuck] its error rates are proven bounds. Taking out luck
// fits a slope to the same pairs, and there they rest on simulations.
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
	// The sum of the pairs' squared distances from a mean gain.
	n := float64(pairs)
	squares := func(mean float64) float64 { return n*n*e.variance + n*(e.mean-mean)*(e.mean-mean) }
	switch {
	case t.evidence(n*e.mean, squares(0)) >= 1/t.Alpha:
		return Better
	case t.evidence(n*(t.Gain-e.mean), squares(t.Gain)) >= 1/t.Beta:
		return NotBetter
	}
	return Undecided
}

// evidence is what a gambler would have made of 1 by betting on some terms, of
// which it takes the sum and the sum of squares. If the terms are at least -1 and
// their true mean is at most 0, the bets are no better than fair, so by Ville's
// inequality it ever reaches 1/p with a chance of at most p.
//
// A share λ staked on each term x makes the product of 1 + λx, which is at least
// exp(λx + (log(1-λ) + λ)x²) (Fan, Grama and Liu, 2015). The best share depends on
// the spread of the terms, so the money is divided among several.
func (t Test) evidence(sum, squares float64) float64 {
	const largestShare = 0.75
	var money, shares float64
	for share := largestShare; share >= t.Gain/2; share /= 2 {
		money += math.Exp(share*sum + (math.Log1p(-share)+share)*squares)
		shares++
	}
	return money / shares
}

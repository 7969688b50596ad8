package arena

import (
	"errors"
	"fmt"
	"math"
)

const (
	// Luck is summed in thousandths of a win, since whole numbers add up the
	// same in any order. No pair's is anywhere near maxLuck wins.
	luckUnits = 1000
	maxLuck   = 90
	// minPairs is the fewest from which a slope or a verdict is believed.
	minPairs = 30
)

// A Paired holds what a [Comparison] adds to a [Result]. See
// [Result.Difference] and [Result.Verdict] for what follows from it.
type Paired struct {
	// Baseline is the result of the baseline's games.
	Baseline *Result `json:"baseline"`
	// Judge names the judge of luck, if there was one.
	Judge string `json:"judge,omitempty"`
	Test  Test   `json:"test"`
	// Gained counts the pairs that only the first entrant won, and Lost those
	// that only the baseline won.
	Gained int `json:"gained"`
	Lost   int `json:"lost"`
	// Luck sums the first entrant's luck less the baseline's, in thousandths of
	// a win. LuckSquared sums its square, and LuckGained its product with 1
	// for a pair gained and -1 for one lost.
	Luck        int64 `json:"luck"`
	LuckSquared int64 `json:"luckSquared"`
	LuckGained  int64 `json:"luckGained"`
}

// count adds one pair, whose gain is 1, 0 or -1.
func (p *Paired) count(gain int, luck float64) {
	units := int64(math.Round(min(max(luck, -maxLuck), maxLuck) * luckUnits))
	p.add(&Paired{Gained: max(gain, 0), Lost: max(-gain, 0), Luck: units, LuckSquared: units * units, LuckGained: units * int64(gain)})
}

func (p *Paired) add(more *Paired) {
	p.Gained += more.Gained
	p.Lost += more.Lost
	p.Luck += more.Luck
	p.LuckSquared += more.LuckSquared
	p.LuckGained += more.LuckGained
}

// A Difference is the first entrant's win rate less the baseline's, from -1 to
// 1, with its 95% interval.
type Difference struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
	// LuckRemoved says that luck was taken out, which narrowed the interval.
	LuckRemoved bool `json:"luckRemoved"`
}

// Difference returns what a [Comparison] measured. Without one, or without any
// games, its interval runs from -1 to 1.
func (r *Result) Difference() Difference {
	n := r.Completed()
	if r.Paired == nil || n == 0 {
		return Difference{Low: -1, High: 1}
	}
	e := r.Paired.estimate(n)
	margin := z95 * math.Sqrt(e.variance)
	limit := func(x float64) float64 { return rounded(min(max(x, -1), 1)) }
	return Difference{limit(e.mean), limit(e.mean - margin), limit(e.mean + margin), e.luckRemoved}
}

type estimate struct {
	mean, variance float64
	luckRemoved    bool
}

// estimate returns the mean gain of some pairs. Luck is known to have a mean of
// 0, so a line fitted to gain against luck gives another estimate at that point.
func (p *Paired) estimate(pairs int) estimate {
	// Bots that seldom differ may not have done so yet. As in Bonett and Price's
	// interval, the spread counts one more pair gained and one more lost.
	const unseen = 2
	n := float64(pairs)
	gain, luck := float64(p.Gained-p.Lost)/n, float64(p.Luck)/n
	gainSpread := float64(p.Gained+p.Lost) - n*gain*gain
	plain := estimate{mean: gain, variance: (gainSpread + unseen) / (n * n)}

	luckSpread, together := float64(p.LuckSquared)-n*luck*luck, float64(p.LuckGained)-n*luck*gain
	if pairs < minPairs || luckSpread < 1 {
		return plain
	}
	slope := together / luckSpread
	left := max(0, gainSpread-slope*together) + unseen
	fitted := estimate{gain - slope*luck, left / (n - 2) * (1/n + luck*luck/luckSpread), true}
	if fitted.variance < plain.variance {
		return fitted
	}
	return plain
}

// check returns an error if no comparison could have added p to r.
func (p *Paired) check(r *Result) error {
	if p == nil {
		return nil
	}
	b := p.Baseline
	if b != nil && b.Paired != nil {
		return errNestedBaseline
	}
	if err := b.check(); err != nil {
		return fmt.Errorf("its baseline: %w", err)
	}
	if len(b.Scores) != len(r.Scores) || b.Games != r.Games || fmt.Sprint(b.Played) != fmt.Sprint(r.Played) {
		return errors.New("its baseline is not of the same games")
	}
	n, wins := r.Completed(), r.Scores[0].Wins
	if p.Gained < 0 || p.Gained > wins || p.Lost < 0 || p.Lost > n-wins || p.Gained-p.Lost != wins-b.Scores[0].Wins {
		return fmt.Errorf("%d pairs gained and %d lost do not fit its wins", p.Gained, p.Lost)
	}
	// No sum of products exceeds what the sums of squares allow.
	fits := func(sum int64, terms int) bool {
		return float64(sum)*float64(sum) <= float64(p.LuckSquared)*float64(terms)*(1+1e-9)
	}
	const most = maxLuck * luckUnits * maxLuck * luckUnits
	if p.LuckSquared < 0 || p.LuckSquared > most*int64(n) || !fits(p.Luck, n) || !fits(p.LuckGained, p.Gained+p.Lost) {
		return errors.New("its sums of luck are impossible")
	}
	return p.Test.check()
}

var errNestedBaseline = errors.New("its baseline has a baseline")

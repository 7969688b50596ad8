package arena

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

var trials = flag.Int("trials", 300, "comparisons in each simulation")

// A model draws pairs of games in which the true difference is known.
type model struct {
	name   string
	parted float64 // the share of pairs in which the bots choose differently
	sight  float64 // the share of the true luck that the judge sees
	noise  float64 // the spread of what it imagines
}

var models = []model{
	{name: "bots that often differ", parted: 1},
	{name: "bots that seldom differ", parted: 0.05},
	{name: "a good judge", parted: 1, sight: 0.9, noise: 0.15},
	{name: "a good judge, seldom needed", parted: 0.05, sight: 0.9, noise: 0.15},
	{name: "a blind judge", parted: 1, noise: 1},
}

func (m model) draw(random *rand.Rand, difference float64) (gain int, luck float64) {
	if random.Float64() >= m.parted {
		return 0, 0
	}
	// The games part at some chance of winning, and half then stay in step.
	edge, chance := difference/m.parted, 0.1+0.4*random.Float64()
	ours, theirs := random.Float64(), random.Float64()
	if random.IntN(2) == 0 {
		theirs = ours
	}
	if ours < chance+edge {
		gain++
	}
	if theirs < chance {
		gain--
	}
	return gain, m.sight*(float64(gain)-edge) + m.noise*random.NormFloat64()
}

// slack is three standard errors of a rate of 5%.
func slack() float64 { return 3 * math.Sqrt(0.05*0.95/float64(*trials)) }

func TestSimulatedIntervalsCover(t *testing.T) {
	const difference = 0.01
	random := rand.New(rand.NewPCG(1, 2))
	for _, m := range models {
		for _, pairs := range []int{30, 300, 3000} {
			covered := 0.0
			for range *trials {
				r := Result{Played: []Span{{1, pairs}}, Paired: &Paired{}}
				for range pairs {
					r.Paired.count(m.draw(random, difference))
				}
				if d := r.Difference(); d.Low <= difference && difference <= d.High {
					covered += 1 / float64(*trials)
				}
			}
			t.Logf("%s, %d pairs: %.1f%% cover", m.name, pairs, 100*covered)
			assert.GreaterOrEqual(t, covered, 0.95-slack(), m.name)
			if pairs == 3000 && m.parted == 1 {
				assert.LessOrEqual(t, covered, 0.96+slack(), "%s: the interval is wider than it need be", m.name)
			}
		}
	}
}

// A large gain is decided within a few dozen pairs, where no normal
// approximation holds.
func TestSimulatedLargeGainsKeepTheirErrorRates(t *testing.T) {
	if testing.Short() {
		t.Skip("simulates thousands of matches")
	}
	const runs = 10_000
	test, random := Test{Gain: 0.3, Alpha: 0.01, Beta: 0.01}, rand.New(rand.NewPCG(5, 6))
	for _, m := range []model{models[0], models[2], {name: "a middling judge", parted: 1, sight: 0.5, noise: 0.5}, {name: "half differ", parted: 0.6}} {
		for i, wrong := range []Verdict{Better, NotBetter} {
			difference, errors := float64(i)*test.Gain, 0
			for range runs {
				p, pairs := Paired{Test: test}, 0
				for ; p.verdict(pairs) == Undecided; pairs++ {
					p.count(m.draw(random, difference))
				}
				if p.verdict(pairs) == wrong {
					errors++
				}
			}
			t.Logf("%s: %d of %d wrongly %q", m.name, errors, runs, wrong)
			assert.LessOrEqual(t, errors, runs/100, m.name)
		}
	}
}

func TestSimulatedTestsKeepTheirErrorRates(t *testing.T) {
	if testing.Short() {
		t.Skip("simulates thousands of matches")
	}
	test, random := Test{Gain: 0.02}, rand.New(rand.NewPCG(3, 4))
	for _, m := range models {
		for _, truth := range []struct {
			difference float64
			wrong      Verdict
		}{{0, Better}, {test.Gain, NotBetter}} {
			var wrong, played float64
			for range *trials {
				p, pairs := Paired{Test: test}, 0
				for ; p.verdict(pairs) == Undecided; pairs++ {
					p.count(m.draw(random, truth.difference))
				}
				if played += float64(pairs) / float64(*trials); p.verdict(pairs) == truth.wrong {
					wrong += 1 / float64(*trials)
				}
			}
			t.Logf("%s, difference %v: %.1f%% wrongly %q, after %.0f pairs", m.name, truth.difference, 100*wrong, truth.wrong, played)
			assert.LessOrEqual(t, wrong, defaultErrorRate, m.name)
		}
	}
}

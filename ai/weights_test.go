package ai_test

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
)

func readFile(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	require.NoError(t, err)
	return data
}

func TestLoadWeights(t *testing.T) {
	weights := readFile(t, "expert.weights")
	assert.Less(t, len(weights), 600<<10, "the browser game downloads them")
	loaded, err := ai.LoadWeights(weights)
	require.NoError(t, err)
	r := rulesOf(t, "aeroplane")
	s, _ := r.Playout(r.Start(), 1, 100)
	assert.Equal(t, ai.Expert{}.Evaluate(r, s), loaded.Evaluate(r, s))

	loaded, err = ai.LoadWeights(weights[:1000])
	assert.ErrorContains(t, err, "cut short")
	assert.Nil(t, loaded)
}

// The files are golden, and the chances are those that each gave when it was made.
func TestWeightsGiveTheSameBitsEverywhere(t *testing.T) {
	for _, c := range []struct {
		file, rules, position string
		red                   float64
	}{
		{"v1", "ludo/maedn players=2", "red=-,3,17,41 blue=-,-,12,33", 0.6115014221334846},
		{"v3", "ur tokens=2", "red=2,7 yellow=-,12", 0.46656432221396615},
		{"v2", "ludo/points players=2", "red=0,3,17,41 blue=0,9,12,33 rounds=20", 0.661779389830264},
	} {
		w, err := ai.LoadWeights(readFile(t, "testdata/"+c.file+".weights"))
		require.NoError(t, err)
		r := rulesOf(t, c.rules)
		assert.Equal(t, c.red, w.Evaluate(r, stateOf(t, r, c.position+" turn=red"))[0], c.rules)
	}
}

func TestNoWeights(t *testing.T) {
	r := rulesOf(t, "ludo")
	for _, w := range []*ai.Weights{nil, {}} {
		assert.Equal(t, ai.Expert{}.Evaluate(r, r.Start()), w.Evaluate(r, r.Start()))
		assert.Equal(t, "expert", ai.Expert{Weights: w}.String())
		_, err := w.MarshalBinary()
		assert.ErrorContains(t, err, "no weights")
	}
}

// BenchmarkManyRules takes turns among many games, as a server does. It reports
// the time of a move, and the memory that the bot keeps for each set of rules.
func BenchmarkManyRules(b *testing.B) {
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1024
	}
	for _, bot := range []ai.Bot{ai.Heuristic{}, ai.Expert{Depth: 1}} {
		for _, n := range []int{64, 65} {
			var turns []ai.Turn
			for i := range n {
				r := rulesOf(b, fmt.Sprintf("ludo/classic capture-bonus=%d goal-bonus=%d", i%10+n%2*10, i/10))
				turns = append(turns, turnAt(r, choices(r, 1, 20)[19]))
			}
			choose := func(t ai.Turn) {
				if _, err := bot.Choose(context.Background(), t); err != nil {
					b.Fatal(err)
				}
			}
			before := heap()
			for _, t := range turns {
				choose(t)
			}
			kept := (heap() - before) / float64(n)
			b.Run(fmt.Sprintf("%v/%d", bot, n), func(b *testing.B) {
				for i := range b.N {
					choose(turns[i%n])
				}
				b.ReportMetric(kept, "KiB/rules")
			})
		}
	}
}

package variant_test

import (
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/proptest"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func mustParse(t testing.TB, text string) variant.Rules {
	t.Helper()
	r, err := variant.Parse(text)
	require.NoError(t, err)
	return r
}

func TestEqualRulesShareWhatIsWorkedOut(t *testing.T) {
	var builds atomic.Int32
	numbered := variant.PerRules(func(variant.Rules) int32 { return builds.Add(1) })
	held := mustParse(t, "ludo/pegboard players=3")
	var wg sync.WaitGroup
	for _, text := range []string{"ludo/pegboard players=3", "LUDO/pegboard seats=red,yellow,blue", "ludo combine=only blockade=pegboard players=3"} {
		wg.Add(1)
		go func() {
			defer wg.Done()
			r, err := variant.Parse(text)
			assert.NoError(t, err)
			assert.Same(t, held.Board(), r.Board())
			assert.Equal(t, int32(1), numbered(r))
		}()
	}
	wg.Wait()
	assert.Equal(t, "ludo", mustParse(t, "ludo combine=only blockade=pegboard players=3").Preset().Name)

	// More rules than are kept for nobody do not push out those that are held.
	for bonus := range 40 {
		numbered(mustParse(t, fmt.Sprintf("ludo/maedn players=2 goal-bonus=%d capture-bonus=%d", bonus%20, bonus/20)))
	}
	runtime.GC()
	assert.Equal(t, int32(1), numbered(mustParse(t, held.String())))
	assert.Equal(t, int32(41), builds.Load())
	runtime.KeepAlive(held)
}

func TestRulesWithNoNameShareNothing(t *testing.T) {
	first, err := ludo.New(ludo.With(trapdoor))
	require.NoError(t, err)
	second, err := ludo.New(ludo.With(firstHome))
	require.NoError(t, err)
	assert.NotSame(t, first.Board(), second.Board())
}

func TestTheZeroRulesPanicsWithItsCause(t *testing.T) {
	var r variant.Rules
	var s variant.State
	for name, call := range map[string]func(){
		"AppendMoves": func() { r.AppendMoves(nil, s) },
		"Move":        func() { r.Move(s, variant.Move{}, nil) },
		"Roll":        func() { r.Roll(s, dice.Of(1), nil) },
		"Start":       func() { r.Start() },
		"Playout":     func() { r.Playout(s, 1, 1) },
		"Resign":      func() { r.Resign(s, board.Red, nil) },
		"TokensAt":    func() { r.TokensAt(s, board.Red, 0) },
		"Key":         func() { r.Key(s) },
		"Stuck":       func() { r.Stuck(s) },
	} {
		assert.PanicsWithError(t, "no rules: the zero Rules is not a game", call, name)
	}
}

// BenchmarkMemory reports what rules keep in memory, in KiB and as a share of
// the first handle to plain ludo.
func BenchmarkMemory(b *testing.B) {
	var mixes []string
	seen := map[string]bool{}
	for seed := 0; len(mixes) < 500; seed++ {
		if text := rapid.Custom(proptest.Rules).Example(seed).String(); !seen[text] {
			mixes, seen[text] = append(mixes, text), true
		}
	}
	// Unheld rules of one small kind fill the cache before each reading.
	heap := func() float64 {
		for rounds := range 40 {
			mustParse(b, fmt.Sprintf("ur tokens=1 rounds=%d", 1+rounds))
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1024
	}
	each := func(n int, text func(int) string) (held, dropped float64) {
		before, rules := heap(), make([]variant.Rules, n)
		for i := range rules {
			rules[i] = mustParse(b, text(i))
		}
		held = heap() - before
		runtime.KeepAlive(rules)
		return held / float64(n), (heap() - before) / float64(n)
	}
	for range b.N {
		first, _ := each(1, func(int) string { return "ludo" })
		equal, _ := each(1000, func(int) string { return "ludo" })
		different, dropped := each(len(mixes), func(i int) string { return mixes[i] })
		b.ReportMetric(first, "KiB/first")
		b.ReportMetric(equal, "KiB/equal")
		b.ReportMetric(different, "KiB/different")
		b.ReportMetric(dropped, "KiB/dropped")
		b.ReportMetric(different/first, "different/first")
	}
}

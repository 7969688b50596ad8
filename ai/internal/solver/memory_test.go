// The race detector changes what allocates, and how much.
//go:build !race

package solver_test

import (
	"context"
	"runtime"
	"runtime/debug"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/ai/internal/solver"
	_ "github.com/homeward-go/homeward/examples/ur"
	_ "github.com/homeward-go/homeward/family"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func heap() int64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestTheMemoryLimitCoversTheHeap(t *testing.T) {
	wide := counting(func(n int, _ variant.Path) int { return (n + 1<<10 | 7<<28) & tally.Max })
	for name, c := range map[string]struct {
		rules variant.Rules
		fits  bool
	}{
		"small":      {parse(t, "aeroplane players=2 tokens=1"), true},
		"large":      {parse(t, "ludo/classic players=2"), false},
		"two dice":   {parse(t, "ludo players=2 tokens=2"), false},
		"many facts": {newTiny(t, variant.Set("tokens", "6"), variant.With(wide)), false},
	} {
		t.Run(name, func(t *testing.T) {
			p := problem(c.rules)
			p.Memory = 4 << 20
			// With the collector off, garbage goes only when the solver sees to it.
			runtime.GC()
			defer debug.SetGCPercent(debug.SetGCPercent(-1))
			before, most := heap(), int64(0)
			p.Report = func(solver.Progress) { most = max(most, heap()) }
			_, err := solver.Solve(context.Background(), p)
			assert.LessOrEqual(t, max(most, heap())-before, p.Memory)
			if c.fits {
				require.NoError(t, err)
			} else {
				require.ErrorIs(t, err, solver.ErrTooLarge)
				assert.ErrorContains(t, err, "in 4 MiB")
			}
		})
	}
}

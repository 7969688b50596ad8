package host_test

import (
	"context"
	"fmt"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosttest"
)

// copies is a store with one table's changes under many ids. It takes no
// memory for them, so the benchmark weighs the host alone.
type copies struct {
	host.Store
	id     string
	tables int
}

func (c copies) List(context.Context) (entries []host.Entry, _ error) {
	for i := range c.tables {
		entries = append(entries, host.Entry{ID: fmt.Sprintf("%032x", i)})
	}
	return entries, nil
}

func (c copies) Read(ctx context.Context, _ string, n int) ([][]byte, error) {
	return c.Store.Read(ctx, c.id, n)
}

func heap() float64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkTables weighs tables whose two clocks run on the system's timers:
// 10,000 early in a game for four, and fewer, for time's sake, near its end.
func BenchmarkTables(b *testing.B) {
	for _, size := range []struct{ tables, actions int }{{10_000, 50}, {200, 600}} {
		b.Run(fmt.Sprintf("%d-tables-%d-actions", size.tables, size.actions), func(b *testing.B) {
			clock, store := new(hosttest.Clock), new(host.Memory)
			clock.Advance(time.Since(clock.Now()))
			r := newRoom(b, host.Config{Store: store, Clock: clock, Bot: ai.Random{}})
			var g game
			for g.Table == nil || g.status().Stage != host.Playing {
				g = r.start(host.Setup{Rules: "ludo/classic", TurnTime: time.Hour, GameTime: 2 * time.Hour}, board.Red)
				for s := g.status(); s.View.Number < size.actions && s.Stage == host.Playing; {
					s = g.step()
				}
			}
			for range b.N {
				before, goroutines := heap(), runtime.NumGoroutine()
				h, err := host.New(ctx, host.Config{Store: copies{store, g.ID(), size.tables}})
				require.NoError(b, err)
				b.ReportMetric((heap()-before)/float64(size.tables)/1024, "KiB/table")
				b.ReportMetric(float64(runtime.NumGoroutine()-goroutines), "goroutines")
				require.NoError(b, h.Close())
			}
		})
	}
}

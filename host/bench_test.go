package host_test

import (
	"bytes"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
)

// A recorder is a store that remembers the last index of each table.
type recorder struct {
	host.Memory
	indexes sync.Map
}

func (r *recorder) Save(ctx context.Context, w host.Write) error {
	r.indexes.Store(w.ID, w.Index)
	return r.Memory.Save(ctx, w)
}

// copyTo saves n copies of a table in another store.
func (r *recorder) copyTo(b *testing.B, store host.Store, id string, n int) {
	version, changes, err := r.Read(ctx, id, 0)
	require.NoError(b, err)
	index, _ := r.indexes.Load(id)
	const writers = 1000
	var all sync.WaitGroup
	for first := range writers {
		all.Go(func() {
			for i := first; i < n; i += writers {
				name, changes := fmt.Sprint(id, i), slices.Clone(changes)
				changes[0] = bytes.Replace(changes[0], []byte(`"id":"`+id), []byte(`"id":"`+name), 1)
				assert.NoError(b, store.Save(ctx, host.Write{ID: name, Stamp: version.Stamp, Changes: changes, Index: index.(map[string]int64)}))
			}
		})
	}
	all.Wait()
}

func heap() float64 {
	runtime.GC()
	runtime.GC() // for what pools held
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}

// BenchmarkStartUp starts hosts in turn on a folder of 1,000 live games, and on
// one that has 100,000 ended games too. It times each and weighs the heap,
// once New has returned and again once every live game has been served.
func BenchmarkStartUp(b *testing.B) {
	const liveGames, endedGames = 1000, 100_000
	source := new(recorder)
	r := newRoom(b, host.Config{Store: source, Bot: ai.Random{}})
	live := r.start(host.Setup{ID: "live", Rules: longGame, TurnTime: time.Hour, GameTime: 2 * time.Hour}, board.Red)
	for live.step().View.Number < 50 {
	}
	r.start(host.Setup{ID: "ended", Rules: longGame}, board.Red, board.Blue).end()
	dirs := []string{b.TempDir(), b.TempDir()}
	for i, dir := range dirs {
		folder, err := host.OpenFolder(dir)
		require.NoError(b, err)
		source.copyTo(b, folder, "live", liveGames)
		source.copyTo(b, folder, "ended", i*endedGames)
		require.NoError(b, folder.Close())
	}

	var figures [2]map[string][]float64
	for b.Loop() {
		for i, dir := range dirs {
			if figures[i] == nil {
				figures[i] = map[string][]float64{}
			}
			before := heap()
			measure := func(name string, work func()) {
				began := time.Now()
				work()
				figures[i][name+"-ms"] = append(figures[i][name+"-ms"], time.Since(began).Seconds()*1000)
				figures[i][name+"-KiB"] = append(figures[i][name+"-KiB"], (heap()-before)/1024)
			}
			started := &room{tb: b}
			measure("new", func() {
				var err error
				started.Host, err = host.New(ctx, host.Config{Dir: dir, Clock: r.clock})
				require.NoError(b, err)
			})
			measure("served", func() {
				for n := range liveGames {
					started.find(fmt.Sprint("live", n)).status()
				}
			})
			require.NoError(b, started.Close())
		}
	}
	for name, alone := range figures[0] {
		b.ReportMetric(median(alone), name)
		b.ReportMetric(median(figures[1][name])/median(alone), name+"-ratio")
	}
}

// BenchmarkCatchUp reads a whole game page by page. If that is linear, an
// action costs the same in a long game as in a short one.
func BenchmarkCatchUp(b *testing.B) {
	for _, actions := range []int{1000, 16_000} {
		b.Run(fmt.Sprint(actions), func(b *testing.B) {
			r := newRoom(b, host.Config{MaxActions: actions})
			g := r.start(host.Setup{Rules: longGame, TurnTime: time.Second, PassOnMiss: true}, board.Red, board.Blue)
			r.clock.Advance(time.Duration(actions) * time.Second)
			for b.Loop() {
				for seen := 0; seen < actions; {
					seen += len(g.must(g.Since(ctx, seen)).Actions)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*actions), "ns/action")
		})
	}
}

// BenchmarkAbandoned has a person walk away from three bots on a 10 ms clock.
// The baseline is the same bots at a table that the app began for them alone.
func BenchmarkAbandoned(b *testing.B) {
	for _, c := range []struct {
		name, bot string
		people    []board.Seat
	}{{"bots-alone", "hard", nil}, {"hard", "hard", []board.Seat{board.Red}}, {"medium", "medium", []board.Seat{board.Red}}} {
		b.Run(c.name, func(b *testing.B) {
			bots := map[board.Seat]string{board.Yellow: c.bot, board.Blue: c.bot, board.Green: c.bot}
			for b.Loop() {
				r := newRoom(b, host.Config{})
				g := r.start(host.Setup{Rules: "ludo/parcheesi", Bots: bots, TurnTime: 10 * time.Millisecond}, c.people...)
				r.clock.Advance(time.Hour)
				require.Equal(b, host.Ended, g.status().Stage)
			}
		})
	}
}

// Speed prints the engine's time per roll in random play, as a ratio to a
// hard-wired baseline timed in the same run. See docs/speed.md.
//
//	go run ./internal/speed [-rounds N] [RULES ...]
package main

import (
	"flag"
	"fmt"
	"os"
	"runtime"
	"slices"
	"sync"
	"time"

	_ "github.com/homeward-go/homeward/aeroplane"
	_ "github.com/homeward-go/homeward/examples/ur"
	_ "github.com/homeward-go/homeward/family"
	"github.com/homeward-go/homeward/internal/floor"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

var usual = []string{
	"ludo/maedn", "aeroplane", "aeroplane/cross", "ludo/classic", "ludo", "ludo/parcheesi",
	"ludo/parchis", "ludo/pegboard", "aeroplane/traditional",
	"ludo/master", "ludo/quick", "ludo/points", "pachisi", "chowka", "yut", "wahoo", "fia", "parques", "cardrace", "ur",
	"ludo/classic pairs=on", "ludo/classic capture-back=on", "ludo/classic column-jump=off", "ludo/classic decline=on", "ludo/classic bank=all",
	"stranger/place", "stranger/cell", "stranger/way", "stranger/state",
}

func main() {
	rounds := flag.Int("rounds", 201, "how many times to time each work")
	flag.Parse()
	texts := flag.Args()
	if len(texts) == 0 {
		texts = usual
	}
	if err := run(texts, *rounds); err != nil {
		fmt.Fprintln(os.Stderr, "speed:", err)
		os.Exit(1)
	}
}

func run(texts []string, rounds int) error {
	if rounds < 1 || rounds > 1e6 {
		return fmt.Errorf("-rounds is %d; it must be 1 to 1000000", rounds)
	}
	all := make([]variant.Rules, len(texts))
	for i, text := range texts {
		if err := all[i].UnmarshalText([]byte(text)); err != nil {
			return err
		}
	}
	fmt.Println("| Rules | Step by step, × floor | Playout, × floor |")
	fmt.Println("|---|--:|--:|")
	for _, r := range all {
		fmt.Printf("| `%v` | %.1f | %.1f |\n", r, ratio(steps(r), rounds), ratio(playouts(r), rounds))
	}
	perFloor := median(rounds, func(seed uint64) float64 { return perRoll(floor.Play, 4*games, seed) })
	fmt.Printf("\nThe floor takes %.1f ns a roll (%s, %s/%s).\n", perFloor, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	fmt.Printf("Two cores play %.2f times the rolls of one; for the floor it is %.2f.\n",
		scaling(playouts(all[0]), 1+rounds/2), scaling(floor.Play, 1+rounds/2))
	return nil
}

// games is how many are timed at once: about a millisecond's worth, so that
// most timings escape the scheduler.
const games = 40

func perRoll(play work, games int, seed uint64) float64 {
	start := time.Now()
	rolls := play(games, seed)
	return float64(time.Since(start)) / float64(rolls)
}

// ratio times the work and the floor turn about, so that both meet the same load.
func ratio(play work, rounds int) float64 {
	return median(rounds, func(seed uint64) float64 {
		return perRoll(play, games, seed) / perRoll(floor.Play, 4*games, seed)
	})
}

// scaling compares one goroutine with two that share their Rules.
func scaling(play work, rounds int) float64 {
	twice := func(games int, seed uint64) int {
		var wg sync.WaitGroup
		var other int
		wg.Add(1)
		go func() {
			defer wg.Done()
			other = play(games, ^seed)
		}()
		rolls := play(games, seed)
		wg.Wait()
		return rolls + other
	}
	return median(rounds, func(seed uint64) float64 {
		return perRoll(play, 50*games, seed) / perRoll(twice, 50*games, seed)
	})
}

func median(rounds int, measure func(seed uint64) float64) float64 {
	values := make([]float64, rounds)
	for i := range values {
		values[i] = measure(uint64(i+1) * 0x9e3779b97f4a7c15)
	}
	slices.Sort(values)
	return values[rounds/2]
}

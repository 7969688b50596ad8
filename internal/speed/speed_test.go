package speed_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/internal/speed"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func presets(t testing.TB) (all []variant.Rules) {
	for _, v := range variant.Variants() {
		for _, p := range v.Presets() {
			r, err := variant.Parse(p.Name)
			require.NoError(t, err)
			all = append(all, r)
		}
	}
	return all
}

func TestNothingAllocates(t *testing.T) {
	for _, r := range presets(t) {
		for _, work := range []speed.Work{speed.Steps(r), speed.Playouts(r)} {
			assert.Zero(t, testing.AllocsPerRun(2, func() { work(10, 1) }), r)
		}
	}
}

func BenchmarkSteps(b *testing.B)    { benchmark(b, speed.Steps) }
func BenchmarkPlayouts(b *testing.B) { benchmark(b, speed.Playouts) }

// benchmark reports time per roll, and its ratio to the floor's in the same run.
func benchmark(b *testing.B, way func(variant.Rules) speed.Work) {
	for _, r := range presets(b) {
		work := way(r)
		b.Run(strings.ReplaceAll(r.String(), "/", "-"), func(b *testing.B) {
			b.ReportAllocs()
			rolls := work(b.N, 1)
			b.StopTimer()
			perRoll := float64(b.Elapsed()) / float64(rolls)
			start := time.Now()
			floorRolls := speed.Floor()(b.N, 1)
			b.ReportMetric(perRoll, "ns/roll")
			b.ReportMetric(perRoll/(float64(time.Since(start))/float64(floorRolls)), "floors")
		})
	}
}

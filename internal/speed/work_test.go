package main

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	_ "github.com/homeward-go/homeward/aeroplane"
	_ "github.com/homeward-go/homeward/family"
	"github.com/homeward-go/homeward/internal/floor"
	"github.com/homeward-go/homeward/internal/plain"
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
	if testing.Short() {
		t.Skip("plays every preset on the plain engine too")
	}
	all := presets(t)
	for _, text := range []string{"aeroplane flight=optional join=on bank=on", "ludo/parcheesi whole-doubles=on full-roll=on capture-first=on",
		"ludo/classic pairs=on column-jump=off bank=all roll-off=on", "ludo/maedn capture-back=on decline=on", "cardrace roll-off=on"} {
		r, err := variant.Parse(text)
		require.NoError(t, err)
		all = append(all, r)
	}
	for _, r := range all {
		all = append(all, plain.Rules(r).(variant.Rules))
	}
	for _, r := range all {
		for _, play := range []work{steps(r), playouts(r)} {
			assert.Zero(t, testing.AllocsPerRun(2, func() { play(2, 1) }), r)
		}
	}
}

func BenchmarkSteps(b *testing.B)    { benchmark(b, steps) }
func BenchmarkPlayouts(b *testing.B) { benchmark(b, playouts) }

// BenchmarkPlain plays on the general generator, as games that no table holds do.
func BenchmarkPlain(b *testing.B) {
	benchmark(b, func(r variant.Rules) work { return steps(plain.Rules(r).(variant.Rules)) })
}

// benchmark reports time per roll, and its ratio to the floor's in the same run.
func benchmark(b *testing.B, way func(variant.Rules) work) {
	for _, r := range presets(b) {
		play := way(r)
		b.Run(strings.ReplaceAll(r.String(), "/", "-"), func(b *testing.B) {
			b.ReportAllocs()
			rolls := play(b.N, 1)
			b.StopTimer()
			perRoll := float64(b.Elapsed()) / float64(rolls)
			start := time.Now()
			floorRolls := floor.Play(b.N, 1)
			b.ReportMetric(perRoll, "ns/roll")
			b.ReportMetric(perRoll/(float64(time.Since(start))/float64(floorRolls)), "floors")
		})
	}
}

package variant_test

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// usualLength is about the number of actions in a game of four-player Ludo.
const usualLength = 1000

// BenchmarkGameLength shows that a game and its record grow linearly: at ten
// times the length, ns/action stays the same and B/op is ten times as much.
func BenchmarkGameLength(b *testing.B) {
	// With no safe cells, and the hindmost token moving, captures keep this game going.
	r, err := variant.Parse("ludo/classic arms=6 tokens=5 safe=off third=all play-on=on must-capture=on")
	require.NoError(b, err)
	play := func(length int) *variant.Game {
		g, err := variant.NewGame(r, variant.WithDice(dice.Seeded(1)))
		require.NoError(b, err)
		for err == nil && g.Number() < length {
			if moves := g.Moves(); len(moves) > 0 {
				_, err = g.Move(slices.MinFunc(moves, func(a, b variant.Move) int { return cmp.Compare(a.From(), b.From()) }))
			} else {
				_, err = g.Roll()
			}
		}
		require.NoError(b, err)
		return g
	}
	for _, length := range []int{usualLength, 10 * usualLength} {
		g := play(length)
		text := []byte(recordOf(b, g))
		object, err := g.MarshalJSON()
		require.NoError(b, err)
		for _, work := range []struct {
			name string
			do   func() error
		}{
			{"play", func() error { play(length); return nil }},
			{"step", func() error { _, err := g.Since(0); return err }},
			{"undo", func() (err error) {
				for c := g.Clone(); err == nil && c.Rolls() > 0; {
					err = c.Undo()
				}
				return err
			}},
			{"save-text", func() error { _, err := g.MarshalText(); return err }},
			{"save-json", func() error { _, err := g.MarshalJSON(); return err }},
			{"load-text", func() error { return new(variant.Game).UnmarshalText(text) }},
			{"load-json", func() error { return new(variant.Game).UnmarshalJSON(object) }},
		} {
			b.Run(fmt.Sprintf("%s/%d", work.name, length), func(b *testing.B) {
				b.ReportAllocs()
				for range b.N {
					require.NoError(b, work.do())
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/float64(length), "ns/action")
			})
		}
	}
}

// BenchmarkHostileRecord loads records of the greatest size. Some are refused.
func BenchmarkHostileRecord(b *testing.B) {
	records := hostileRecords(variant.MaxRecord)
	for _, name := range slices.Sorted(maps.Keys(records)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			b.SetBytes(int64(len(records[name])))
			for range b.N {
				_, _ = variant.Load(bytes.NewReader(records[name]))
			}
		})
	}
}

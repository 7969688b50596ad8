// Package draw draws rules at random, to train bots on and to measure them in.
package draw

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/variant"
)

// Rules draws a preset of a variant, changes about one in four of its options,
// and sets the fixed ones. It reports false if the mix is refused, or if random
// players do not finish it.
func Rules(rng *rand.Rand, v *variant.Variant, fixed ...variant.Option) (variant.Rules, bool) {
	preset := Pick(rng, v.Presets())
	opts := []variant.Option{variant.UsePreset(preset.Name)}
	for _, s := range preset.Settings {
		if rng.IntN(4) != 0 || slices.Contains(seating, s.Key) {
			continue
		}
		// A value that contradicts the earlier ones is left out.
		more := slices.Concat(opts, []variant.Option{variant.Set(s.Key, value(rng, s))})
		if _, err := v.New(slices.Concat(more, fixed)...); err == nil {
			opts = more
		}
	}
	r, err := v.New(append(opts, fixed...)...)
	return r, err == nil && ends(r)
}

// seating holds the options that the caller settles, or that change no choice.
var seating = []string{"players", "seats", "tokens", "play-on", "roll-off"}

// Pick returns any item of a list.
func Pick[T any](rng *rand.Rand, list []T) T { return list[rng.IntN(len(list))] }

func value(rng *rand.Rand, s variant.Setting) string {
	switch s.Kind {
	case variant.Number:
		return strconv.Itoa(s.Min + rng.IntN(s.Max-s.Min+1))
	case variant.List:
		items := slices.Compact([]string{Pick(rng, s.Values), Pick(rng, s.Values)})
		return strings.Join(items, ",")
	}
	return Pick(rng, s.Values)
}

func ends(r variant.Rules) bool {
	const games, mostRolls = 8, 3000
	for seed := range uint64(games) {
		if end, _ := r.Playout(r.Start(), seed, mostRolls); end.Phase() != variant.Over {
			return false
		}
	}
	return true
}

// HeldOut reports whether a game is one of those, half of all, that are kept for
// measuring. No built-in network is trained on them.
func HeldOut(r variant.Rules) bool {
	h := fnv.New64a()
	h.Write([]byte(r.String()))
	return h.Sum64()>>32&1 == 0
}

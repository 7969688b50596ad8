package homeward_test

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/homeward-go/homeward/internal/proptest"
	"github.com/homeward-go/homeward/variant"
)

func newRandom(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// stepByStep is Playout, written with Roll, AppendMoves and Move.
func stepByStep(r variant.Rules, seed uint64, limit int) (s variant.State, rolls int) {
	next := func() uint64 {
		seed += 0xa0761d6478bd642f
		high, low := bits.Mul64(seed, seed^0xe7037ed1a0b428db)
		return high ^ low
	}
	next() // for a first move, which the start does not have
	for s = r.Start(); s.Phase() != variant.Over && rolls < limit; rolls++ {
		random := next()
		s = r.Roll(s, r.Dice().Roll(int(random>>32*uint64(r.Dice().Ways())>>32)), nil)
		for first := true; s.Phase() == variant.Moving; first = false {
			if !first {
				random = next()
			}
			moves := r.AppendMoves(nil, s)
			s = r.Move(s, moves[random&math.MaxUint32*uint64(len(moves))>>32], nil)
		}
	}
	return s, rolls
}

func TestPlayoutMatchesSteps(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		r, seed := proptest.Rules(t), rapid.Uint64().Draw(t, "seed")
		want, wantRolls := stepByStep(r, seed, 1000)
		got, rolls := r.Playout(r.Start(), seed, 1000)
		require.Equal(t, wantRolls, rolls)
		require.True(t, want == got, "%v is not %v", got, want)
	})
}

// The figures are those of random play in OpenSpiel's game maedn.
func TestMaednLastsAsLongAsInOpenSpiel(t *testing.T) {
	const games = 4000
	for text, want := range map[string]struct{ mean, deviation float64 }{
		"ludo/maedn":           {436, 107},
		"ludo/maedn players=2": {152, 30},
	} {
		r, err := variant.Parse(text)
		require.NoError(t, err)
		random := newRandom(1)
		var sum, squares float64
		for range games {
			_, rolls := r.Playout(r.Start(), random.Uint64(), 100_000)
			sum, squares = sum+float64(rolls), squares+float64(rolls*rolls)
		}
		mean := sum / games
		deviation := math.Sqrt(squares/games - mean*mean)
		t.Logf("%s: %.1f rolls, deviation %.1f", text, mean, deviation)
		// Three standard errors, and half a roll for the figures' rounding.
		tolerance := 3*want.deviation/math.Sqrt(games) + 0.5
		assert.InDelta(t, want.mean, mean, tolerance, text)
		assert.InDelta(t, want.deviation, deviation, tolerance, text)
	}
}

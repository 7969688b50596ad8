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

// These games have no move that only the hooks can judge, so a playout uses its
// random numbers as stepByStep does.
func TestPlayoutMatchesSteps(t *testing.T) {
	for _, text := range []string{"ludo", "ludo/classic", "ludo/maedn", "ludo/parcheesi", "ludo/master", "aeroplane", "pachisi", "chowka"} {
		r, err := variant.Parse(text)
		require.NoError(t, err)
		for seed := range uint64(20) {
			want, wantRolls := stepByStep(r, seed, 1000)
			got, rolls := r.Playout(r.Start(), seed, 1000)
			require.Equal(t, wantRolls, rolls, text)
			require.True(t, want == got, "%s: %v is not %v", text, got, want)
		}
	}
}

func TestPlayoutsAreLegal(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) { proptest.PlayoutIsLegal(t, proptest.Rules(t), rapid.Uint64().Draw(t, "seed")) })
}

func TestPlayoutsChooseEvenly(t *testing.T) {
	const games = 30_000
	for text, position := range map[string]string{
		"ludo/classic column-jump=off": "red=3,49,50,52 blue=-,-,-,- turn=red",
		"ludo/classic decline=on":      "red=3,5,9,20 blue=-,-,-,- turn=red",
		"wahoo":                        "red=5,19,30,59 blue=-,-,-,- turn=red",
	} {
		r, err := variant.Parse(text + " players=2")
		require.NoError(t, err)
		s, err := variant.ParseState(r, position)
		require.NoError(t, err)
		got := map[variant.State]float64{}
		for seed := range uint64(games) {
			end, _ := r.Playout(s, seed*0x9e3779b97f4a7c15, 1)
			got[end]++
		}
		want := map[variant.State]float64{}
		for _, outcome := range r.Dice().Outcomes() {
			rolled := r.Roll(s, outcome.Roll, nil)
			moves := r.AppendMoves(nil, rolled)
			for _, m := range moves {
				want[r.Move(rolled, m, nil)] += games * outcome.Chance / float64(len(moves))
			}
		}
		require.Len(t, got, len(want), text)
		for end, n := range want {
			assert.InDelta(t, n, got[end], 4*math.Sqrt(n), "%s: %v", text, end)
		}
	}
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

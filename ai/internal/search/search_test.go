package search

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/proptest"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

// scrambled gives every position its own arbitrary chances, so that no two moves tie.
func scrambled(r variant.Rules, s variant.State) (c Chances) {
	key, _ := r.Key(s)
	for seat := range c {
		key = (key ^ key>>29 + 1) * 0x9e3779b97f4a7c15
		c[seat] = float64(key>>11) / (1 << 53)
	}
	return c
}

// plainValue is the definition that Search.Value must match.
func plainValue(r variant.Rules, race Race, s variant.State, rolls int) (value Chances) {
	if result, over := race.Result(s); over {
		return result
	}
	for i, m := range r.AppendMoves(nil, s) {
		if v := plainValue(r, race, r.Move(s, m, nil), rolls); i == 0 || v[s.Turn()] > value[s.Turn()] {
			value = v
		}
	}
	if s.Phase() == variant.Moving {
		return value
	}
	if rolls == 0 {
		return scrambled(r, s)
	}
	for _, o := range r.DiceAt(s).Outcomes() {
		for seat, v := range plainValue(r, race, r.Roll(s, o.Roll, nil), rolls-1) {
			value[seat] += o.Chance * v
		}
	}
	return value
}

func TestValueMatchesPlainRecursion(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		r := proptest.Rules(t)
		s, _ := r.Playout(r.Start(), rapid.Uint64().Draw(t, "seed"), rapid.IntRange(20, 400).Draw(t, "rolls"))
		x := Open(context.Background(), r, s, func(s variant.State) Chances { return scrambled(r, s) })
		defer x.Close()
		x.Exact = true
		for rolls := range 4 - r.Dice().N {
			want, got := plainValue(r, RaceAt(r, s), s, rolls), x.Value(s, rolls)
			require.InDeltaSlice(t, want[:], got[:], 1e-12)
		}
	})
}

func TestASearchStopsAtItsLimit(t *testing.T) {
	r, err := variant.Parse("ludo")
	require.NoError(t, err)
	s, _ := r.Playout(r.Start(), 1, 100)
	x := Open(t.Context(), r, s, func(s variant.State) Chances { return scrambled(r, s) })
	defer x.Close()
	x.Limit = 10_000
	x.Value(s, 5)
	assert.ErrorIs(t, x.Err(), errLimit)
	assert.InEpsilon(t, x.Limit, x.Work(), 0.05)
}

func TestRaceForSecondPlace(t *testing.T) {
	r, err := variant.Parse("ludo/classic tokens=1 players=3 play-on=on")
	require.NoError(t, err)
	s := r.Start()
	for seed := uint64(0); RaceAt(r, s) == RaceAt(r, r.Start()); seed++ {
		s, _ = r.Playout(s, seed, 1)
	}
	end, _ := r.Playout(s, 1, 10_000)
	result, over := RaceAt(r, s).Result(end)
	require.True(t, over)
	for _, seat := range r.Seats() {
		assert.Equal(t, end.Rank(seat) == 2, result[seat] == 1, seat)
	}
	assert.Zero(t, result[board.Green])
}

// silent is a context whose timer never fires.
type silent struct{ context.Context }

func (silent) Deadline() (time.Time, bool) { return time.Now().Add(-time.Second), true }

func TestExpiredReadsTheClock(t *testing.T) {
	assert.NoError(t, Expired(context.Background()))
	assert.ErrorIs(t, Expired(silent{context.Background()}), context.DeadlineExceeded)
}

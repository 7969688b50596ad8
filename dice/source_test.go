package dice_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/dice"
)

const (
	secretText     = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"
	commitmentText = "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
)

func knownSecret() (secret dice.Secret) {
	for i := range secret {
		secret[i] = byte(i)
	}
	return secret
}

// These rolls were worked out from docs/dice.md by a separate program. They
// must never change: stored seeds and records depend on them.
func TestGoldenRolls(t *testing.T) {
	perSeat, ok := dice.Verifiable(knownSecret(), "red", "blue").(dice.SeatSource)
	require.True(t, ok)
	for _, tc := range []struct {
		source dice.Source
		set    dice.Set
		want   string
	}{
		{dice.Seeded(0), dice.Cubes(1), "2 1 2 5 2 1 6 3 6 3"},
		{dice.Seeded(42), dice.Cubes(1), "6 4 2 1 4 2 2 3 4 4"},
		{dice.Seeded(42), dice.Cubes(2), "6+1 4+1 2+3 1+2 4+3 2+4 2+1 3+1 4+6 4+5"},
		{dice.Seeded(1), pyramids, "0+1+0+0 1+1+1+0 1+1+1+0 0+0+1+1 1+1+0+1 0+1+1+0"},
		{dice.Seeded(math.MaxUint64), dice.Cubes(2), "3+1 1+4 4+4 2+6 1+4 6+1 2+4 6+2 6+6 5+6"},
		{dice.Verifiable(knownSecret()), dice.Cubes(2), "4+1 6+5 4+5 5+6 5+5 3+2 4+6 3+3 1+4 6+4"},
		{dice.Verifiable(knownSecret(), "red", "blue"), dice.Cubes(2), "6+4 4+2 6+5 2+3 4+3 6+5 5+1 5+4 1+6 5+3"},
		{perSeat.ForSeat(0), dice.Cubes(2), "5+4 6+2 1+5 5+4 6+1"},
		{perSeat.ForSeat(2), dice.Cubes(2), "1+5 2+5 6+2 3+1 2+1"},
		{dice.Verifiable(knownSecret(), "re", "dblue"), dice.Cubes(2), "5+4 1+2 1+4 1+2 5+5 4+1 1+5 2+6 1+3 1+4"},
		{dice.Verifiable(knownSecret(), "é"), dice.Cubes(2), "2+1 1+5 6+4 6+5 1+5 3+4 6+4 2+6 4+5 4+5"},
	} {
		for n, want := range strings.Fields(tc.want) {
			roll, err := tc.source.Roll(tc.set, n)
			require.NoError(t, err)
			assert.Equal(t, want, roll.String())
		}
	}
	far, err := dice.Seeded(42).Roll(dice.Cubes(2), 2_000_000_000)
	require.NoError(t, err)
	assert.Equal(t, dice.Of(1, 5), far)
}

// Counting pairs of rolls tests both that each is even and that it says nothing
// of the next.
func TestSourcesAreFair(t *testing.T) {
	bySeed := func(set dice.Set, n int) (dice.Roll, error) { return dice.Seeded(uint64(n)).Roll(set, 0) }
	for name, roll := range map[string]func(dice.Set, int) (dice.Roll, error){
		"seeded": dice.Seeded(1).Roll, "seed after seed": bySeed, "crypto": dice.Crypto().Roll, "verifiable": dice.Verifiable(knownSecret()).Roll,
	} {
		for _, set := range []dice.Set{dice.Cubes(1), dice.Cubes(2), pyramids} {
			const pairs = 20_000
			seen := map[[2]dice.Roll]float64{}
			for n := range pairs {
				first, _ := roll(set, 2*n)
				second, _ := roll(set, 2*n+1)
				require.True(t, set.Has(first) && set.Has(second))
				seen[[2]dice.Roll{first, second}]++
			}
			kinds := float64(set.Ways() * set.Ways())
			chiSquared := -float64(pairs)
			for _, count := range seen {
				chiSquared += count * count * kinds / pairs
			}
			// Fair dice stray ten standard deviations less than once in a billion runs.
			assert.InDelta(t, kinds-1, chiSquared, 10*math.Sqrt(2*(kinds-1)), "%s, %v", name, set)
		}
	}
}

func TestScript(t *testing.T) {
	rolls := []dice.Roll{dice.Of(6), dice.Of(7)}
	script := dice.Script(rolls...)
	rolls[0] = dice.Of(1)
	roll, err := script.Roll(dice.Cubes(1), 0)
	require.NoError(t, err)
	assert.Equal(t, dice.Of(6), roll)
	_, err = script.Roll(dice.Cubes(1), 1)
	assert.ErrorContains(t, err, `roll 2 of the script is "7"`)
	_, err = script.Roll(dice.Cubes(1), 2)
	assert.ErrorIs(t, err, dice.ErrScriptEnded)
	_, err = script.Roll(dice.Cubes(1), -1)
	assert.ErrorContains(t, err, "numbered from 0")
}

func TestPledge(t *testing.T) {
	source := dice.Verifiable(knownSecret(), "red", "blue")
	pledge, ok := dice.PledgeOf(source)
	require.True(t, ok)
	data, err := json.Marshal(pledge)
	require.NoError(t, err)
	assert.JSONEq(t, `{"commitment": "`+commitmentText+`", "seeds": ["red", "blue"], "perSeat": true}`, string(data))
	_, err = pledge.Roll(dice.Cubes(1), 0)
	assert.ErrorIs(t, err, dice.ErrSealed)

	var read dice.Pledge
	require.NoError(t, json.Unmarshal(data, &read))
	opened, err := read.Open(knownSecret())
	require.NoError(t, err)
	assert.Equal(t, source, opened)
	other, err := dice.NewSecret()
	require.NoError(t, err)
	assert.NotZero(t, other)
	_, err = read.Open(other)
	assert.ErrorContains(t, err, "does not match")
	_, ok = dice.PledgeOf(dice.Seeded(1))
	assert.False(t, ok)
}

var sourceTexts = []string{
	"crypto", "seeded 18446744073709551615", "script", "script 6 5+3",
	"verifiable " + secretText + ` "A # b" "" "\xff\n\""`, "pledge " + commitmentText + ` "red"`,
	"verifiable-per-seat " + secretText + ` "red"`, "pledge-per-seat " + commitmentText,
}

func TestSourceTexts(t *testing.T) {
	for _, text := range sourceTexts {
		kind, rest, _ := strings.Cut(text, " ")
		source, err := dice.ParseSource("\t" + strings.ToUpper(kind) + "  " + rest + " # a comment")
		require.NoError(t, err, text)
		printed, ok := dice.FormatSource(source)
		assert.True(t, ok)
		assert.Equal(t, text, printed)
	}
	for text, want := range map[string]string{
		"": "unknown kind of dice", "seded 1": `did you mean "seeded"`, "seeded -1": "not a whole number", "seeded 1 2": `unexpected "2"`,
		"crypto 1": "unexpected", "script 6 x": "not a face", "verifiable 00": "64 hexadecimal digits",
		"pledge " + commitmentText + " red": "double quotes",
	} {
		_, err := dice.ParseSource(text)
		assert.ErrorContains(t, err, want)
	}
	_, ok := dice.FormatSource(struct{ dice.Source }{dice.Seeded(1)})
	assert.False(t, ok)
}

func FuzzParseSource(f *testing.F) {
	for _, text := range sourceTexts {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if source, err := dice.ParseSource(text); err == nil {
			printed, _ := dice.FormatSource(source)
			again, err := dice.ParseSource(printed)
			require.NoError(t, err)
			require.Equal(t, source, again)
		}
	})
}

package dice_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/proptest"
)

func weighted(n, low int, weights ...int) dice.Set {
	return dice.Set{N: n, Low: low, High: low + len(weights) - 1, Weights: dice.WeightsOf(weights...)}
}

func sortedFaces(r dice.Roll) dice.Roll {
	var faces []int
	for i := range r.Len() {
		faces = append(faces, r.Face(i))
	}
	slices.Sort(faces)
	return dice.Of(faces...)
}

func TestOutcomesCountTheWaysThatRollGives(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		weights := rapid.SliceOfN(rapid.IntRange(0, 3), 2, 5).Draw(t, "weights")
		weights[rapid.IntRange(0, len(weights)-1).Draw(t, "a face that shows")]++
		set := weighted(rapid.IntRange(1, 3).Draw(t, "dice"), rapid.IntRange(0, 3).Draw(t, "low"), weights...)
		require.NoError(t, set.Validate())
		rolled, listed := map[dice.Roll]int{}, map[dice.Roll]int{}
		for way := range set.Ways() {
			rolled[sortedFaces(set.Roll(way))]++
		}
		for _, o := range set.Outcomes() {
			listed[sortedFaces(o.Roll)] = o.Ways
			require.InDelta(t, float64(o.Ways)/float64(set.Ways()), o.Chance, 1e-12)
		}
		require.Equal(t, rolled, listed)
		for way := range set.Fair().Ways() {
			roll := set.Fair().Roll(way)
			require.Equal(t, rolled[sortedFaces(roll)] > 0, set.Has(roll), roll)
		}
	})
}

// deck has five 1s and four of each other card up to 13, without 6s and 9s.
func deck(ones int) dice.Set {
	return dice.Set{N: 1, Low: 1, High: 13, Look: dice.Cards, Weights: dice.WeightsOf(ones, 4, 4, 4, 4, 0, 4, 4, 0, 4, 4, 4, 4)}
}

func TestADeckIsBuiltThrownAndListedWithoutAllocating(t *testing.T) {
	var outcomes [13]dice.Outcome
	var drawn [14]int
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		drawn = [14]int{}
		for i := range uint32(45) {
			drawn[deck(5).Throw(i*(1<<32/45)+1000).Face(0)]++
		}
		deck(0).AppendOutcomes(outcomes[:0])
	}))
	assert.Equal(t, [14]int{0, 5, 4, 4, 4, 4, 0, 4, 4, 0, 4, 4, 4, 4}, drawn)
	assert.Equal(t, dice.Outcome{Roll: dice.Of(2), Ways: 4, Chance: 0.1}, outcomes[0])
}

func BenchmarkThrow(b *testing.B) {
	cube, random := dice.Cubes(1), uint32(0)
	b.Run("a cube", func(b *testing.B) {
		for b.Loop() {
			random = random*1664525 + 1013904223 + uint32(cube.Throw(random).Len())
		}
	})
	b.Run("a deck, built anew", func(b *testing.B) {
		for b.Loop() {
			random = random*1664525 + 1013904223 + uint32(deck(int(random>>30)).Throw(random).Len())
		}
	})
}

func TestTheWordForARollThrowsItAgainAndOtherDiceFairly(t *testing.T) {
	loaded, other := weighted(2, 1, 3, 0, 1), dice.Cubes(2)
	seen := map[dice.Roll]int{}
	for i := range 36_000 {
		roll := loaded.Roll(i % loaded.Ways())
		word := loaded.WordFor(roll)
		require.True(t, roll == loaded.Roll(int(word%16)))
		seen[other.Roll(int(word%36))]++
	}
	for way := range 36 {
		assert.InDelta(t, 1000, seen[other.Roll(way)], 250, "eight standard deviations")
	}
	assert.Zero(t, loaded.WordFor(dice.Of(1, 2)))
}

func TestTheLargestWeights(t *testing.T) {
	set := weighted(1, 1, 1, 0, dice.MaxWays-2, 1)
	assert.Equal(t, dice.MaxWays, set.Ways())
	for way, face := range map[int]int{0: 1, 1: 3, dice.MaxWays - 2: 3, dice.MaxWays - 1: 4} {
		assert.Equal(t, dice.Of(face), set.Roll(way))
	}
	assert.Len(t, set.Outcomes(), 3)
}

func TestEverySourceHonoursWeights(t *testing.T) {
	set := weighted(1, 0, 1_000_000, 0, 3_000_000)
	for _, source := range []dice.Source{dice.Crypto(), dice.Seeded(1), dice.Verifiable(dice.Secret{1}, "red")} {
		var shown [3]int
		for n := range 4000 {
			roll, err := source.Roll(set, n)
			require.NoError(t, err)
			shown[roll.Face(0)]++
		}
		assert.InDelta(t, 1000, shown[0], 200, "seven standard deviations")
		assert.Zero(t, shown[1])
	}
	_, err := dice.Script(dice.Of(1)).Roll(set, 0)
	assert.ErrorContains(t, err, "1 die with faces 0 to 2 weighted [1000000 0 3000000] cannot show")
}

func TestBadWeightsAndLooks(t *testing.T) {
	for want, set := range map[string]dice.Set{
		"needs WeightsOf 6 numbers, not 2":   {N: 1, Low: 1, High: 6, Weights: dice.WeightsOf(1, 2)},
		"needs WeightsOf 2 numbers, not 40":  {N: 1, High: 1, Weights: dice.WeightsOf(make([]int, 40)...)},
		"3 Lots needs the Look":              {N: 1, High: 4, Look: dice.Cards, Lots: 3},
		"weight of face 3 must be 0 to":      weighted(1, 2, 5, -1),
		"every face from 1 to 2 has the":     weighted(1, 1, 0, 0),
		"use smaller weights":                weighted(7, 1, dice.MaxWays, dice.MaxWays),
		"more than 2147483647 ways":          weighted(2, 1, 50_000, 1),
		"there is no look 9":                 {N: 1, High: 1, Look: 9},
		"4 Lots needs the Look":              {N: 1, High: 4, Lots: 4},
		"of cowries has 1 to 31 Lots, not 0": {N: 1, High: 4, Look: dice.Cowries},
	} {
		assert.ErrorContains(t, set.Validate(), want)
		assert.Zero(t, set.Ways(), want)
		assert.Empty(t, set.Outcomes(), want)
		assert.Empty(t, set.Show(set.Roll(1)), want)
	}
}

func TestSetJSON(t *testing.T) {
	cowries := weighted(1, 0, 1, 2, 1)
	cowries.Look, cowries.Lots = dice.Cowries, 2
	for want, set := range map[string]dice.Set{
		`{"n":2,"low":1,"high":6}`: dice.Cubes(2),
		`{"n":1,"low":0,"high":2,"weights":[1,2,1],"look":"cowries","lots":2}`: cowries,
	} {
		text, err := json.Marshal(set)
		require.NoError(t, err)
		assert.Equal(t, want, string(text))
		var back dice.Set
		require.NoError(t, json.Unmarshal(text, &back))
		assert.True(t, set == back, back)
	}
	assert.ErrorContains(t, json.Unmarshal([]byte(`{"weights":[0.5]}`), new(dice.Set)), "whole numbers")
	assert.ErrorContains(t, json.Unmarshal([]byte(`{"look":"bones"}`), new(dice.Set)), "bones")
}

func TestCowriesShowTheirFace(t *testing.T) {
	set := dice.Set{N: 2, High: 2, Look: dice.Cowries, Lots: 2}
	assert.Equal(t, []dice.Lot{{}, {}, {Up: true}, {}}, set.Show(dice.Of(0, 1)))
	assert.Nil(t, set.Show(dice.Of(3, 1)))
	assert.Nil(t, dice.Cubes(1).Show(dice.Of(3)))
}

func ExampleSet_Show() {
	sticks := dice.Set{
		N: 1, Low: 0, High: 5,
		Weights: dice.WeightsOf(1, 3, 6, 4, 1, 1),
		Look:    dice.Sticks, Lots: 4,
	}
	for _, o := range sticks.Outcomes() {
		fmt.Printf("%v, %d in %d:", o.Roll, o.Ways, sticks.Ways())
		for _, lot := range sticks.Show(o.Roll) {
			switch {
			case lot.Up && lot.Marked:
				fmt.Print(" marked")
			case lot.Up:
				fmt.Print(" flat")
			default:
				fmt.Print(" round")
			}
		}
		fmt.Println()
	}
	// Output:
	// 0, 1 in 16: round round round marked
	// 1, 3 in 16: flat round round round
	// 2, 6 in 16: flat flat round round
	// 3, 4 in 16: flat flat flat round
	// 4, 1 in 16: flat flat flat marked
	// 5, 1 in 16: round round round round
}

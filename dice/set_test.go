package dice_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/dice"
)

var (
	pyramids = dice.Set{N: 4, Low: 0, High: 1}
	someSets = []dice.Set{dice.Cubes(1), dice.Cubes(2), dice.Cubes(3), pyramids, {N: 1, Low: 0, High: 30}}
)

func TestEachWayIsADifferentRollOfTheSet(t *testing.T) {
	for _, set := range someSets {
		seen := map[dice.Roll]bool{}
		for way := range set.Ways() {
			require.True(t, set.Has(set.Roll(way)))
			seen[set.Roll(way)] = true
		}
		assert.Len(t, seen, int(math.Pow(float64(set.High-set.Low+1), float64(set.N))))
	}
	for _, roll := range []dice.Roll{{}, dice.Of(3), dice.Of(0, 3), dice.Of(3, 7), dice.Of(1, 2, 3)} {
		assert.False(t, dice.Cubes(2).Has(roll), roll)
	}
}

func TestOutcomesHaveExactChances(t *testing.T) {
	outcomes := dice.Cubes(2).Outcomes()
	require.Len(t, outcomes, 21)
	for _, o := range outcomes {
		ways := 2
		if o.Roll.Doubles() {
			ways = 1
		}
		assert.Equal(t, dice.Outcome{Roll: o.Roll, Ways: ways, Chance: float64(ways) / 36}, o)
		assert.GreaterOrEqual(t, o.Roll.Face(0), o.Roll.Face(1))
	}
	bySum := map[int]int{}
	for _, o := range pyramids.Outcomes() {
		bySum[o.Roll.Sum()] = o.Ways
	}
	assert.Equal(t, map[int]int{0: 1, 1: 4, 2: 6, 3: 4, 4: 1}, bySum)
}

func TestASetThatCannotBeThrown(t *testing.T) {
	for set, want := range map[dice.Set]string{
		{}:                       "1 to 7 dice",
		dice.Cubes(8):            "1 to 7 dice",
		dice.Cubes(5):            "more than 4096 ways",
		{N: 1, Low: 3, High: 3}:  "two or more faces",
		{N: 1, Low: -1, High: 3}: "two or more faces",
		{N: 1, Low: 1, High: 32}: "two or more faces",
	} {
		assert.ErrorContains(t, set.Validate(), want)
		assert.Zero(t, set.Ways())
		assert.Empty(t, set.Outcomes())
		_, err := dice.Seeded(1).Roll(set, 0)
		assert.ErrorContains(t, err, want)
	}
}

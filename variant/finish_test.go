package variant_test

import (
	"bytes"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/variant"
)

func TestASeatThatFinishesEarlyLeavesTheBoard(t *testing.T) {
	for _, rules := range []string{"ludo/classic to-win=1", "ludo/sprint"} {
		cases.Check(t, rules+" players=3 tokens=3 play-on=on blockade=rivals", "red=15,15,55 yellow=-,-,0 blue=-,-,- turn=red", "1",
			"red=-,-,56 yellow=-,-,0 blue=-,-,- turn=yellow", "red=15,16,55 yellow=-,-,0 blue=-,-,- turn=yellow")
	}
}

func TestNoGameIsLockedByASeatThatFinished(t *testing.T) {
	r, err := variant.Parse("ludo/sprint play-on=on blockade=rivals")
	require.NoError(t, err)
	for seed := range uint64(1000) {
		end, _ := r.Playout(r.Start(), seed, 20_000)
		require.Equal(t, variant.Over, end.Phase(), "seed %d ends at %v", seed, end)
	}
}

// In this record, a roll is lost to the blockade of a seat that has finished.
func TestAVersion1RecordLeavesSuchTokensStanding(t *testing.T) {
	golden, err := os.ReadFile("testdata/sprint-v1.txt")
	require.NoError(t, err)
	g, err := variant.Load(bytes.NewReader(golden))
	require.NoError(t, err)
	assert.Equal(t, "red=-,15,15,56 yellow=-,-,-,0 blue=-,-,-,2 turn=yellow finished=red", g.State().String())
	saved, err := g.MarshalText()
	require.NoError(t, err)
	assert.Contains(t, string(saved), "\nedition 1\n")
}

func TestToWinNeedsThatManyTokens(t *testing.T) {
	_, err := variant.Parse("ludo/classic to-win=5")
	assert.EqualError(t, err, "to-win=5 needs that many tokens, not tokens=4")
}

func TestFinish(t *testing.T) {
	cases.Check(t, "ludo/classic players=2 tokens=2 finish=exact", "red=-,54 blue=-,- turn=red", "5",
		"red=-,54 blue=-,- turn=blue")
	cases.Check(t, "ludo/classic players=2 tokens=2 finish=bounce", "red=-,54 blue=-,- turn=red", "5",
		"red=-,53 blue=-,- turn=blue")
	cases.Check(t, "ludo/classic players=2 tokens=2 finish=any", "red=-,54 blue=-,- turn=red", "5",
		"red=-,56 blue=-,- turn=red")
	// A bounce may not leave the column.
	assert.ErrorIs(t, cases.Refusal(t, "ludo players=2 tokens=2 finish=bounce", "red=10,70 blue=-,- turn=red", "6+4", 1, "4+6"), variant.ErrExact)
	assert.ErrorIs(t, cases.Refusal(t, "ludo/classic players=2 tokens=2", "red=10,56 blue=-,- turn=red", "1", 1, "1"), variant.ErrHome)
}

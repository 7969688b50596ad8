package variant_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/proptest"
	"github.com/homeward-go/homeward/variant"
)

func TestACopyOfAGameDoesNoHarm(t *testing.T) {
	g := gameAt(t, "ludo/classic", "", variant.WithTag("a", "1"))
	for range 3 {
		_, err := g.RollAs(dice.Of(1))
		require.NoError(t, err)
	}
	c := *g
	_, err := g.RollAs(dice.Of(2))
	require.NoError(t, err)
	_, err = c.Resign(board.Red)
	require.NoError(t, err)
	require.NoError(t, c.Set(variant.WithTag("a", "2")))

	assert.Contains(t, recordOf(t, loadText(t, recordOf(t, g))), "\n4 green roll 2 given\n")
	assert.Contains(t, recordOf(t, loadText(t, recordOf(t, &c))), "\n4 red resign\n")
	assert.Equal(t, [2]string{"1", "2"}, [2]string{g.Tag("a"), c.Tag("a")})
}

func TestACopyAndItsOriginalNeverMeet(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		g, random := drawGame(t)
		meander(t, g, random, random.IntN(60))
		saved, before, seed := *g, recordOf(t, g), random.Uint64()
		meander(t, g, rand.New(rand.NewPCG(seed, 0)), 30)
		after := recordOf(t, g)
		require.Equal(t, before, recordOf(t, &saved))

		other := saved
		meander(t, &other, random, 30)
		require.Equal(t, after, recordOf(t, g))

		*g = saved
		meander(t, g, rand.New(rand.NewPCG(seed, 0)), 30)
		require.Equal(t, after, recordOf(t, g))
	})
}

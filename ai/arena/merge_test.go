package arena_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/ai/arena"
	"github.com/homeward-go/homeward/internal/proptest"
)

func shards(t require.TestingT, m arena.Match, count int) (parts []*arena.Result) {
	for i := range count {
		m.Shard = arena.Shard{Index: i + 1, Count: count}
		parts = append(parts, run(t, m))
	}
	return parts
}

func TestShardsAddUpToOneRun(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		m := match(t, quick, rapid.IntRange(1, 5).Draw(t, "games"), flaky, ai.Random{})
		m.Rules, m.Seed, m.MaxRolls = proptest.Rules(t), rapid.Uint64().Draw(t, "seed"), 120
		parts := shards(t, m, rapid.IntRange(1, 6).Draw(t, "shards"))
		for i, part := range parts {
			parts[i] = reread(t, part)
		}
		sum, err := arena.Merge(rapid.Permutation(parts).Draw(t, "order")...)
		require.NoError(t, err)
		require.Equal(t, run(t, m), sum)
	})
}

func TestMergeSaysWhatIsMissing(t *testing.T) {
	m := match(t, quick, 20, flaky, first)
	parts := shards(t, m, 5)
	sum, err := arena.Merge(parts[3], parts[0])
	require.ErrorIs(t, err, arena.ErrIncomplete)
	require.ErrorContains(t, err, "it lacks games 5-12, 17-20; play shard 2/5, 3/5, 5/5")
	assert.Equal(t, 8, sum.Completed())
	assert.Equal(t, shards(t, m, 5), parts, "the parts must not change")

	sum, err = arena.Merge(reread(t, sum), parts[1], parts[2], parts[4])
	require.NoError(t, err)
	assert.Equal(t, run(t, m), sum)
}

func TestMergeRefuses(t *testing.T) {
	m := match(t, quick, 8, first, ai.Random{})
	halves := shards(t, m, 2)
	other := func(change func(*arena.Match)) *arena.Result {
		m := match(t, quick, 8, first, ai.Random{})
		change(&m)
		return shards(t, m, 2)[1]
	}
	for want, part := range map[string]*arena.Result{
		"overlap: both count games 1-4":  halves[0],
		"overlap: both count games 3-4":  shards(t, m, 4)[1],
		"their seeds are 1 and 2":        other(func(m *arena.Match) { m.Seed = 2 }),
		"numbers of games are 8 and 9":   other(func(m *arena.Match) { m.Games = 9 }),
		"their rules are":                other(func(m *arena.Match) { m.Rules = match(t, "ur", 1).Rules }),
		`and ["new" "random"]`:           other(func(m *arena.Match) { m.Entrants[0].Name = "new" }),
		"times for a move are 10s and 1": other(func(m *arena.Match) { m.MoveTime = time.Minute }),
		"limits on rolls":                other(func(m *arena.Match) { m.MaxRolls = 9 }),
		"result 2: it is nil":            nil,
		"result 2: it has no rules":      {},
	} {
		sum, err := arena.Merge(halves[0], part)
		assert.Nil(t, sum)
		assert.ErrorContains(t, err, want)
	}
	_, err := arena.Merge()
	assert.ErrorContains(t, err, "no results")
}

func TestShardText(t *testing.T) {
	var s arena.Shard
	require.NoError(t, s.UnmarshalText([]byte(" 2 / 4\r\n")))
	assert.Equal(t, "2/4", s.String())
	for _, bad := range []string{"", "2", "0/4", "5/4", "0/0", "-1/4", "a/b", "1/2/3", "1/99999999999999999999"} {
		require.ErrorContains(t, s.UnmarshalText([]byte(bad)), "with i from 1 to n", bad)
		assert.Equal(t, arena.Shard{Index: 2, Count: 4}, s)
	}
}

package arena_test

import (
	"context"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/ai/arena"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// comparison sets a bot and a baseline against a random rival, with no judge.
func comparison(t require.TestingT, games int, bot, baseline ai.Bot) arena.Match {
	m := match(t, "ur tokens=2", games, bot, ai.Random{})
	m.Compare = &arena.Comparison{Baseline: arena.Entrant{Bot: baseline}, KeepLuck: true}
	return m
}

func judgeBy(m arena.Match, judge ai.Evaluator) { m.Compare.Judge, m.Compare.KeepLuck = judge, false }

// byScore is a crude judge, and far too kind to red. Its figures are exact in
// binary, and so the same on every processor.
var byScore = ai.EvaluatorFunc(func(r variant.Rules, s variant.State) (c ai.Chances) {
	c[board.Red] = min(max(0.75+float64(r.Score(s, board.Red)-r.Score(s, board.Yellow))/64, 0), 1)
	c[board.Yellow] = 1 - c[board.Red]
	return c
})

func TestABotDoesNotDifferFromItself(t *testing.T) {
	m := match(t, quick, 40, ai.Random{}, ai.Random{})
	m.Compare = &arena.Comparison{Baseline: m.Entrants[0], Judge: byScore}
	r := run(t, m)
	assert.Equal(t, r.Scores, r.Paired.Baseline.Scores)
	assert.Zero(t, r.Paired.Gained+r.Paired.Lost+int(r.Paired.LuckSquared))
	assert.Equal(t, arena.Difference{Low: -0.069295191, High: 0.069295191}, r.Difference(), "1.96 √2 / 40")
}

func TestSwappingTheBotsTurnsTheDifferenceRound(t *testing.T) {
	a, b := comparison(t, 100, first, ai.Random{}), comparison(t, 100, ai.Random{}, first)
	judgeBy(a, byScore)
	judgeBy(b, byScore)
	d := run(t, a).Difference()
	require.NotZero(t, d.Value)
	assert.Equal(t, arena.Difference{Value: -d.Value, Low: -d.High, High: -d.Low, LuckRemoved: d.LuckRemoved}, run(t, b).Difference())
}

func TestAPoorJudgeDoesNotBiasTheLuck(t *testing.T) {
	m := comparison(t, 1000, first, ai.Random{})
	judgeBy(m, byScore)
	p := run(t, m).Paired
	require.Positive(t, p.LuckSquared)
	assert.InDelta(t, 0, p.Luck, 3*math.Sqrt(float64(p.LuckSquared)))
}

// With a perfect judge and rival, all that is left of a pair is the baseline's mistakes.
func TestAGoodJudgeNarrowsTheInterval(t *testing.T) {
	m := comparison(t, 200, nil, ai.Random{})
	perfect, err := ai.Solve(context.Background(), m.Rules)
	require.NoError(t, err)
	m.Entrants[0].Bot, m.Entrants[1].Bot = perfect, perfect
	plain := run(t, m).Difference()
	judgeBy(m, perfect)
	r := run(t, m)
	judged := r.Difference()

	assert.False(t, plain.LuckRemoved)
	assert.True(t, judged.LuckRemoved)
	assert.Less(t, judged.High-judged.Low, (plain.High-plain.Low)/2)
	assert.InDelta(t, plain.Value, judged.Value, plain.High-plain.Value)
	assert.Regexp(t, `\ndifference: \+2\d\.\d\d points, 95% interval \+\d+\.\d\d to \+\d+\.\d\d, without the luck that perfect saw$`, r.String())
}

func TestExpertIsTheDefaultJudge(t *testing.T) {
	m := match(t, "ludo/maedn players=2 tokens=2", 100, first, ai.Random{})
	m.Compare = &arena.Comparison{Baseline: m.Entrants[1]}
	r := run(t, m)
	assert.Equal(t, "expert", r.Paired.Judge)
	assert.True(t, r.Difference().LuckRemoved)
}

func TestATestStopsAtTheSameGameWithAnyWorkers(t *testing.T) {
	for want, bots := range map[arena.Verdict][2]ai.Bot{arena.Better: {ai.Heuristic{}, ai.Random{}}, arena.NotBetter: {ai.Random{}, ai.Heuristic{}}} {
		m := comparison(t, 0, bots[0], bots[1])
		m.Compare.Test, m.Workers = arena.Test{Gain: 0.05}, 1
		alone := run(t, m)
		assert.Equal(t, want, alone.Verdict())
		assert.Less(t, alone.Completed(), 2000)
		m.Workers = 7
		assert.Equal(t, alone, run(t, m))
		assert.Equal(t, alone, reread(t, alone))

		m.Games = alone.Completed() - 1
		assert.Equal(t, arena.Undecided, run(t, m).Verdict())
	}
}

func TestShardsOfATestAreJudgedTogether(t *testing.T) {
	m := comparison(t, 600, ai.Heuristic{}, ai.Random{})
	m.Compare.Test, m.Shard = arena.Test{Gain: 0.1}, arena.Shard{Index: 1, Count: 2}
	part := run(t, m)
	assert.Equal(t, 300, part.Completed())
	assert.Equal(t, arena.Undecided, part.Verdict())

	sum, err := arena.Merge(part)
	require.NoError(t, err, "the other shard is not needed")
	assert.Equal(t, arena.Better, sum.Verdict())

	m.Compare, m.Shard.Index = nil, 2
	_, err = arena.Merge(part, run(t, m))
	assert.ErrorContains(t, err, "their comparisons are")
}

func TestABaselineMayBeAProgramAndMayForfeit(t *testing.T) {
	p, _ := program(t, "crashes")
	r := run(t, comparison(t, 2, first, p))
	assert.Empty(t, r.Forfeits)
	assert.Len(t, r.Paired.Baseline.Forfeits, 2)
	assert.Contains(t, r.String(), "exit status 3")
}

func TestAComparisonReportsEveryFault(t *testing.T) {
	m := comparison(t, 1, first, nil)
	judgeBy(m, (*ai.Solution)(nil))
	m.Compare.Test = arena.Test{Gain: 0.01, Alpha: 5}
	_, err := m.Run(context.Background())
	for _, want := range []string{"the baseline has no bot", "the judge of luck", "error rates"} {
		assert.ErrorContains(t, err, want)
	}
}

package arena_test

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/ai/arena"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

// flaky fails now and then.
var flaky = ai.BotFunc(func(_ context.Context, t ai.Turn) (variant.Move, error) {
	if t.Rand.IntN(15) == 0 {
		return variant.Move{}, errors.New("out of ideas")
	}
	return t.Moves[0], nil
})

// runOnFakeClock runs a subtest in which a busy machine makes no bot late.
func runOnFakeClock(t *testing.T, name string, test func(*testing.T)) {
	t.Run(name, func(t *testing.T) { synctest.Test(t, test) })
}

func TestABadBotForfeitsAndTheMatchGoesOn(t *testing.T) {
	far, err := variant.ParseMove("red1:0-39/1")
	require.NoError(t, err)
	for name, c := range map[string]struct {
		cause  arena.Cause
		detail string
		bot    ai.BotFunc
	}{
		"panics": {arena.Panicked, `out of range \[99\].* \(ask_test.go:\d+\)$`, func(_ context.Context, t ai.Turn) (variant.Move, error) {
			return t.Moves[99], nil
		}},
		"exits": {arena.Panicked, "ended its goroutine", func(context.Context, ai.Turn) (variant.Move, error) {
			runtime.Goexit()
			return far, nil
		}},
		"hangs": {arena.TimedOut, "no move within 200ms", func(context.Context, ai.Turn) (variant.Move, error) {
			time.Sleep(time.Minute)
			return far, nil
		}},
		"gives up at its deadline": {arena.TimedOut, "no move within 200ms", func(ctx context.Context, _ ai.Turn) (variant.Move, error) {
			<-ctx.Done()
			return far, ctx.Err()
		}},
		"fails at length": {arena.Failed, "^n{500}…$", func(context.Context, ai.Turn) (variant.Move, error) {
			return far, errors.New(strings.Repeat("n", 9999))
		}},
		"has no move": {arena.Illegal, "not a legal move", func(context.Context, ai.Turn) (variant.Move, error) {
			return variant.Move{}, nil
		}},
		"forges the list": {arena.Illegal, `"red1:0-39/1" is not a legal move`, func(_ context.Context, t ai.Turn) (variant.Move, error) {
			t.Moves[0] = far
			return far, nil
		}},
	} {
		runOnFakeClock(t, name, func(t *testing.T) {
			defer time.Sleep(time.Minute) // for the bots that were left behind
			m := match(t, everyoneChooses, 4, c.bot, first, first)
			m.MoveTime, m.Workers = 200*time.Millisecond, 4
			r := run(t, m)
			assert.Equal(t, 4, r.Scores[0].Forfeits)
			assert.Equal(t, 4, r.Scores[1].Wins+r.Scores[2].Wins)
			require.Len(t, r.Forfeits, 4)
			for i, f := range r.Forfeits {
				assert.Equal(t, i+1, f.Game)
				assert.Equal(t, c.cause, f.Cause)
				assert.Regexp(t, c.detail, f.Detail)
				g, err := variant.Load(strings.NewReader(f.Record))
				require.NoError(t, err)
				assert.Equal(t, f.Position, g.State().String())
				assert.Equal(t, f.Seat, g.State().Turn())
			}
		})
	}
}

func TestAForfeitLosesAllOfAnEntrantsSeats(t *testing.T) {
	for _, rules := range []string{quick, quick + " teams=on", quick + " play-on=on"} {
		r := run(t, match(t, rules, 40, first, flaky))
		require.NotEmpty(t, r.Forfeits)
		m := match(t, rules, 40, first, flaky)
		for _, f := range r.Forfeits {
			m.Shard = arena.Shard{Index: f.Game, Count: 40}
			assert.Equal(t, 1, run(t, m).Scores[0].Wins)
		}
	}
}

func TestALaterForfeitsRecordHasTheEarlierResignation(t *testing.T) {
	broken := ai.BotFunc(func(context.Context, ai.Turn) (variant.Move, error) { panic("broken") })
	m := match(t, everyoneChooses, 1, broken, first, broken)
	m.Entrants[0].Name = "two\nlines" + strings.Repeat("!", 5000)
	r := run(t, m)
	require.Len(t, r.Forfeits, 2)
	assert.Equal(t, 1, r.Scores[1].Wins)
	g, err := variant.Load(strings.NewReader(r.Forfeits[1].Record))
	require.NoError(t, err)
	assert.NotZero(t, g.State().Rank(r.Forfeits[0].Seat))
}

func TestRulesWithoutANameStillGiveThePosition(t *testing.T) {
	m := match(t, quick, 20, flaky, flaky)
	var err error
	m.Rules, err = ludo.New(ludo.Maedn, ludo.With(variant.Rule{}))
	require.NoError(t, err)
	f := run(t, m).Forfeits[0]
	assert.Empty(t, f.Record)
	_, err = variant.ParseState(m.Rules, f.Position)
	assert.NoError(t, err)
}

func TestWhatABotMayDo(t *testing.T) {
	for name, bot := range map[string]ai.BotFunc{
		"reorder the list": func(_ context.Context, t ai.Turn) (variant.Move, error) {
			slices.Reverse(t.Moves)
			return t.Moves[0], nil
		},
		"move a twin of the token listed": func(_ context.Context, t ai.Turn) (variant.Move, error) {
			if twin, err := t.Rules.Find(t.State, t.Rules.Tokens()-1, t.Moves[0].Counts()); err == nil {
				return twin, nil
			}
			return t.Moves[0], nil
		},
		"think until its deadline": func(ctx context.Context, t ai.Turn) (variant.Move, error) {
			<-ctx.Done()
			return t.Moves[0], nil
		},
	} {
		runOnFakeClock(t, name, func(t *testing.T) {
			m := match(t, everyoneChooses, 2, bot, first)
			m.MoveTime, m.MaxRolls = time.Millisecond, 60
			r := run(t, m)
			assert.Positive(t, r.Scores[0].Moves)
			assert.Empty(t, r.Forfeits)
		})
	}
}

func TestOnlyTheFirstForfeitsAreListed(t *testing.T) {
	broken := ai.BotFunc(func(context.Context, ai.Turn) (variant.Move, error) { panic("broken") })
	r := run(t, match(t, "ur", 1010, broken, first))
	assert.Equal(t, 1010, r.Scores[0].Forfeits)
	require.Len(t, r.Forfeits, 1000)
	assert.Equal(t, 1000, r.Forfeits[999].Game)
	assert.Contains(t, r.String(), "and 1005 more forfeits")
}

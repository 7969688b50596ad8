package arena_test

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/ai/arena"
	"github.com/homeward-go/homeward/board"
	_ "github.com/homeward-go/homeward/examples/ur"
	_ "github.com/homeward-go/homeward/family"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

const quick = "ludo/maedn tokens=2 head-start=on"

var first = ai.BotFunc(func(_ context.Context, t ai.Turn) (variant.Move, error) { return t.Moves[0], nil })

func match(t require.TestingT, rules string, games int, bots ...ai.Bot) arena.Match {
	r, err := variant.Parse(rules)
	require.NoError(t, err)
	m := arena.Match{Rules: r, Games: games, Seed: 1}
	for _, bot := range bots {
		m.Entrants = append(m.Entrants, arena.Entrant{Bot: bot})
	}
	return m
}

// run plays a match and clears the times, which alone may differ between runs.
func run(t require.TestingT, m arena.Match) *arena.Result {
	r, err := m.Run(context.Background())
	require.NoError(t, err)
	for i := range r.Scores {
		if r.Scores[i].Time = 0; r.Paired != nil {
			r.Paired.Baseline.Scores[i].Time = 0
		}
	}
	return r
}

func TestWorkersDoNotChangeTheResult(t *testing.T) {
	m := match(t, quick, 60, ai.Random{}, flaky, first)
	m.Workers = 1
	alone := run(t, m)
	require.NotEmpty(t, alone.Forfeits)
	m.Workers = 7
	assert.Equal(t, alone, run(t, m))
	m.Seed++
	assert.NotEqual(t, alone.Rolls, run(t, m).Rolls)
}

// seatings returns who played each seat in each game, by their place among the entrants.
func seatings(t *testing.T, rules string, games, entrants int) (all []map[board.Seat]int) {
	var mu sync.Mutex
	var seated map[board.Seat]int
	m := match(t, rules, games)
	for i := range entrants {
		m.Entrants = append(m.Entrants, arena.Entrant{Bot: ai.BotFunc(func(_ context.Context, t ai.Turn) (variant.Move, error) {
			mu.Lock()
			defer mu.Unlock()
			seated[t.State.Turn()] = i
			return t.Moves[0], nil
		})})
	}
	for game := range games {
		seated, m.Shard = map[board.Seat]int{}, arena.Shard{Index: game + 1, Count: games}
		run(t, m)
		all = append(all, seated)
	}
	return all
}

const everyoneChooses = "aeroplane takeoff=1,2,3,4,5,6 tokens=3"

func TestEachEntrantHasEachSeatOnceInARound(t *testing.T) {
	all := seatings(t, everyoneChooses, 48, 4)
	behindFirst := map[int]bool{}
	for round := 0; round < len(all); round += 4 {
		for seat := board.Red; seat <= board.Green; seat++ {
			assert.ElementsMatch(t, []int{0, 1, 2, 3}, []int{all[round][seat], all[round+1][seat], all[round+2][seat], all[round+3][seat]})
			if all[round][seat] == 0 {
				behindFirst[all[round][(seat+1)%4]] = true
			}
		}
	}
	assert.Len(t, behindFirst, 3, "the order at the table must vary")
}

func TestAnEntrantPlaysAWholeTeam(t *testing.T) {
	all := seatings(t, everyoneChooses+" teams=on", 2, 2)
	for _, seated := range all {
		require.Len(t, seated, 4)
		assert.Equal(t, seated[board.Red], seated[board.Blue])
		assert.Equal(t, seated[board.Yellow], seated[board.Green])
	}
	assert.NotEqual(t, all[0][board.Red], all[1][board.Red])
}

func TestEachGameHasOneWinner(t *testing.T) {
	for rules, sides := range map[string]int{quick: 3, quick + " teams=on": 1, quick + " play-on=on": 3, quick + " teams=on play-on=on": 1, "ur tokens=2": 1} {
		r := run(t, match(t, rules, 40, ai.Random{}, ai.Random{}))
		assert.Equal(t, 40, r.Scores[0].Wins+r.Scores[1].Wins, rules)
		assert.Positive(t, r.Scores[0].Wins, rules)
		assert.Equal(t, sides, r.Scores[1].Sides, rules)
	}
}

func TestPlayingOnDoesNotChangeWhoWins(t *testing.T) {
	assert.Equal(t, run(t, match(t, quick, 40, first, ai.Random{})).Scores, run(t, match(t, quick+" play-on=on", 40, first, ai.Random{})).Scores)
}

func TestTheBetterBotWins(t *testing.T) {
	r := run(t, match(t, "ur tokens=3", 100, ai.Random{}, ai.Heuristic{}))
	assert.Greater(t, r.WinRate(1).Low, 0.5)
}

func TestNobodyWinsAnUnfinishedGame(t *testing.T) {
	m := match(t, quick, 10, first, first)
	m.MaxRolls = 7
	r := run(t, m)
	assert.Equal(t, 10, r.Unfinished)
	assert.EqualValues(t, 70, r.Rolls)
	assert.Zero(t, r.WinRate(0).Value+r.WinRate(1).Value)
	assert.Contains(t, r.String(), "10 unfinished after 7 rolls")
}

func TestAStuckGameEndsOnScore(t *testing.T) {
	m := match(t, "ludo players=2 enter=2,4,5,6", 4, first, ai.Random{})
	m.EachGame = func(o arena.Outcome) {
		assert.Equal(t, arena.EndedStuck, o.Ending)
		assert.Less(t, o.Rolls, 50)
	}
	r := run(t, m)
	assert.Equal(t, 4, r.Stuck)
	assert.Zero(t, r.Unfinished)
	assert.Contains(t, r.String(), "4 stuck and ended on score (no seat could ever move again)")
	assert.Equal(t, r, reread(t, r))

	refused := variant.NewReason("frozen", "nothing moves")
	frozen, err := ludo.New(ludo.Players(2), ludo.With(variant.Rule{Allow: func(variant.Rules, variant.State, variant.Path) error { return refused }}))
	require.NoError(t, err)
	m.Rules, m.EachGame = frozen, func(o arena.Outcome) {
		assert.Equal(t, o.Seats[board.Blue], o.Winner, "of equal scores, the later seat ranks higher")
	}
	assert.Zero(t, run(t, m).Rolls)
}

func TestEachGameIsListedInOrder(t *testing.T) {
	m := match(t, quick, 60, ai.Random{}, flaky, first)
	m.Workers, m.Shard, m.MaxRolls = 7, arena.Shard{Index: 2, Count: 2}, 150
	var outcomes []arena.Outcome
	m.EachGame = func(o arena.Outcome) { outcomes = append(outcomes, o) }
	r := run(t, m)
	require.Len(t, outcomes, 30)
	wins, forfeits, rolls := map[int]int{}, 0, 0
	for i, o := range outcomes {
		assert.Equal(t, 31+i, o.Game)
		assert.Equal(t, o.Winner < 0, o.Ending == arena.EndedByLimit)
		wins[o.Winner]++
		forfeits, rolls = forfeits+len(o.Forfeited), rolls+o.Rolls
	}
	assert.Equal(t, []int{r.Unfinished, r.Scores[0].Wins, r.Scores[1].Wins, r.Scores[2].Wins}, []int{wins[-1], wins[0], wins[1], wins[2]})
	assert.Len(t, r.Forfeits, forfeits)
	assert.EqualValues(t, r.Rolls, rolls)
}

func TestInterruptingKeepsWhatWasPlayed(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	polite := ai.BotFunc(func(ctx context.Context, t ai.Turn) (variant.Move, error) { return t.Moves[0], ctx.Err() })
	m := match(t, quick, 1_000_000, polite, polite)
	calls := 0
	m.Progress = func(played, total int) {
		calls++
		assert.Equal(t, [2]int{calls, 1_000_000}, [2]int{played, total})
		if played == 20 {
			cancel()
		}
	}
	r, err := m.Run(ctx)
	require.ErrorIs(t, err, context.Canceled)
	assert.GreaterOrEqual(t, r.Completed(), 20)
	assert.Equal(t, calls, r.Scores[0].Wins+r.Scores[1].Wins)
	assert.Empty(t, r.Forfeits, "an interruption is nobody's fault")
}

func TestAMatchReportsEveryFault(t *testing.T) {
	_, err := arena.Match{}.Run(context.Background())
	require.ErrorContains(t, err, "no rules")

	m := match(t, "ludo teams=on", -1, first, nil, first)
	m.MoveTime, m.MaxRolls, m.Workers, m.Shard = -time.Second, -1, 1<<20, arena.Shard{Index: 0, Count: 2}
	r, err := m.Run(context.Background())
	assert.Nil(t, r)
	for _, want := range []string{"room for 2: got 3", "entrant 2 has no bot", "games", "time for a move", "rolls", "workers", `"0/2"`} {
		assert.ErrorContains(t, err, want)
	}
}

func BenchmarkMatch(b *testing.B) {
	run(b, match(b, "ludo/classic", b.N, ai.Random{}, ai.Random{}))
}

package arena_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/ai/arena"
)

func scored(wins, games int) *arena.Result {
	return &arena.Result{
		Rules: "ur", Games: games, Played: []arena.Span{{First: 1, Last: games}},
		Scores: []arena.Score{{Name: "a", Sides: 1, Wins: wins}, {Name: "b", Sides: 1, Wins: games - wins}},
	}
}

// The bounds are the rates from which the score lies 1.96 standard errors away.
func TestWinRateIsWilsons(t *testing.T) {
	for _, c := range [][2]int{{0, 20}, {1, 29}, {81, 263}, {50, 50}} {
		rate, n := scored(c[0], c[1]).WinRate(0), float64(c[1])
		assert.InDelta(t, float64(c[0])/n, rate.Value, 1e-9)
		assert.Less(t, rate.Low, rate.High)
		for _, p := range []float64{rate.Low, rate.High} {
			assert.InDelta(t, 3.841459*p*(1-p)/n, (rate.Value-p)*(rate.Value-p), 1e-7)
		}
	}
	assert.Equal(t, arena.Rate{High: 1}, scored(0, 0).WinRate(0))
}

// Equal bots have known true rates, so their intervals can be checked.
func TestIntervalsHoldTheTruthNineteenTimesInTwenty(t *testing.T) {
	const matches = 200
	m, held := match(t, "ludo/maedn tokens=1 head-start=on", 40, ai.Random{}, ai.Random{}), 0
	for m.Seed = range uint64(matches) {
		if rate := run(t, m).WinRate(1); rate.Low < 0.75 && 0.75 < rate.High {
			held++
		}
	}
	assert.InDelta(t, 0.95*matches, held, 9)
}

func TestTable(t *testing.T) {
	r := scored(30, 100)
	r.Games, r.Seed, r.Shard = 400, 7, arena.Shard{Index: 1, Count: 4}
	r.Scores[0].Moves, r.Scores[0].Time = 3, 4*time.Millisecond
	r.Scores[1].Sides, r.Scores[1].Forfeits = 3, 1
	r.Forfeits = []arena.Forfeit{{Game: 9, Entrant: 1, Cause: arena.Panicked, Detail: "oh"}}
	assert.Equal(t, `ur, seed 7: 100 of 400 games, shard 1/4
    won   95% interval   even  wins  forfeits  time/move  bot
  30.0%  21.9 to 39.6%  25.0%    30         0     1.33ms  a
  70.0%  60.4 to 78.1%  75.0%    70         1          -  b (3 sides)
game 9: b forfeited as red: panic: oh`, r.String())
}

func TestNamesStayText(t *testing.T) {
	for _, name := range []string{"a\tb", "a\nb", "\x1b[2J", "a\u202eb", "\xff", "\u009b"} {
		r := scored(1, 2)
		r.Rules, r.Scores[0].Name = name, name
		r.Forfeits = []arena.Forfeit{{Cause: arena.Cause(name), Detail: name}}
		assert.NotContains(t, r.String(), name)
		assert.Equal(t, 4, strings.Count(r.String(), "\n"))
	}
	r := scored(1, 2)
	r.Scores[0].Name = "飞行棋 100%d"
	assert.Contains(t, r.String(), "  飞行棋 100%d\n")
}

package ai_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

// winsWith is the rule that a seat wins with so many tokens at a place or beyond.
func winsWith(tokens int, place board.Place) variant.Rule {
	return variant.Rule{Finished: func(r variant.Rules, s variant.State, seat board.Seat) bool {
		there := 0
		for token := range r.Tokens() {
			if s.Place(seat, token) >= place {
				there++
			}
		}
		return there >= tokens
	}}
}

// twoCaptures win. One fact counts each seat's in four bits.
var (
	tally = variant.Fact{Key: "tally", Max: 1<<16 - 1}

	twoCaptures = variant.Rule{
		Facts: []variant.Fact{tally},
		AfterMove: func(_ variant.Rules, s variant.State, p variant.Path) (c variant.Change) {
			if p.Captures() != 0 {
				c.Facts = s.Facts().With(tally, s.Facts().Get(tally)+1<<(4*p.Seat()))
			}
			return c
		},
		Finished: func(_ variant.Rules, s variant.State, seat board.Seat) bool {
			return s.Facts().Get(tally)>>(4*seat)&15 >= 2
		},
	}
)

var (
	_ = ludo.Register("ludo/sprint", "Sprint", ludo.Classic, ludo.With(winsWith(1, 56)))
	_ = ludo.Register("ludo/muster", "Muster", ludo.Classic, ludo.With(winsWith(3, 10)))
	_ = ludo.Register("ludo/duel", "Duel", ludo.Classic, ludo.With(twoCaptures))
)

var runsItsLeader = ai.BotFunc(func(_ context.Context, t ai.Turn) (variant.Move, error) {
	return slices.MaxFunc(t.Moves, func(a, b variant.Move) int { return int(a.From() - b.From()) }), nil
})

// share returns how many games a bot wins against a rival in every other seat.
// Each set of dice is played from every seat.
func share(t testing.TB, r variant.Rules, games int, bot, rival ai.Bot) float64 {
	seats, set, wins := r.Seats(), r.Dice(), 0
	for game := range games {
		seat, dice, rng := seats[game%len(seats)], seeded(uint64(game/len(seats))), rand.New(rand.NewPCG(1, uint64(game)))
		s := r.Start()
		for s.Phase() != variant.Over {
			if s.Phase() == variant.Rolling {
				s = r.Roll(s, set.Roll(dice.IntN(set.Ways())), nil)
				continue
			}
			player := rival
			if s.Turn() == seat {
				player = bot
			}
			m, err := player.Choose(context.Background(), ai.Turn{Rules: r, State: s, Moves: r.AppendMoves(nil, s), Rand: rng})
			if err != nil {
				t.Fatal(err)
			}
			s = r.Move(s, m, nil)
		}
		if s.Won(seat) {
			wins++
		}
	}
	return float64(wins) / float64(games)
}

// In a sprint the leader's run is close to perfect, so even is all that can be asked.
func TestBotsPlayForTheWayToWin(t *testing.T) {
	for text, least := range map[string]float64{"ludo/sprint": 0.46, "ludo/muster": 0.85, "ludo/duel": 0.75} {
		r := rulesOf(t, text+" players=2")
		assert.Greater(t, share(t, r, 600, ai.Medium, runsItsLeader), least, text)
	}
	assert.Greater(t, share(t, rulesOf(t, "ludo/sprint players=2"), 600, ai.Expert{Depth: 2}, runsItsLeader), 0.46)
}

// Red wins 92% of these games between two heuristic bots.
func TestAnalystSeesTheWayToWin(t *testing.T) {
	r := rulesOf(t, "ludo/sprint players=2")
	s := stateOf(t, r, "red=53,-,-,- blue=20,18,16,14 turn=red")
	chances, err := ai.Analyst{}.Chances(context.Background(), r, s)
	require.NoError(t, err)
	assert.InDelta(t, 0.93, chances[board.Red], 0.03)
}

// BenchmarkSprint reports the percentage of sprints that each level wins
// against the bot that runs its leader.
func BenchmarkSprint(b *testing.B) {
	r := rulesOf(b, "ludo/sprint players=2")
	for _, level := range []ai.Level{ai.Medium, ai.Hard} {
		b.Run(level.String(), func(b *testing.B) { b.ReportMetric(100*share(b, r, b.N, level, runsItsLeader), "%won") })
	}
}

package ai_test

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// BenchmarkHardAgainstMedium reports, for each preset, the percentage of games
// that hard wins against medium in every other seat, and the margin of its 95%
// interval. Each game counts as its result less the luck that a review finds in
// it. That has the same mean as the result, and varies far less.
func BenchmarkHardAgainstMedium(b *testing.B) {
	forEachPreset(b, func(b *testing.B, r variant.Rules) {
		var thinking time.Duration
		var moves float64
		hard := ai.BotFunc(func(ctx context.Context, t ai.Turn) (variant.Move, error) {
			if began := time.Now(); len(t.Moves) > 1 {
				defer func() { thinking, moves = thinking+time.Since(began), moves+1 }()
			}
			return ai.Hard.Choose(ctx, t)
		})
		measureGames(b, r, hard, "%won", func(g *variant.Game, i int) float64 {
			review, err := ai.Analyst{}.Review(b.Context(), g)
			require.NoError(b, err)
			seat := r.Seats()[i]
			// The seat is luck too.
			result := 1/float64(len(r.Seats())) - review.Start[seat] - review.Seats[i].Luck
			if g.State().Won(seat) {
				result++
			}
			return result
		})
		b.ReportMetric(thinking.Seconds()*1000/moves, "ms/move")
	})
}

// BenchmarkRoomAboveHard reports the points of winning chance that hard gives up
// in a game against medium, as judged by a full search that is far deeper than its
// own. It also reports how many times as long that search takes.
func BenchmarkRoomAboveHard(b *testing.B) {
	forEachPreset(b, func(b *testing.B, r variant.Rules) {
		var loss float64
		var choosing, judging time.Duration
		hard := ai.BotFunc(func(ctx context.Context, t ai.Turn) (variant.Move, error) {
			began := time.Now()
			m, err := ai.Hard.Choose(ctx, t)
			if err != nil || len(t.Moves) == 1 {
				return m, err
			}
			chosen := time.Now()
			ranked := rankDeeply(b, t)
			choosing, judging = choosing+chosen.Sub(began), judging+time.Since(chosen)
			loss += ranked[slices.IndexFunc(ranked, func(each ai.RankedMove) bool { return each.Move == m })].Loss
			return m, nil
		})
		measureGames(b, r, hard, "points", func(*variant.Game, int) (inGame float64) {
			inGame, loss = loss, 0
			return inGame
		})
		b.ReportMetric(judging.Seconds()/choosing.Seconds(), "times-as-long")
	})
}

// rankDeeply deepens a search until it takes ten times as long as hard may.
func rankDeeply(b *testing.B, t ai.Turn) (ranked []ai.RankedMove) {
	const longEnough, deepest = 50 * time.Millisecond, 16
	for depth, took := 1, time.Duration(0); took < longEnough && depth <= deepest; depth++ {
		began := time.Now()
		var err error
		ranked, err = ai.Analyst{Depth: depth}.Rank(b.Context(), t.Rules, t.State)
		require.NoError(b, err)
		took = time.Since(began)
	}
	return ranked
}

func forEachPreset(b *testing.B, run func(*testing.B, variant.Rules)) {
	for _, v := range variant.Variants() {
		for _, p := range v.Presets() {
			b.Run(strings.ReplaceAll(p.Name, "/", "-"), func(b *testing.B) { run(b, rulesOf(b, p.Name)) })
		}
	}
}

// measureGames has a bot play medium from each seat in an iteration. It reports
// the mean of a measure of the games in hundredths, with its 95% margin.
func measureGames(b *testing.B, r variant.Rules, bot ai.Bot, unit string, measure func(g *variant.Game, seatIndex int) float64) {
	var games, sum, squares float64
	for b.Loop() {
		for i := range r.Seats() {
			games++
			g, err := variant.NewGame(r, variant.WithDice(dice.Seeded(uint64(games))))
			require.NoError(b, err)
			bots := slices.Repeat([]ai.Bot{ai.Medium}, len(r.Seats()))
			bots[i] = bot
			require.NoError(b, ai.Play(b.Context(), g, seeded(1), 100_000, bots...))
			result := measure(g, i)
			sum, squares = sum+result, squares+result*result
		}
	}
	mean := sum / games
	b.ReportMetric(100*mean, unit)
	b.ReportMetric(100*2*math.Sqrt((squares/games-mean*mean)/(games-1)), "margin")
	b.ReportMetric(games, "games")
}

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
	for _, v := range variant.Variants() {
		for _, p := range v.Presets() {
			b.Run(strings.ReplaceAll(p.Name, "/", "-"), func(b *testing.B) { measureHard(b, rulesOf(b, p.Name)) })
		}
	}
}

func measureHard(b *testing.B, r variant.Rules) {
	var games, sum, squares, moves float64
	var thinking time.Duration
	hard := ai.BotFunc(func(ctx context.Context, t ai.Turn) (variant.Move, error) {
		if began := time.Now(); len(t.Moves) > 1 {
			defer func() { thinking, moves = thinking+time.Since(began), moves+1 }()
		}
		return ai.Hard.Choose(ctx, t)
	})
	seats := r.Seats()
	for b.Loop() {
		for i, seat := range seats {
			games++
			g, err := variant.NewGame(r, variant.WithDice(dice.Seeded(uint64(games))))
			require.NoError(b, err)
			bots := slices.Repeat([]ai.Bot{ai.Medium}, len(seats))
			bots[i] = hard
			require.NoError(b, ai.Play(b.Context(), g, seeded(1), 100_000, bots...))
			review, err := ai.Analyst{}.Review(b.Context(), g)
			require.NoError(b, err)
			// The seat is luck too.
			result := 1/float64(len(seats)) - review.Start[seat] - review.Seats[i].Luck
			if g.State().Won(seat) {
				result++
			}
			sum, squares = sum+result, squares+result*result
		}
	}
	mean := sum / games
	b.ReportMetric(100*mean, "%won")
	b.ReportMetric(100*2*math.Sqrt((squares/games-mean*mean)/(games-1)), "margin")
	b.ReportMetric(games, "games")
	b.ReportMetric(thinking.Seconds()*1000/moves, "ms/move")
}

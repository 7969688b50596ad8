package ai_test

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
)

// The golden file has a line for each game: its rules, and then the token and
// the counts that Heuristic chose at each of some positions. It never changes.
func TestHeuristicIsFrozen(t *testing.T) {
	golden, err := os.ReadFile("testdata/heuristic.txt")
	require.NoError(t, err)
	lines := strings.Split(strings.TrimSpace(string(golden)), "\n")
	require.Len(t, lines, 11)
	for _, line := range lines {
		text, want, _ := strings.Cut(line, " | ")
		r := rulesOf(t, text)
		var got []string
		for _, s := range choices(r, 1, 150) {
			m, err := ai.Heuristic{}.Choose(context.Background(), turnAt(r, s))
			require.NoError(t, err)
			got = append(got, fmt.Sprintf("%d/%v", m.Token()+1, m.Counts()))
		}
		require.Equal(t, strings.Fields(want), got, text)
	}
}

// Each bot gives up less against perfect play than the one before it.
func TestBotsRankAgainstPerfectPlay(t *testing.T) {
	ctx := context.Background()
	r := rulesOf(t, "ur tokens=2")
	solution, err := ai.Solve(ctx, r)
	require.NoError(t, err)
	var losses []float64
	for _, bot := range []ai.Bot{ai.Hard, ai.Medium, ai.Easy, ai.Random{}} {
		loss, rng := 0.0, seeded(1)
		for _, s := range choices(r, 1, 300) {
			turn := turnAt(r, s)
			turn.Rand = rng
			m, err := bot.Choose(ctx, turn)
			require.NoError(t, err)
			loss += solution.Chance(s, s.Turn()) - solution.Chance(r.Move(s, m, nil), s.Turn())
		}
		losses = append(losses, loss)
	}
	require.IsIncreasing(t, losses)
}

func TestHeuristicInWahoo(t *testing.T) {
	r := rulesOf(t, "wahoo players=2")
	s := r.Roll(stateOf(t, r, "red=58,57,55,50 blue=20,-,-,- turn=red"), dice.Of(1), nil)
	m, err := ai.Medium.Choose(context.Background(), turnAt(r, s))
	require.NoError(t, err)
	require.Equal(t, board.Place(56), m.To(), "make room for the last token")

	chance := func(place int) float64 {
		return ai.Heuristic{}.Evaluate(r, stateOf(t, r, fmt.Sprintf("red=%d,-,-,- blue=-,-,-,- turn=red", place)))[board.Red]
	}
	require.InDelta(t, chance(4), chance(7), 0.01, "to have missed the star is no loss")
}

package arena_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/ai/arena"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

// lastWay takes the last way of the last token that may move, which the list of
// moves leaves out if an earlier token stands for it.
var lastWay = ai.BotFunc(func(_ context.Context, t ai.Turn) (m variant.Move, err error) {
	for token := range t.Rules.Tokens() {
		if ways, err := t.Rules.FindAll(t.State, token, t.Moves[0].Counts()); err == nil {
			m = ways[len(ways)-1]
		}
	}
	return m, nil
})

func TestTheModesAndRelativesArePlayedToTheEnd(t *testing.T) {
	for _, rules := range []string{
		"ludo/quick", "ludo/master", "ludo/points", "aeroplane flight=optional join=on", "pachisi teams=on", "chowka", "yut", "wahoo",
	} {
		t.Run(rules, func(t *testing.T) {
			p, _ := program(t, "observes")
			m := match(t, rules+" tokens=2", 4, lastWay, ai.Random{})
			m.Compare, m.Workers = &arena.Comparison{Baseline: arena.Entrant{Bot: p}, Judge: byScore}, 1
			r := run(t, m)
			for _, games := range []*arena.Result{r, r.Paired.Baseline} {
				assert.Empty(t, games.Forfeits)
				assert.Equal(t, 4, games.Scores[0].Wins+games.Scores[1].Wins)
			}
			assert.Equal(t, r, reread(t, r))
		})
	}
}

func TestASharedFirstRankIsNobodysWin(t *testing.T) {
	m := match(t, quick, 6, first, first)
	var err error
	m.Rules, err = ludo.New(ludo.Players(2), ludo.With(variant.Rule{
		AfterTurn: func(variant.Rules, variant.State, board.Seat) variant.Change {
			return variant.Change{Then: variant.EndGame, Ranks: variant.Ranks{1, 0, 1}}
		},
	}))
	require.NoError(t, err)
	r := run(t, m)
	assert.Equal(t, 6, r.Drawn)
	assert.Contains(t, r.String(), "6 games, 6 drawn")
	assert.Equal(t, r, reread(t, r))
}

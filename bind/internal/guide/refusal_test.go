package guide

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

func TestEveryTokenHasAMoveOrAReason(t *testing.T) {
	for _, rules := range []string{
		"aeroplane tokens=2 stack=wall", "ludo/parcheesi tokens=2", "ludo/maedn arms=6 teams=on play-on=on tokens=1",
		"pachisi", "chowka", "yut", "wahoo", "ludo/points", "aeroplane join=on flight=optional",
	} {
		r := parse(t, rules)
		g, err := variant.NewGame(r, variant.WithDice(dice.Seeded(1)))
		for i := 0; err == nil && i < 150 && g.State().Phase() != variant.Over; i++ {
			movable := map[int]bool{}
			for _, choice := range g.View().Choices {
				if choice.Reason == nil {
					movable[choice.Token] = true
				}
			}
			refusals := Refusals(g)
			require.Len(t, refusals, len(r.Seats())*r.Tokens()-len(movable), g.State())
			for _, why := range refusals {
				require.NotEmpty(t, why.Reasons[0].Text, g.State())
			}
			if moves := g.Moves(); len(moves) > 0 {
				_, err = g.Move(moves[i%len(moves)])
			} else {
				_, err = g.Roll()
			}
		}
		require.NoError(t, err)
	}
}

package arena_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/internal/cases"
)

func TestAQuestionDescribesOffersAndTheDeck(t *testing.T) {
	for _, c := range []struct {
		position, card string
		want           []string
	}{
		{"red=1,5 blue=-,- turn=red", "7", []string{`"offer":"split","pick":{"steps":3}`, `"weights":[5,4,4,4,4,0,3,4,0,4,4,4,4]`}},
		{"red=56,- blue=10,- turn=red", "11", []string{
			`"offer":"swap","pick":{"seat":"blue","token":0}`,
			`"offer":"decline","seat":"red","token":-1,"from":-1,"to":-1,"cell":-1,"safe":false,"home":false,"captures":0`,
		}},
		{"red=1,- blue=10,- turn=red", "13", []string{`"steps":[]`, `"captures":1`}},
	} {
		p, heard := program(t, "plays")
		r, s := cases.Position(t, "cardrace players=2 tokens=2", c.position, c.card)
		_, err := p.Choose(t.Context(), ai.Turn{Rules: r, State: s, Moves: r.AppendMoves(nil, s)})
		require.NoError(t, err)
		question := strings.Split(heard()[0], "\n")[1]
		for _, part := range c.want {
			assert.Contains(t, question, part)
		}
	}
}

func TestAProgramPlaysTheGamesWithOffers(t *testing.T) {
	p, _ := program(t, "observes")
	for _, rules := range []string{"fia", "parques", "cardrace roll-off=on", "ludo/classic pairs=on decline=on", "ludo/maedn capture-back=on"} {
		m := match(t, rules+" players=2 tokens=2", 2, p, ai.Random{})
		m.Workers, m.Entrants[0].Name = 1, "first"
		got := run(t, m)
		m.Entrants[0].Bot = first
		assert.Equal(t, run(t, m), got, rules)
	}
}

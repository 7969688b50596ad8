package variant_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

// A move that begins on place 8 may take its first step across to 21.
var bridge = variant.Rule{
	Step: func(_ variant.Rules, _ variant.State, p variant.Path, _ int, next variant.Places) (variant.Places, error) {
		if p.To() == 8 && p.Len() == 0 {
			next = next.With(21)
		}
		return next, nil
	},
	Forks: true,
	Watch: variant.WatchNothing,
}

func ExampleRules_FindAll() {
	rules, _ := ludo.New(ludo.Classic, ludo.Players(2), ludo.Tokens(1), ludo.With(bridge))
	s, _ := variant.ParseState(rules, "red=8 blue=- turn=red")
	s = rules.Roll(s, dice.Of(3), nil)
	moves, _ := rules.FindAll(s, 0, s.Counts())
	for _, m := range moves {
		var log variant.Log
		rules.Move(s, m, &log)
		fmt.Println(m, log[0].Path())
	}
	// Output:
	// red1:8-11/3 [9 10 11]
	// red1:8-23/3 [21 22 23]
}

// No token may pass a rival on a safe cell.
var guard = variant.Rule{Obstacles: []variant.Obstacle{{
	Shape: variant.Single, Of: variant.Rivals, Effect: variant.Bars,
	At:     func(_ board.Cell, info board.CellInfo) bool { return info.Safe },
	Reason: variant.NewReason("guarded", "a rival guards that star"),
}}}

func ExampleObstacle() {
	rules, _ := ludo.New(ludo.Classic, ludo.Players(2), ludo.Tokens(2), ludo.With(guard))
	s, _ := variant.ParseState(rules, "red=6,20 blue=-,34 turn=red")
	s = rules.Roll(s, dice.Of(3), nil)
	_, err := rules.Find(s, 0, s.Counts())
	fmt.Println(rules.AppendMoves(nil, s), err)
	// Output: [red2:20-23/3] a rival guards that star
}

func TestAGameOffersEachWayOfAFork(t *testing.T) {
	g := gameAt(t, "aeroplane/traditional players=2 tokens=1 flight=optional", "red=15 blue=- turn=red", scripted(t, "3"))
	perform(t, g, "roll")
	var offered []string
	for _, choice := range g.View().Choices {
		offered = append(offered, choice.Move.String())
	}
	assert.Equal(t, []string{"red1:15-34/3", "red1:15-18/3"}, offered)

	neither, err := variant.ParseMove("red1:15-30/3")
	require.NoError(t, err)
	_, err = g.Move(neither)
	assert.EqualError(t, err, "there is no move red1:15-30/3; with that token and count it is red1:15-34/3 or red1:15-18/3")
	perform(t, g, "red1:15-18/3")
	assert.Equal(t, "red=18 blue=- turn=blue", g.State().String())
}

func TestAForkNeedsForks(t *testing.T) {
	rule := bridge
	rule.Forks = false
	r, err := ludo.New(ludo.Classic, ludo.Players(2), ludo.Tokens(1), ludo.With(rule))
	require.NoError(t, err)
	s, err := variant.ParseState(r, "red=8 blue=- turn=red")
	require.NoError(t, err)
	var log variant.Log
	r.Roll(s, dice.Of(3), &log)
	assert.Equal(t, "red loses the turn: a rule without Forks gave a token several ways", log[1].String())
}

func TestALapIsOneEventThatSurvivesJSON(t *testing.T) {
	g := gameAt(t, "ludo/master players=2 tokens=1", "red=48 blue=- turn=red", scripted(t, "5"))
	perform(t, g, "roll")
	lap := g.View().Choices[0].Events[0]
	assert.Equal(t, []board.Place{49, 50, 57, 0, 1}, lap.Path())

	data, err := json.Marshal(lap)
	require.NoError(t, err)
	var read variant.Event
	require.NoError(t, json.Unmarshal(data, &read))
	assert.Equal(t, lap, read)
}

func TestAStrangersTextsCannotCommandATerminal(t *testing.T) {
	const order = "\x1b[31m"
	r, err := ludo.New(ludo.Classic, ludo.Players(2), ludo.Tokens(1), ludo.With(variant.Rule{
		Land: func(_ variant.Rules, _ variant.State, _ variant.Path, l variant.Landing) variant.Landing {
			l.Note = order
			return l
		},
		Allow: func(_ variant.Rules, _ variant.State, p variant.Path) error {
			if p.To() == 2 {
				return variant.NewReason(order, order)
			}
			return nil
		},
	}))
	require.NoError(t, err)
	s, err := variant.ParseState(r, "red=0 blue=- turn=red")
	require.NoError(t, err)
	var log variant.Log
	r.Roll(s, dice.Of(2), &log)
	s = r.Roll(s, dice.Of(1), nil)
	r.Move(s, r.AppendMoves(nil, s)[0], &log)
	assert.Equal(t, variant.Reason{Code: `\x1b[31m`, Text: `\x1b[31m`, Cell: board.NoCell}, log[1].Reason)
	assert.Equal(t, variant.EventKind(`\x1b[31m`), log[4].Kind)

	assert.NotContains(t, variant.Event{Kind: order, Reason: variant.Reason{Text: order}}.String(), "\x1b")
	assert.ErrorContains(t, json.Unmarshal([]byte(`{"kind": "\u001b[31m", "seat": "red"}`), new(variant.Event)), "control character")
}

package variant_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/dice"
	_ "github.com/homeward-go/homeward/examples/ur"
	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/varianttest"
)

// A seat must capture once before any of its tokens may leave the ring.
var (
	errNoCaptureYet = variant.NewReason("no-capture-yet", "capture once before going home")
	hunters         = variant.Fact{Key: "hunters"}

	_ = ludo.Register("ludo/hunt", "Hunt", ludo.Classic, ludo.Finish(ludo.AnyCount), ludo.With(variant.Rule{
		Facts: []variant.Fact{hunters},
		AfterMove: func(_ variant.Rules, s variant.State, p variant.Path) (c variant.Change) {
			if p.Captures() != 0 {
				c.Facts = s.Facts().WithSeat(hunters, p.Seat())
			}
			return c
		},
		Allow: func(r variant.Rules, s variant.State, p variant.Path) error {
			if r.Board().Info(p.Seat(), p.To()).Kind != board.Ring && !s.Facts().Has(hunters, p.Seat()) {
				return errNoCaptureYet
			}
			return nil
		},
	}))
)

func TestStrangersGamesGetEverything(t *testing.T) {
	for _, text := range []string{"ludo/sprint", "ludo/sprint play-on=on teams=on", "ludo/trap tokens=2", "ludo/small", "ludo/hunt players=2", "ur"} {
		t.Run(text, func(t *testing.T) {
			r, err := variant.Parse(text)
			require.NoError(t, err)
			require.NoError(t, varianttest.Check(r, varianttest.Rolls(1000)))

			g, err := variant.NewGame(r, variant.WithDice(dice.Seeded(1)))
			require.NoError(t, err)
			random := rand.New(rand.NewPCG(1, 1))
			for _, bot := range []ai.Bot{ai.Random{}, ai.MCTS{Playouts: 5}, ai.Expectimax{Depth: 1}, ai.Expert{Depth: 1}} {
				require.ErrorIs(t, ai.Play(context.Background(), g, random, 10, bot), ai.ErrLimit)
			}
			require.NoError(t, ai.Play(context.Background(), g, random, 10_000, ai.Heuristic{}))

			record, err := g.MarshalText()
			require.NoError(t, err)
			loaded, err := variant.Load(bytes.NewReader(record))
			require.NoError(t, err)
			assert.Equal(t, g.State(), loaded.State())
			assert.Contains(t, svg.Draw(r, svg.Position(g.State())), "</svg>")
		})
	}
}

func TestRulesDoNotShareTheirBoard(t *testing.T) {
	b := smallBoard()
	r, err := ludo.New(ludo.OnBoard(b), ludo.Safe(ludo.NoSafeCells))
	require.NoError(t, err)
	assert.True(t, b.Cells[0].Safe)
	b.Routes[0][0] = 5
	assert.Equal(t, board.Cell(0), r.Board().Cell(board.Red, 0))
}

func TestOwnBoardHasNoBoardOptions(t *testing.T) {
	_, err := variant.Parse("ludo/small arms=6")
	assert.ErrorContains(t, err, `unknown option "arms"`)
	_, err = variant.Parse("ludo/small players=4")
	assert.EqualError(t, err, "players=4 needs a larger board than 3 arms")

	r, err := ludo.New(small)
	require.NoError(t, err)
	full, err := r.FullText()
	require.NoError(t, err)
	assert.NotContains(t, full, "board=")
}

var cowries = variant.Register(variant.Definition{
	Name: "cowries", Title: "Cowries",
	Defaults: []variant.Option{variant.Set("tokens", "1"), variant.Set("third", "all")},
	Build: func(variant.Config) (variant.Spec, error) {
		return variant.Spec{
			Board: smallBoard(), Dice: dice.Set{N: 2, High: 3},
			Rules: []variant.Rule{{AfterRoll: func(_ variant.Rules, _ variant.State, roll dice.Roll, _ variant.Counts) (c variant.Change) {
				if roll.Sum() == 1 {
					c.Then = variant.RollLater
				}
				return c
			}}},
		}, nil
	},
})

func TestOwnRollsRepeat(t *testing.T) {
	cases.Check(t, cowries.Name(), "red=- yellow=- blue=- turn=red", "0+1 1+0", "red=1 yellow=- blue=- turn=red")
	cases.Check(t, cowries.Name(), "red=- yellow=- blue=- turn=red", "0+1 1+0 0+1", "red=- yellow=- blue=- turn=yellow")
}

// A move that begins on place 8 may take its first step across to 21.
var bridge = variant.Rule{
	Step: func(_ variant.Rules, _ variant.State, p variant.Path, _ int, next variant.Places) (variant.Places, error) {
		if p.To() == 8 && p.Len() == 0 {
			next = next.With(21)
		}
		return next, nil
	},
	Forks: true,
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

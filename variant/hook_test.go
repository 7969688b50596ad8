package variant_test

import (
	"bytes"
	"context"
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

// A seat must capture once before any of its tokens may leave the ring. The
// memo has a bit for each seat that has.
var (
	errNoCaptureYet = variant.NewReason("no-capture-yet", "capture once before going home")

	_ = ludo.Register("ludo/hunt", "Hunt", ludo.Classic, ludo.Finish(ludo.AnyCount), ludo.With(variant.Rule{
		Land: func(_ variant.Rules, _ variant.State, p variant.Path, l variant.Landing) variant.Landing {
			if l.Captures != 0 {
				l.Memo |= 1 << p.Seat()
			}
			return l
		},
		Allow: func(r variant.Rules, s variant.State, p variant.Path) error {
			if r.Board().Info(p.Seat(), p.To()).Kind != board.Ring && s.Memo()>>p.Seat()&1 == 0 {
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
			Repeats: func(roll dice.Roll) bool { return roll.Sum() == 1 },
		}, nil
	},
})

func TestOwnRollsRepeat(t *testing.T) {
	cases.Check(t, cowries.Name(), "red=- yellow=- blue=- turn=red", "0+1 1+0", "red=1 yellow=- blue=- turn=red")
	cases.Check(t, cowries.Name(), "red=- yellow=- blue=- turn=red", "0+1 1+0 0+1", "red=- yellow=- blue=- turn=yellow")
}

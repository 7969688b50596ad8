package family_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/family/cardrace"
	"github.com/homeward-go/homeward/family/chowka"
	"github.com/homeward-go/homeward/family/fia"
	"github.com/homeward-go/homeward/family/pachisi"
	"github.com/homeward-go/homeward/family/wahoo"
	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/varianttest"
)

var games = []string{"pachisi", "chowka", "yut", "wahoo", "fia", "parques", "cardrace"}

func TestEachConforms(t *testing.T) {
	for _, game := range games {
		for _, options := range []string{"", " teams=on play-on=on third=last-moved", " roll-off=on play-on=on", " players=2 to-win=2 rounds=40"} {
			r, err := variant.Parse(game + options)
			if errors.As(err, new(*variant.OptionError)) && strings.Contains(err.Error(), "cannot be changed") {
				continue
			}
			require.NoError(t, err)
			assert.NoError(t, varianttest.Check(r, varianttest.Rolls(600)))
		}
	}
}

func TestEachKeepsItsFinish(t *testing.T) {
	for _, game := range games {
		_, err := variant.Parse(game + " finish=" + map[bool]string{false: "bounce", true: "exact"}[game == "fia"])
		assert.ErrorContains(t, err, "finish", game)
	}
}

func TestScores(t *testing.T) {
	for _, c := range []struct {
		rules, position string
		red             int
	}{
		{"yut players=2", "red=-,0,4,29 blue=-,-,-,- turn=red", 0 + 1 + 5 + 24},
		{"yut players=2", "red=5,22,23,19 blue=-,-,-,- turn=red", 1 + 8 + 4 + 11},
		{"wahoo players=2", "red=-,59,20,55 blue=-,-,-,- turn=red", 0 + 46 + 20 + 55 + 58},
	} {
		r, s := cases.Position(t, c.rules, c.position, "")
		assert.Equal(t, c.red, r.Score(s, board.Red), c.position)
	}
}

func TestRefusalsSayWhy(t *testing.T) {
	for _, c := range []struct {
		rules, position, roll, counts string
		want                          error
	}{
		{"pachisi", "red=38,0 blue=7,- turn=red", "3", "3", pachisi.ErrCastle},
		{"chowka", "red=1,3 blue=0,0 turn=red", "2", "2", chowka.ErrOwnToken},
		{"yut", "red=-,3 blue=-,- turn=red", "0", "-1", variant.ErrCannotEnter},
		{"wahoo", "red=10,12 blue=-,- turn=red", "4", "4", wahoo.ErrOwnToken},
		{"wahoo", "red=59,12 blue=-,- turn=red", "4", "4", wahoo.ErrCentre},
		{"fia", "red=3,5 blue=-,- turn=red", "4", "4", fia.ErrOwnToken},
		{"parques", "red=-,5 blue=-,- turn=red", "4+1", "4", variant.ErrCannotEnter},
		{"cardrace", "red=1,4 blue=-,- turn=red", "3", "3", cardrace.ErrOwnToken},
	} {
		assert.ErrorIs(t, cases.Refusal(t, c.rules+" players=2 tokens=2", c.position, c.roll, 0, c.counts), c.want, c.position)
	}
}

func TestAStepBackHasItsText(t *testing.T) {
	r, s := cases.Position(t, "yut players=2 tokens=1", "red=20 blue=- turn=red", "0")
	assert.Equal(t, "red=20 blue=- turn=red counts=-1", s.String())
	assert.Equal(t, "red1:20-4/-1", r.AppendMoves(nil, s)[0].String())
}

func TestTheDeckIsDrawnEmptyAndThenWhole(t *testing.T) {
	r, s := cases.Position(t, "cardrace players=2", "red=-,-,-,- blue=-,-,-,- turn=red", "")
	for left := 45; left > 0; left-- {
		require.Equal(t, left, r.DiceAt(s).Ways())
		s, _ = r.Playout(s, uint64(left), 1)
	}
	assert.Equal(t, r.Dice(), r.DiceAt(s))
}

package browsertest

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

func move(text string) string { return fmt.Sprintf(`.choice[id="move-%s"]`, text) }

func TestCountsAreExplained(t *testing.T) {
	tb := hurried(t, desktop)
	spent := func() []bool { return eval[[]bool](tb, `$$('#dice .die').map((die) => die.matches('.spent'))`) }

	tb.stage("ludo/parcheesi players=2 tokens=2", "red=1,20 blue=38,- turn=red", dice.Of(4, 3))
	tb.roll()
	assert.Equal(t, []bool{false, false}, spent())
	tb.click(move("red1:1-4/3"))
	require.Equal(t, "move", tb.waiting())
	assert.Equal(t, []bool{false, true}, spent())
	assert.Equal(t, "Choose a pawn for 4 and a bonus of 20.", tb.text("#status-text"))
	assert.Equal(t, "2Bonus 20", tb.text(move("red2:20-40/b20")))
	tb.checkFit("bonus")

	tb.stage("ludo/parcheesi players=2 tokens=2", "red=1,20 blue=-,- turn=red", dice.Of(1, 1))
	tb.roll()
	assert.Equal(t, "Choose a pawn for 1, 1 and the two 6s under the dice.", tb.text("#status-text"))
	assert.Contains(t, tb.text("#log"), "Red rolls 1 and 1, which with the faces under the dice gives 1, 1, 6 and 6.")
	assert.Contains(t, tb.text(move("red1:1-7/x6")), "under a die")

	tb.stage("ludo/parcheesi players=2 tokens=2", "red=-,20 blue=-,- turn=red", dice.Of(2, 3))
	tb.roll()
	assert.Equal(t, "1Come out with 2+3", tb.text(move("red1:yard-0/2+3")))
	tb.click(move("red1:yard-0/2+3"))
	tb.waiting()
	assert.Contains(t, tb.text("#log"), "Red’s pawn 1 comes out with both dice, 2 and 3.")

	tb.stage("aeroplane players=2 tokens=2", "red=54,2 blue=-,- turn=red", dice.Of(5))
	tb.roll()
	assert.Contains(t, tb.text(move("red1:54-53/5")), "bounces back 3")
	tb.click(move("red1:54-53/5"))
	tb.waiting()
	assert.Contains(t, tb.text("#log"), "Red’s plane 1 moves 2. It bounces back 3.")
}

func TestTeamsAreToldApart(t *testing.T) {
	tb := hurried(t, phone)
	tb.stage("ludo/classic teams=on tokens=1", "red=56 yellow=10 blue=53 green=20 turn=red", dice.Of(3))
	tb.waiting()
	assert.Equal(t, "& Blue", tb.text(".seat .partner"))
	assert.Equal(t, []bool{true, true, true, true}, eval[[]bool](tb, `$$('.partner').map((e) => e.clientWidth > 20 && e.scrollWidth <= e.clientWidth)`), "each is shown whole")
	tb.checkFit("teams")
	require.Equal(t, "over", tb.roll())
	assert.Contains(t, tb.text("#log"), "Red rolls 3. Blue’s token 1 moves 3.")
	tb.click("#result-review")
	tb.until(`$('.chart')`)
	assert.Equal(t, []bool{false, false, true, true}, eval[[]bool](tb, `$$('.chance').map((line) => getComputedStyle(line).strokeDasharray !== 'none')`))
}

func TestAPlayerIsToldOfACapture(t *testing.T) {
	tb := hurried(t, phone)
	tb.open(tb.arranged("aeroplane players=2 tokens=2", "red=30,2 blue=2,- turn=blue", []dice.Roll{dice.Of(2), dice.Of(1), dice.Of(1)},
		variant.WithName(board.Red, "North"), variant.WithName(board.Blue, "South")))
	tb.roll()
	for range 2 {
		tb.waiting()
		assert.Equal(t, "South captured your plane 1.", tb.text("#losses"))
		assert.Equal(t, 1, tb.count(`.token.lost[data-colour="red"][data-token="0"]`))
		tb.load()
	}
	tb.waiting()
	tb.checkFit("captured")
	tb.roll()
	assert.Empty(t, tb.text("#losses"))

	tb.open(tb.arranged("aeroplane players=2 tokens=2", "red=30,2 blue=2,- turn=red counts=1", []dice.Roll{dice.Of(1)},
		variant.WithName(board.Red, "North"), variant.WithName(board.Blue, "South")))
	tb.waiting()
	tb.click(token("blue", 0))
	assert.Equal(t, "South’s plane 1 can’t move: it is North’s turn, not South’s.", tb.text("#status-text"))
}

func TestOnlyAWinningMoveSaysThatItWins(t *testing.T) {
	tb := hurried(t, phone)
	tb.stage("ludo/classic players=3 tokens=2 to-win=1 play-on=on again=never", "red=55,1 yellow=55,1 blue=1,2 turn=red", dice.Of(1), dice.Of(1))
	tb.roll()
	assert.Equal(t, "1Move 1finishes 1st", tb.text(move("red1:55-56/1")))
	tb.click(move("red1:55-56/1"))
	tb.roll()
	assert.Equal(t, "1Move 1finishes 2nd", tb.text(move("yellow1:55-56/1")))
	tb.click(move("yellow1:55-56/1"))
	require.Equal(t, "over", tb.waiting())
	assert.Equal(t, []string{"1st", "2nd", "3rd"}, tb.texts(".seat .rank"))
}

func TestQuickModeTellsOfItsColumn(t *testing.T) {
	tb := hurried(t, phone)
	tb.stage("ludo/quick players=2 again=never", "red=48,10,-,- blue=41,-,-,- turn=red", dice.Of(5))
	tb.roll()
	assert.Contains(t, tb.text(move("red1:48-1/5")), "goes round again")
	assert.Contains(t, tb.text(move("red2:10-15/5")), "captures Blue, opens the way home")

	tb.stage("ludo/quick players=2", "red=55,10,-,- blue=41,-,-,- turn=red captured=red", dice.Of(1))
	tb.roll()
	assert.Equal(t, 2, tb.count(".goals i"), "each seat needs one token at home")
	assert.Contains(t, tb.text(move("red1:55-56/1")), "wins")
	tb.click(move("red1:55-56/1"))
	tb.until(`$('#result').open`)
	assert.Equal(t, "1stRed1 of 1 home2ndBlue0 of 1 home", tb.text("#result-ranks"))
}

func TestPointsAndTiesAreExplained(t *testing.T) {
	tb := hurried(t, phone)
	tb.stage("ludo/points players=2 tokens=2 again=never", "red=56,24 blue=53,22 turn=blue rounds=29", dice.Of(3))
	tb.roll()
	assert.Equal(t, []string{"1Move 3gets home, +59 points", "2Move 3+3 points"}, tb.texts(".choice"))
	tb.checkFit("points of moves")

	tb.stage("ludo/points players=2 tokens=1", "red=14 blue=12 turn=blue rounds=29", dice.Of(2))
	require.Equal(t, "over", tb.roll())
	tb.until(`$('#result').open`)
	assert.Equal(t, "Blue wins!", tb.text("#result-title"))
	assert.Contains(t, tb.text("#result-reason"), "Red and Blue are level on points. In a tie, whoever plays later in a round ranks higher.")
	tb.checkFit("tie")
}

func TestYutNamesItsThrows(t *testing.T) {
	tb := hurried(t, phone)
	tb.stage("yut players=2", "red=2,-,-,- blue=-,-,-,- turn=red", dice.Of(3))
	tb.roll()
	assert.Contains(t, tb.text("#log"), "Red throws geol (3).")
}

func TestTokensLookLikeTheirGames(t *testing.T) {
	tb := hurried(t, phone)
	// Places 3 and 79 are one cell, on the way out and on the way home.
	tb.stage("pachisi players=2", "red=2,79,30,- blue=3,78,-,- turn=red", dice.Of(2))
	tb.waiting()
	assert.ElementsMatch(t, []string{"78", "79"}, eval[[]string](tb, `$$('#table .returning').map((e) => e.dataset.place)`))
	assert.Equal(t, 4, tb.count("#table .pointed"))
	tb.checkFit("returning")

	for rules, piece := range map[string]string{"wahoo": "marble", "yut": "chip", "chowka": "pawn"} {
		tb.open(played(t, rules, 30))
		assert.Equal(t, 16, tb.count("#table .piece."+piece), rules)
		tb.checkFit(piece)
	}
}

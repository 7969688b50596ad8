package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

func (tb *tab) checkWinner(g *variant.Game) {
	tb.Helper()
	tb.until(`$('#result').open`)
	title := strings.ToLower(tb.text("#result-title"))
	for _, seat := range g.Rules().Seats() {
		assert.Equal(tb, g.State().Won(seat), strings.Contains(title, seat.String()), "%v in %q", seat, title)
	}
	assert.Regexp(tb, fmt.Sprintf("^%d (rolls?|drawn) so far$", g.Rolls()), tb.text("#rolls"))
}

func TestDefaultGameByMouse(t *testing.T) {
	tb := hurried(t, desktop)
	tb.click("#play")
	g := tb.clickThrough()
	assert.Equal(t, "aeroplane", g.Rules().String())
	assert.Empty(t, g.Name(board.Red))
	for _, seat := range []board.Seat{board.Yellow, board.Blue, board.Green} {
		_, bot := g.HeldBy(seat)
		assert.Equal(t, "medium", bot)
	}
	tb.checkWinner(g)

	tb.click("#result-review")
	tb.until(`$('.chart')`)
	assert.Equal(t, 4, tb.count(".chart .chance"))

	tb.click("#review .close")
	tb.click("#result .close")
	tb.click("#undo")
	assert.NotEqual(t, "over", tb.waiting(), "a finished game can be taken back")
}

func TestTwoDiceLudoByTouch(t *testing.T) {
	tb := hurried(t, phone)
	tb.click(`[id="preset-ludo"]`)
	tb.click("#plays-yellow")
	tb.click("#plays-green")
	tb.choose("#level-blue", "hard")
	tb.choose("#rule-tokens", "2")
	tb.click("#play")
	g := tb.clickThrough()
	assert.Equal(t, "ludo players=2 tokens=2", g.Rules().String())
	tb.checkWinner(g)

	tb.click("#play-again")
	tb.until(`$('#rolls').textContent.startsWith('0 ')`)
	assert.Equal(t, g.Rules().String(), tb.game().Rules().String())
}

func TestMovesThatEndInOnePlaceAreToldApartByButton(t *testing.T) {
	tb := hurried(t, phone)
	tb.stage("ludo players=2 tokens=2", "red=-,48 blue=51,17 turn=red", dice.Of(3, 4))
	tb.roll()
	tb.moveOnBoard()
	assert.Contains(t, tb.record(), "red2:48-52/3")
}

func TestTwoPeopleByKeyboardAlone(t *testing.T) {
	tb := hurried(t, desktop)
	tb.tabTo("#show-menu")
	tb.press(input.Enter)
	tb.tabTo("#speed-instant")
	tb.press(input.ArrowLeft)
	require.True(t, eval[bool](tb, `$('#speed-fast').checked`))
	tb.press(input.ArrowRight, input.Escape)
	tb.tabTo("#preset-aeroplane")
	tb.press(input.ArrowRight)
	for _, step := range []struct {
		control string
		keys    []input.Key
	}{
		{"#level-yellow", []input.Key{input.Home}},
		{"#plays-blue", []input.Key{input.Space}},
		{"#plays-green", []input.Key{input.Space}},
		{"#rule-takeoff-5", []input.Key{input.Space}},
		{"#rule-tokens", []input.Key{input.Digit2}},
		{"#play", []input.Key{input.Enter}},
	} {
		tb.tabTo(step.control)
		tb.press(step.keys...)
	}
	moves := 0
	g := tb.playOut(func() { tb.press(input.Space) }, func() {
		require.True(t, eval[bool](tb, `document.activeElement.matches('.choice')`), "the first move takes the focus")
		if moves++; moves%2 == 0 {
			tb.press(input.Digit2)
		} else {
			tb.press(input.ArrowRight, input.Enter)
		}
	})
	assert.Equal(t, "aeroplane/cross seats=red,yellow tokens=2 takeoff=5,6", g.Rules().String())
	holder, _ := g.HeldBy(board.Yellow)
	assert.Equal(t, variant.ByPerson, holder)
	tb.checkWinner(g)
}

func TestSixComputersInTeamsPlayOn(t *testing.T) {
	tb := hurried(t, desktop)
	tb.click(`[id="preset-ludo/classic"]`)
	tb.choose("#rule-tokens", "1")
	tb.unfold()
	tb.choose("#rule-arms", "6")
	tb.choose("#rule-finish", "any")
	tb.click("#rule-enter-5")
	tb.click("#rule-enter-4")
	for _, option := range []string{"#rule-teams", "#rule-play-on", "#rule-head-start"} {
		tb.click(option)
	}
	tb.choose("#level-red", "easy")
	tb.click("#play")
	require.Equal(t, "over", tb.waiting())
	g := tb.game()
	assert.Len(t, g.Rules().Seats(), 6)
	tb.checkWinner(g)
	assert.Equal(t, []string{"1st", "1st", "2nd", "2nd", "3rd", "3rd"},
		eval[[]string](tb, `$$('#result-ranks li').map((row) => row.firstChild.textContent)`))
}

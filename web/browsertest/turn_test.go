package browsertest

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
)

func (tb *tab) place(seat board.Seat, token int) board.Place {
	tb.Helper()
	tb.waiting()
	return tb.game().State().Place(seat, token)
}

// With a 4, red's first plane steps to 13, jumps to 17, flies to 29 and jumps
// to 33, where blue stands.
func (tb *tab) stageFlight() {
	tb.Helper()
	tb.stage("aeroplane players=2 tokens=3", "red=9,2,- blue=7,-,- turn=red", dice.Of(4), dice.Of(1), dice.Of(2))
}

func TestPreviewAndAnnouncement(t *testing.T) {
	tb := hurried(t, desktop)
	tb.stageFlight()
	require.Equal(t, "move", tb.roll())
	assert.Equal(t, 2, tb.count(".token.movable"))
	assert.Equal(t, 2, tb.count(".target"))
	assert.Contains(t, tb.text(".choice.captures"), "captures Blue")
	assert.InDelta(t, tb.centre(token("blue", 0)).X, tb.centre(".sight").X, 6)
	tb.hover(token("red", 0))
	tb.until(`$$('.trail .line').length === 4`)

	tb.click(token("red", 0))
	assert.Equal(t, board.Place(33), tb.place(board.Red, 0))
	const story = "Red’s plane 1 moves 4. It jumps ahead. It flies across. It jumps ahead. Red captures Blue’s plane 1."
	assert.Contains(t, tb.text("#log"), story)
	assert.Contains(t, tb.text(`[aria-live]#announcer`), story)
	assert.Contains(t, tb.text("#announcer p:last-child"), "Blue’s turn")
}

func TestATokenSaysWhyItCannotMove(t *testing.T) {
	tb := hurried(t, phone)
	tb.stage("ludo/classic players=2 tokens=5 blockade=all", "red=-,27,54,5,15 blue=3,3,-,-,- turn=red", dice.Of(4))
	says := func(seat string, index int, why string) {
		t.Helper()
		tb.click(token(seat, index))
		assert.Contains(t, tb.text("#status-text"), why)
	}
	require.Equal(t, "roll", tb.waiting())
	says("red", 3, "must be rolled first")
	require.Equal(t, "move", tb.roll())
	says("red", 0, "leave the yard")
	says("red", 2, "exact count")
	says("blue", 2, "turn")
	says("red", 1, "blockade")
	assert.Equal(t, 1, tb.count(".sight"), "the blockade is marked")
	assert.Equal(t, 1, tb.game().Number(), "nothing has moved")
}

func TestChoosingBetweenTwoDice(t *testing.T) {
	tb := hurried(t, phone)
	tb.stage("ludo players=2 tokens=2", "red=1,20 blue=-,- turn=red", dice.Of(6, 2))
	require.Equal(t, "move", tb.roll())
	tb.click(token("red", 0))
	assert.ElementsMatch(t, []string{"+2", "+6", "+8"}, eval[[]string](tb, `$$('.target').map((mark) => mark.textContent)`))
	tb.click(`.target[data-move$="/6"]`)
	assert.Equal(t, board.Place(7), tb.place(board.Red, 0))
	tb.click(`.choice[id^="move-red2"]`)
	assert.Equal(t, board.Place(22), tb.place(board.Red, 1))
}

func TestHintUndoAndReview(t *testing.T) {
	tb := hurried(t, desktop)
	// A 2 captures blue's last token; the other move lets it win.
	tb.stage("ludo/classic players=2 tokens=2 again=never", "red=1,22 blue=56,50 turn=red", dice.Of(2), dice.Of(6))
	require.Equal(t, "move", tb.roll())
	tb.click("#hint")
	tb.until(`$('.choice.hinted')`)
	assert.Contains(t, tb.text("#status-text"), "Token 2: move 2, captures Blue")

	tb.click(token("red", 0))
	require.Equal(t, "over", tb.roll(), "blue's only move plays itself")
	tb.click("#result-review")
	tb.until(`$('.chart')`)
	assert.Equal(t, 1, tb.count(".chart .slip"))
	assert.Contains(t, tb.text(".slips figure:first-child"), "Token 1: move 2")
	assert.Contains(t, tb.text(".slips figure:last-child"), "Token 2: move 2, captures Blue")
	tb.click("#review .close")
	tb.click("#result .close")

	tb.click("#undo")
	assert.Equal(t, board.Place(50), tb.place(board.Blue, 1))
	tb.click("#undo")
	assert.Equal(t, board.Place(1), tb.place(board.Red, 0))
	tb.click("#undo")
	require.Equal(t, "move", tb.roll())
	assert.Equal(t, dice.Of(2), tb.game().LastRoll(), "the same roll again")
}

func TestMotion(t *testing.T) {
	// flights returns how long each animation of the two planes lasted.
	flights := func(tb *tab) (red, blue []float64) {
		tb.stageFlight()
		tb.roll()
		eval[any](tb, `void (window.animated = [])`)
		tb.click(token("red", 0))
		require.Equal(t, board.Place(33), tb.place(board.Red, 0))
		const of = `animated.filter(({ colour, token }) => colour === '%s' && token === '0').map(({ ms }) => ms)`
		return eval[[]float64](tb, fmt.Sprintf(of, "red")), eval[[]float64](tb, fmt.Sprintf(of, "blue"))
	}
	tb := newTab(t, desktop)
	tb.before(`window.animated = [];
		const animate = Element.prototype.animate;
		Element.prototype.animate = function (frames, options) {
			animated.push({ ...this.dataset, ms: options.duration });
			return animate.call(this, frames, options);
		};`)
	tb.load()
	tb.prefer("no-preference")
	normal, captured := flights(tb)
	require.Len(t, normal, 7, "four steps, a jump, a flight and a jump")
	assert.NotEmpty(t, captured)

	tb.set("#speed-fast")
	fast, _ := flights(tb)
	require.Len(t, fast, 7)
	assert.Less(t, fast[0], normal[0])

	tb.prefer("reduce")
	flights(tb)
	assert.Zero(t, eval[int](tb, `animated.length + document.getAnimations().length`))
}

func TestInterruptingAComputer(t *testing.T) {
	tb := visit(t, desktop)
	tb.prefer("no-preference")
	tb.set("#speed-fast")
	tb.stage("aeroplane players=2 tokens=2", "red=2,- blue=2,20 turn=red", dice.Of(1), dice.Of(6), dice.Of(6), dice.Of(6), dice.Of(1))
	tb.click("#show-menu")
	tb.choose("#seat-blue", "hard")
	tb.click("#menu .close")
	blueRolls := func() {
		require.Equal(t, "roll", tb.waiting())
		tb.click("#dice")
		tb.until(`$('#log [data-colour="blue"]')`)
	}

	blueRolls()
	tb.click("#undo")
	tb.until(`$$('#log li').length === 0`)
	assert.Equal(t, board.Place(2), tb.place(board.Red, 0))

	blueRolls()
	tb.click("#new-game")
	tb.click("#resume")
	require.Equal(t, "roll", tb.waiting())
	assert.Equal(t, 5, tb.game().Rolls())
	assert.Equal(t, 5, tb.count("#log li"))
}

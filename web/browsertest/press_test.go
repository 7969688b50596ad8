package browsertest

import (
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
)

// number returns how many changes the game has had, once it needs a person.
func (tb *tab) number() int {
	tb.Helper()
	tb.waiting()
	return tb.game().Number()
}

// hold presses a key and keeps it down while it repeats, giving the game time for each.
func (tb *tab) hold(key input.Key) {
	tb.Helper()
	for i := range 4 {
		down := key.Encode(proto.InputDispatchKeyEventTypeKeyDown, 0)
		down.AutoRepeat = i > 0
		require.NoError(tb, down.Call(tb.page))
		tb.waiting()
	}
	require.NoError(tb, key.Encode(proto.InputDispatchKeyEventTypeKeyUp, 0).Call(tb.page))
}

// doubleTap taps an element twice. The second tap arrives at the worst moment:
// when the game is ready for another.
func (tb *tab) doubleTap(selector string) {
	tb.Helper()
	at, first := tb.centre(selector), time.Now()
	tb.clickAt(at, first)
	tb.waiting()
	tb.clickAt(at, first.Add(150*time.Millisecond))
}

func TestSpaceOnlyRolls(t *testing.T) {
	tb := hurried(t, desktop)
	tb.stageFlight()
	tb.roll()
	tb.click("#undo")
	require.Equal(t, "roll", tb.waiting())
	require.Equal(t, "undo", eval[string](tb, `document.activeElement.id`))
	for range 2 {
		tb.press(input.Space)
		assert.Equal(t, "move", tb.waiting())
		assert.Equal(t, "red=9,2,- blue=7,-,- turn=red counts=4", tb.game().State().String())
	}
}

func TestAHeldKeyActsOnceAndUndoCanBeRedone(t *testing.T) {
	tb := hurried(t, desktop)
	tb.stage("ludo/classic players=2 tokens=1", "red=1 blue=1 turn=red", dice.Of(1), dice.Of(2), dice.Of(3), dice.Of(4))
	rolls := func() int {
		tb.waiting()
		return tb.game().Rolls()
	}
	for i, key := range []input.Key{input.Space, input.KeyR, input.Enter} {
		rolls()
		tb.hold(key)
		require.Equal(t, i+1, rolls())
	}
	assert.Equal(t, "true", eval[string](tb, `$('#redo').ariaDisabled`))
	played := tb.game().State()
	tb.hold(input.KeyU)
	assert.Equal(t, 2, rolls())
	tb.press(input.KeyU)
	assert.Equal(t, 1, rolls())

	tb.load()
	tb.click("#redo")
	assert.Equal(t, 2, rolls())
	tb.press(input.KeyY)
	assert.Equal(t, 3, rolls())
	assert.Equal(t, played, tb.game().State())
}

func TestATapOnATokenMeansThatToken(t *testing.T) {
	for _, d := range []device{phone, desktop} {
		tb := hurried(t, d)
		tb.stage("ludo players=2", "red=7,10,30,-,- blue=-,-,-,46,46 turn=red", dice.Of(3, 4))
		require.Equal(t, "move", tb.roll())
		tb.click(token("red", 1))
		assert.Equal(t, 1, tb.number())
		assert.Contains(t, tb.text("#status-text"), "Token 2 can’t move")

		// Nor does a rival that a move would only stand beside play that move.
		tb.stage("ludo/classic players=2 tokens=2", "red=5,20 blue=34,- turn=red", dice.Of(3))
		require.Equal(t, "move", tb.roll())
		tb.click(token("blue", 0))
		assert.Equal(t, 1, tb.number())
		assert.Contains(t, tb.text("#status-text"), "Blue’s token 1 can’t move")
	}
}

func TestATapAnywhereOnAStuckTokenMovesNoOther(t *testing.T) {
	tb := hurried(t, phone)
	tb.stage("ludo players=2", "red=3,21,26,-,- blue=61,61,30,-,- turn=red", dice.Of(2, 4))
	require.Equal(t, "move", tb.roll())
	type cell struct{ X, Y, Side float64 }
	c := eval[cell](tb, `(({ e, f, a }) => ({ x: e, y: f, side: 100 * a }))($('#table .token[data-colour="red"][data-token="2"]').getScreenCTM())`)
	spots := []proto.Point{{X: c.X, Y: c.Y - 10}} // its head, which reaches into the next cell
	for _, dx := range []float64{-0.42, 0, 0.42} {
		for _, dy := range []float64{-0.42, -0.2, 0, 0.2, 0.42} {
			spots = append(spots, proto.Point{X: c.X + dx*c.Side, Y: c.Y + dy*c.Side})
		}
	}
	for _, at := range spots {
		eval[any](tb, `void ($('#status-text').textContent = '')`)
		tb.clickAt(at, time.Now())
		require.Equal(t, []any{"move", 1}, []any{tb.waiting(), tb.number()}, "at %v of %v", at, c)
		assert.Contains(t, tb.text("#status-text"), "Token 3 can’t move", "at %v of %v", at, c)
	}
}

func TestADoubtfulTapShowsItsMoveFirst(t *testing.T) {
	tb := hurried(t, phone)
	// The head of the lower pawn covers the foot of the other's cell.
	tb.stage("ludo/classic players=2 tokens=2", "red=6,7 blue=-,- turn=red", dice.Of(3))
	require.Equal(t, "move", tb.roll())
	head := eval[proto.Point](tb, `(({ x, y }) => ({ x, y }))(new DOMPoint(0, -62).matrixTransform(
		$$('.token.movable').map((e) => e.getScreenCTM()).sort((a, b) => b.f - a.f)[0]))`)
	tb.clickAt(head, time.Now())
	assert.Contains(t, tb.text("#status-text"), "Tap it again to play.")
	assert.Equal(t, 1, tb.number())
	tb.clickAt(head, time.Now())
	assert.Equal(t, 2, tb.number())
}

func TestALateHintKeepsThePlayersPick(t *testing.T) {
	tb := hurried(t, phone)
	eval[any](tb, `import(new URL('js/engine.js', location)).then(({ Engine }) => {
		const { call } = Engine.prototype;
		Engine.prototype.call = function (method, request) {
			const ask = () => call.call(this, method, request);
			return method === 'hint' ? new Promise((answer) => { window.answer = answer; }).then(ask) : ask();
		};
	})`)
	tb.stage("ludo players=2 tokens=2", "red=1,20 blue=-,- turn=red", dice.Of(6, 2))
	tb.roll()
	tb.click("#hint")
	assert.Equal(t, "Looking for the best move…", tb.text("#status-text"))
	assert.Equal(t, 1, tb.count("#hint.working"))
	tb.click(token("red", 0))
	picked := tb.texts(".choice")
	eval[any](tb, `answer()`)
	tb.until(`!$('#hint.working')`)
	assert.Contains(t, tb.text("#status-text"), "Hint. Token")
	assert.Equal(t, picked, tb.texts(".choice"))
	assert.Len(t, picked, 3)
}

func TestADoubleTapActsOnce(t *testing.T) {
	for _, d := range []device{phone, desktop} {
		tb := visit(t, d)
		tb.set("#speed-instant")
		tb.stage("ludo players=2 tokens=2", "red=1,20 blue=-,- turn=red", dice.Of(6, 2), dice.Of(1, 2), dice.Of(1, 3))
		require.Equal(t, "move", tb.roll())
		tb.doubleTap(move("red1:1-7/6"))
		assert.Equal(t, 2, tb.number(), "one die is spent")
		tb.click(move("red2:20-22/2"))
		require.Equal(t, "roll", tb.waiting())
		tb.doubleTap("#dice")
		assert.Equal(t, 4, tb.number(), "blue's roll came to nothing, and red has not rolled")
		assert.Equal(t, board.Red, tb.game().State().Turn())
		tb.doubleTap("#undo")
		tb.waiting()
		assert.Equal(t, "red=7,22 blue=-,- turn=blue", tb.game().State().String(), "only blue's roll is taken back")
		tb.click("#show-menu")
		tb.doubleTap("#menu .close")
		assert.Zero(t, tb.count("dialog[open]"), "what lay under the dialog is not pressed")
		tb.doubleTap("#redo")
		assert.Equal(t, board.Red, tb.game().State().Turn())
	}
}

func TestTheResultStays(t *testing.T) {
	tb := visit(t, phone)
	tb.set("#speed-instant")
	tb.stage("ludo/classic players=2 tokens=1", "red=53 blue=- turn=red", dice.Of(3))
	require.Equal(t, "roll", tb.waiting())
	rolled := time.Now()
	tb.click("#dice")
	tb.until(`$('#result').open`)
	for _, at := range []proto.Point{tb.centre("#play-again"), {X: 2, Y: 2}} {
		tb.clickAt(at, rolled.Add(500*time.Millisecond))
		require.True(t, eval[bool](tb, `$('#result').open`), "one more tap leaves it")
	}
	tb.click("#result .close")
	tb.load()
	tb.click("#show-result")
	tb.checkWinner(tb.game())
	tb.click("#result .close")

	// With the settings open, it shows when they close.
	tb.click("#undo")
	tb.waiting()
	tb.click("#show-menu")
	tb.choose("#seat-red", "easy")
	require.Equal(t, "over", tb.waiting())
	tb.click("#menu .close")
	tb.checkWinner(tb.game())
}

package browsertest

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

func TestReloadInMidTurn(t *testing.T) {
	tb := hurried(t, desktop)
	tb.stage("ludo players=2 tokens=2", "red=1,20 blue=-,- turn=red", dice.Of(6, 2), dice.Of(4, 3))
	tb.roll()
	tb.click(`.choice[id="move-red1:1-7/6"]`)
	require.Equal(t, "move", tb.waiting())
	before := tb.text(".panel")

	tb.load()
	require.Equal(t, "move", tb.waiting())
	assert.Equal(t, before, tb.text(".panel"))
	tb.click(token("red", 1))
	assert.Equal(t, board.Place(22), tb.place(board.Red, 1))
	tb.roll()
	assert.Equal(t, dice.Of(4, 3), tb.game().LastRoll())
}

func TestSavingAndOpeningRecords(t *testing.T) {
	tb := hurried(t, desktop)
	tb.choose("#level-blue", "hard")
	tb.click("#play")
	tb.roll()
	kept, panel := tb.record(), tb.text(".panel")

	dir := t.TempDir()
	downloaded := browser.Timeout(patience).WaitDownload(dir)
	tb.click("#show-menu")
	tb.click("#save-record")
	saved, err := os.ReadFile(filepath.Join(dir, downloaded().GUID))
	require.NoError(t, err)
	require.Equal(t, kept, string(saved))
	tb.click("#menu .close")

	for damaged, why := range map[string]string{
		"":                                    "not a game record",
		"\x89PNG\r\n\x1a\n":                   "not a game record",
		kept[:strings.LastIndex(kept, "end")]: "cut short",
		strings.Replace(kept, "1 red roll", "1 blue roll", 1): "line ",
	} {
		tb.offer(damaged)
		assert.Contains(t, tb.text("#record-fault"), why)
		tb.click("#menu .close")
		assert.Equal(t, kept, tb.record())
		assert.Equal(t, panel, tb.text(".panel"))
	}

	windows := "\ufeff" + strings.ReplaceAll(kept, "\n", "\r\n")
	var wide []byte
	for _, unit := range utf16.Encode([]rune(windows)) {
		wide = binary.LittleEndian.AppendUint16(wide, unit)
	}
	for _, text := range []string{windows, string(wide)} {
		tb.stageFlight()
		tb.offer(text)
		tb.waiting()
		assert.Equal(t, panel, tb.text(".panel"), "the same game, with the same computers")
	}
}

func TestNamesStayText(t *testing.T) {
	const name = `<img src=x onerror=alert(1)>&amp;"</svg><b>`
	tb := hurried(t, phone)
	tb.open(tb.arranged("ludo/classic players=2 tokens=1", "red=53 blue=- turn=red", []dice.Roll{dice.Of(3)}, variant.WithName(board.Red, name)))
	require.Equal(t, "over", tb.roll())
	tb.click("#result-review")
	tb.until(`$('.chart')`)
	for _, part := range []string{"#seats", "#log", "#status-title", "#result-title", "#announcer", ".legend"} {
		assert.Contains(t, tb.text(part), name, part)
	}
	assert.Zero(t, tb.count(`img[src="x"]`))
	tb.checkFit("review")
}

// The golden file is a browser's whole storage, with settings of version 2 and a game under way.
func TestStorageOfAnEarlierReleaseOpens(t *testing.T) {
	golden, err := os.ReadFile("testdata/storage-v2.json")
	require.NoError(t, err)
	tb := hurried(t, desktop)
	eval[any](tb, fmt.Sprintf(`Object.entries(%s).map(([key, value]) => localStorage.setItem('homeward:%s:' + key, JSON.stringify(value)))`, golden, tb.path))
	tb.load()
	require.Equal(t, "roll", tb.waiting())
	g := tb.game()
	_, bot := g.HeldBy(board.Blue)
	assert.Equal(t, []any{"aeroplane tokens=3", 29, "Player 1", "hard"}, []any{g.Rules().String(), g.Rolls(), g.Name(board.Red), bot})
	assert.Equal(t, []string{"de", "wood"}, eval[[]string](tb, `[document.documentElement.lang, document.documentElement.dataset.theme]`))
	assert.Equal(t, 3, tb.count("#table .piece.ufo"))
	tb.roll()
	assert.Greater(t, tb.game().Rolls(), g.Rolls())

	tb.click("#new-game")
	assert.Equal(t, []string{"Player 1", "ufo", "hard", "3"}, eval[[]string](tb, `['#name-red', '#plane-red', '#level-blue', '#rule-tokens'].map((s) => $(s).value)`))
}

func TestStorageThatFails(t *testing.T) {
	for name, script := range map[string]string{
		"blocked": `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })`,
		"full":    `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }`,
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTab(t, desktop)
			tb.before(script)
			tb.load()
			tb.set("#speed-instant")
			assert.Contains(t, tb.text("#notice"), "will not keep the game")
			tb.click("#play")
			tb.roll()
			assert.NotZero(t, tb.count("#log li"))
		})
	}
}

func TestStorageThatIsDamaged(t *testing.T) {
	tb := visit(t, desktop)
	for _, stored := range []string{
		`{"cut`, `7`,
		`{"record": "homeward record 1", "preset": "chess", "theme": {}, "speed": "toString", "options": {"tokens": 4},
		  "players": {"red": {"level": 3, "plane": "kite", "name": []}, "blue": null}}`,
	} {
		eval[any](tb, fmt.Sprintf(`['game', 'settings'].map((key) => localStorage.setItem('homeward:%s:' + key, %q))`, tb.path, stored))
		tb.load()
		assert.Equal(t, "Aeroplane Chess · Red against 3 computers", tb.text("#setup-summary"))
	}
	assert.Contains(t, tb.text("#notice"), "could not be restored")
	tb.click("#play")
	assert.Equal(t, "roll", tb.waiting())
}

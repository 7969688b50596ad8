package browsertest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"

	_ "github.com/homeward-go/homeward/aeroplane"
	_ "github.com/homeward-go/homeward/family"
	_ "github.com/homeward-go/homeward/ludo"
)

// What a player does, in terms of the page.

func token(seat string, index int) string {
	return fmt.Sprintf(`#table .token[data-colour="%s"][data-token="%d"] .badge`, seat, index)
}

func (tb *tab) set(option string) {
	tb.Helper()
	tb.click("#show-menu")
	tb.click(option)
	tb.click("#menu .close")
}

// waiting returns "roll", "move" or "over", once the game needs a person.
func (tb *tab) waiting() string {
	tb.Helper()
	return eval[string](tb, whatIsAwaited())
}

func whatIsAwaited() string {
	return once(`document.body.dataset.screen === 'game' && $('#game').dataset.waiting !== 'busy'`) + `.then(() => $('#game').dataset.waiting)`
}

func (tb *tab) roll() string {
	tb.Helper()
	require.Equal(tb, "roll", tb.waiting())
	tb.click("#dice")
	return tb.waiting()
}

// moveOnBoard picks a highlighted token and, if it has several moves, where it goes.
// Of two moves that end in one place, it takes the first button.
func (tb *tab) moveOnBoard() {
	tb.Helper()
	before := tb.record()
	tb.click("#table .token.movable:last-child .badge")
	for _, next := range []string{"#table .target.active", `#choices [id^="move-"]`} {
		if tb.waiting() == "move" && tb.record() == before {
			tb.click(next)
		}
	}
	tb.waiting()
	require.NotEqual(tb, before, tb.record(), "the click played no move")
}

// playOut plays to the end, and checks the board against the library at every stop.
func (tb *tab) playOut(roll, move func()) *variant.Game {
	tb.Helper()
	for range 2000 {
		waiting := tb.waiting()
		g := tb.game()
		switch waiting {
		case "roll":
			roll()
		case "move":
			require.Greater(tb, len(g.Moves()), 1, "an only move must play itself")
			move()
		default:
			require.Equal(tb, variant.Over, g.State().Phase())
			return g
		}
	}
	tb.Fatal("the game does not end")
	return nil
}

func (tb *tab) clickThrough() *variant.Game {
	tb.Helper()
	return tb.playOut(func() { tb.click("#dice") }, tb.moveOnBoard)
}

func (tb *tab) record() string {
	tb.Helper()
	return eval[string](tb, fmt.Sprintf(`JSON.parse(localStorage['homeward:%s:game']).record`, tb.path))
}

// game returns the game that the page has stored, and checks that the board shows it.
func (tb *tab) game() *variant.Game {
	tb.Helper()
	g, err := variant.Load(strings.NewReader(tb.record()))
	require.NoError(tb, err)
	want := map[string]board.Place{}
	for _, seat := range g.Rules().Seats() {
		for i := range g.Rules().Tokens() {
			want[fmt.Sprint(seat, i)] = g.State().Place(seat, i)
		}
	}
	require.Equal(tb, want, eval[map[string]board.Place](tb,
		`Object.fromEntries($$('#table .token').map(({ dataset }) => [dataset.colour + ' ' + dataset.token, +dataset.place]))`))
	return g
}

// offer gives the page a file to open in place of any game, and leaves the
// settings showing if it is refused.
func (tb *tab) offer(text string) {
	tb.Helper()
	tb.pickFile(text)
	if eval[bool](tb, `$('#question').open`) {
		tb.click("#answer-yes")
		tb.until(`!$('#menu').open`)
	}
}

func (tb *tab) pickFile(text string) {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "game.txt")
	require.NoError(tb, os.WriteFile(path, []byte(text), 0o600))
	tb.click("#show-menu")
	chooser, err := tb.page.Timeout(patience).HandleFileDialog()
	require.NoError(tb, err)
	tb.click("#open-record")
	require.NoError(tb, chooser([]string{path}))
	tb.until(`!$('#menu').open || $('#record-fault').textContent || $('#question').open`)
}

// open hands the page a game's record, without the dialogs that offer goes through.
func (tb *tab) open(g *variant.Game) {
	tb.Helper()
	text, err := g.MarshalText()
	require.NoError(tb, err)
	quoted, err := json.Marshal(string(text))
	require.NoError(tb, err)
	eval[any](tb, fmt.Sprintf(`((files) => {
		files.items.add(new File([%s], 'game.txt'));
		Object.assign($('#record-file'), { files: files.files }).dispatchEvent(new Event('change'));
	})(new DataTransfer())`, quoted))
	tb.until(`($('#question').open && $('#question').close('yes'), !$('#record-file').value)`)
	require.Empty(tb, tb.text("#record-fault"))
}

// arranged returns a game between people, from a position and with rolls to come.
func (tb *tab) arranged(rules, position string, rolls []dice.Roll, opts ...variant.GameOption) *variant.Game {
	tb.Helper()
	r, err := variant.Parse(rules)
	require.NoError(tb, err)
	s, err := variant.ParseState(r, position)
	require.NoError(tb, err)
	g, err := variant.NewGame(r, append(opts, variant.WithStart(s), variant.WithDice(dice.Script(rolls...)))...)
	require.NoError(tb, err)
	return g
}

// unfold opens every group of house rules.
func (tb *tab) unfold() {
	tb.Helper()
	for tb.count("details:not([open])") > 0 {
		tb.click("details:not([open]) summary")
	}
}

// stage opens an arranged game.
func (tb *tab) stage(rules, position string, rolls ...dice.Roll) {
	tb.Helper()
	tb.open(tb.arranged(rules, position, rolls))
}

// tabTo presses Tab until an element has the focus.
func (tb *tab) tabTo(selector string) {
	tb.Helper()
	for range 100 {
		if eval[bool](tb, fmt.Sprintf(`document.activeElement.matches(%q)`, selector)) {
			return
		}
		tb.press(input.Tab)
	}
	tb.Fatalf("Tab never reaches %s", selector)
}

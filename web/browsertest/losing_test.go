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

func (tb *tab) activate() {
	tb.Helper()
	_, err := tb.page.Activate()
	require.NoError(tb, err)
}

func TestAnOlderTabLeavesTheNewerGameAlone(t *testing.T) {
	for name, asleep := range map[string]bool{"awake": false, "asleep": true} {
		t.Run(name, func(t *testing.T) {
			older := newTab(t, desktop)
			older.hurry(t)
			if asleep {
				older.before(`addEventListener('storage', (event) => event.stopImmediatePropagation())`)
			}
			older.load()
			older.stageFlight()

			newer := older.tab(t, desktop)
			newer.load()
			require.False(t, eval[bool](older, `$('#overtaken').open`), "only looking changes nothing")
			newer.stage("ludo/classic players=2 tokens=1", "red=1 blue=1 turn=red", dice.Of(2), dice.Of(3))
			newer.roll()
			kept := newer.record()

			older.activate()
			older.until(fmt.Sprintf(`JSON.parse(localStorage['homeward:%s:game']).record === %q`, older.path, kept))
			if asleep {
				older.click("#dice")
			}
			older.click("#take-over")
			older.until(`$('#game-title').textContent === 'Classic Ludo'`)
			assert.Equal(t, kept, older.record())
			older.roll()
			assert.Equal(t, board.Place(4), older.place(board.Blue, 0))
			newer.until(`$('#overtaken').open`)
		})
	}
}

func TestAnOlderTabChangesOnlyWhatIsChangedInIt(t *testing.T) {
	older := hurried(t, desktop)
	newer := older.tab(t, desktop)
	newer.load()
	newer.choose("#rule-tokens", "2")
	newer.click("#name-red")
	require.NoError(t, newer.page.InsertText("Ann"))

	older.activate()
	older.until(fmt.Sprintf(`localStorage['homeward:%s:settings']?.includes('Ann')`, older.path))
	older.choose("#rule-third", "moved")
	older.choose("#level-red", "easy")
	older.click("#setup-theme-night")
	older.load()
	assert.Equal(t, []string{"2", "moved", "Ann", "easy", "night"},
		eval[[]string](older, `['#rule-tokens', '#rule-third', '#name-red', '#level-red', '#setup-theme :checked'].map((s) => $(s).value)`))
}

func TestAnUnfinishedGameIsNotReplacedUnasked(t *testing.T) {
	tb := hurried(t, desktop)
	tb.stageFlight()
	other := tb.record()
	tb.roll()
	kept := tb.record()

	tb.pickFile(other)
	tb.click("#answer-no")
	tb.until(`!$('dialog[open]')`)
	tb.click("#new-game")
	tb.click("#play")
	tb.click("#question .close")
	tb.click("#resume")
	require.Equal(t, "move", tb.waiting())
	assert.Equal(t, kept, tb.record())

	tb.click("#new-game")
	tb.click("#play")
	tb.click("#answer-yes")
	require.Equal(t, "roll", tb.waiting())
	assert.Zero(t, tb.game().Number())
}

func TestAnOnlineGameDoesNotHideAnUnfinishedOne(t *testing.T) {
	who := newVenue(t).visitor(browser, desktop)
	who.load()
	who.set("#speed-instant")
	who.stageFlight()
	who.roll()
	for _, control := range []string{"#new-game", "#play-online", "#open-table", "#start-table"} {
		who.click(control)
	}
	who.until(`$('#game.online') && location.search`)
	who.reload() // which goes straight to the table
	who.click("#new-game")
	who.click("#play")
	for _, question := range []string{"Leave the online game?", "Replace your game?"} {
		who.sees("#question", question)
		who.click("#answer-yes")
	}
	who.until(`$('#game:not(.online)')`)
	require.Equal(t, "roll", who.waiting())
	assert.Zero(t, who.game().Number())
}

func TestARecordKeepsItsPlayers(t *testing.T) {
	const seats = `$$('.seat').map((seat) => [seat.querySelector('b').textContent, seat.querySelector('small').textContent.split(' ')[0], seat.querySelector('.piece').classList[1]].join())`
	tb := hurried(t, desktop)
	tb.click("#name-red")
	require.NoError(t, tb.page.InsertText("Red (easy)"))
	tb.choose("#plane-red", "f22")
	tb.choose("#level-blue", "hard")
	tb.choose("#plane-blue", "ufo")
	tb.click("#play")
	tb.waiting()

	elsewhere := hurried(t, desktop)
	elsewhere.offer(tb.record())
	assert.Equal(t, []string{"Red (easy),Person,f22", "Yellow,Medium,classic", "Blue,Hard,ufo", "Green,Medium,classic"}, eval[[]string](elsewhere, seats))

	// A record that does not say who held its seats has the level in a computer's name.
	elsewhere.open(tb.arranged("aeroplane players=2", "red=-,-,-,- blue=-,-,-,- turn=red", []dice.Roll{dice.Of(1)}, variant.WithName(board.Blue, "Computer (easy)")))
	assert.Equal(t, []string{"Red,Person,classic", "Blue,Easy,classic"}, eval[[]string](elsewhere, seats))
}

func TestEachGameKeepsItsHouseRules(t *testing.T) {
	tb := hurried(t, desktop)
	const version1 = `{"preset": "aeroplane/cross", "options": {"tokens": "3"}}`
	eval[any](tb, fmt.Sprintf(`localStorage.setItem('homeward:%s:settings', %q)`, tb.path, version1))
	tb.load()
	tb.click(`[id="preset-ludo"]`)
	tb.choose("#rule-tokens", "2")
	tb.load()
	for preset, tokens := range map[string]string{"aeroplane/cross": "3", "ludo": "2", "aeroplane": "4"} {
		tb.click(fmt.Sprintf(`[id="preset-%s"]`, preset))
		assert.Equal(t, tokens, eval[string](tb, `$('#rule-tokens').value`), preset)
	}
}

func TestBackClosesWhatIsOpen(t *testing.T) {
	tb := hurried(t, phone)
	tb.stageFlight()
	back := func(then string) {
		t.Helper()
		eval[any](tb, `history.back()`)
		tb.until(then)
	}
	tb.click("#new-game")
	tb.click("#show-rules")
	tb.until(`$('#guide').open`)
	back(`!$('#guide').open && document.body.dataset.screen === 'setup'`)
	back(`document.body.dataset.screen === 'game'`)
	require.Equal(t, "roll", tb.waiting())

	tb.click("#show-menu")
	tb.click("#menu .close")
	tb.until(`!history.state`) // no entry is left over, so the next Back leaves
}

package browsertest

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// speak sets the browser's languages, as in "fr,de-AT", from the next load on.
func (tb *tab) speak(languages string) {
	tb.Helper()
	agent := eval[string](tb, `navigator.userAgent`)
	require.NoError(tb, proto.EmulationSetUserAgentOverride{UserAgent: agent, AcceptLanguage: languages}.Call(tb.page))
}

// switchTo chooses a language in Settings, and closes them.
func (tb *tab) switchTo(language, settings string) {
	tb.Helper()
	tb.click("#show-menu")
	tb.choose("#menu-language", language)
	tb.shows("#menu-title", settings)
	tb.click("#menu .close")
}

// shows waits until an element has a text.
func (tb *tab) shows(selector, text string) {
	tb.Helper()
	tb.until(fmt.Sprintf(`$(%q).textContent === %q`, selector, text))
}

func (tb *tab) language() string { return eval[string](tb, `document.documentElement.lang`) }

func TestThePageFollowsTheBrowsersLanguage(t *testing.T) {
	tb := newTab(t, desktop)
	for _, c := range []struct{ browser, page, summary string }{
		{"fr-FR,de-AT,en", "de", "Flugzeugschach · Rot gegen 3 Computer"},
		{"zh-CN", "zh-Hans", "飞行棋 · 红方对战3个电脑玩家"},
		{"es-419,es", "es", "Ajedrez de aviones · Rojo contra 3 ordenadores"},
		{"fr", "en-GB", "Aeroplane Chess · Red against 3 computers"},
	} {
		tb.speak(c.browser)
		tb.load()
		assert.Equal(t, c.page, tb.language())
		assert.Equal(t, c.summary, tb.text("#setup-summary"))
	}

	tb.click("#name-red")
	require.NoError(t, tb.page.InsertText("{n} <i>"))
	tb.choose("#bar-language select", "zh")
	tb.shows("#setup-summary", "飞行棋 · {n} <i>对战3个电脑玩家")
	tb.speak("de")
	tb.load()
	assert.Equal(t, "zh-Hans", tb.language(), "a choice is remembered, and comes before the browser's")

	eval[any](tb, fmt.Sprintf(`localStorage.setItem('homeward:%s:language', '{"no": "language"}')`, tb.path))
	tb.load()
	assert.Equal(t, "de", tb.language())
}

func TestSwitchingLanguageInMidGame(t *testing.T) {
	tb := hurried(t, desktop)
	tb.open(tb.arranged("aeroplane players=2 tokens=3", "red=9,2,- blue=7,20,- turn=red", []dice.Roll{dice.Of(4), dice.Of(1), dice.Of(2)},
		variant.WithName(board.Red, "zoë")))
	tb.roll()
	tb.click(token("red", 0))
	tb.roll()
	tb.click("#undo")
	require.Equal(t, "roll", tb.waiting())
	record, english := tb.record(), tb.text(".panel")

	tb.switchTo("de", "Einstellungen")
	tb.shows("#status-title", "Blau ist dran")
	assert.Contains(t, tb.text("#log"), "zoë würfelt")
	assert.Equal(t, record, tb.record())

	tb.switchTo("en", "Settings")
	tb.shows("#status-title", "Blue’s turn")
	tb.waiting()
	assert.Equal(t, english, tb.text(".panel"))

	tb.switchTo("zh", "设置")
	tb.shows("#status-title", "轮到蓝方")
	tb.click("#redo")
	tb.until(`$$('#log li').length === 2`)
	assert.Equal(t, dice.Of(1), tb.game().LastRoll(), "what was undone can still be redone")
	assert.Equal(t, []string{"zo"}, tb.latinWords(), "only the name is not in Chinese")
}

func TestTheResultOutlastsASwitchOfLanguage(t *testing.T) {
	tb := hurried(t, desktop)
	tb.stage("ludo/classic players=2 tokens=1", "red=53 blue=- turn=red", dice.Of(3))
	tb.waiting()
	eval[any](tb, `void ($('#dice').click(), $('#show-menu').click())`)
	require.Equal(t, "over", tb.waiting())
	tb.choose("#menu-language", "es")
	tb.shows("#status-title", "¡Gana Rojo!")
	tb.click("#menu .close")
	tb.until(`$('#result').open`)
	assert.Equal(t, "¡Gana Rojo!", tb.text("#result-title"))
}

func TestALanguageThatRunsFromTheRight(t *testing.T) {
	tb := newTab(t, phone)
	tb.hurry(t)
	tb.edit(t, "words/languages.json", "[", `[{"tag": "ar", "name": "العربية"},`)
	tb.replaced.Store("words/ar.json", `{"language": "ar", "name": "العربية", "messages": {"page.turn.title": "دور \u2068{seat}\u2069"}}`)
	tb.speak("ar-EG")
	tb.load()
	tb.checkFit("right to left set-up")
	tb.stageFlight()
	tb.roll()
	assert.Equal(t, "rtl", eval[string](tb, `document.dir`))
	assert.Equal(t, "دور \u2068Red\u2069", tb.text("#status-title"))
	assert.NotContains(t, tb.inSight(".bar button, .actions button, .choice"), false)
	tb.checkFit("right to left")
	tb.switchTo("en", "Settings")
	assert.Equal(t, "ltr", eval[string](tb, `document.dir`))
}

func TestLanguagesAreMatchedAndCountedAsInTheLibrary(t *testing.T) {
	tb := newTab(t, desktop)
	tb.hurry(t)
	tb.edit(t, "words/languages.json", "[", `[{"tag": "pl", "name": "Polski"}, {"tag": "zh-Hant", "name": "繁體中文"},`)
	tb.replaced.Store("words/zh-Hant.json", `{"language": "zh-Hant", "name": "繁體中文", "messages": {"page.settings": "設定"}}`)
	tb.replaced.Store("words/pl.json", `{"language": "pl", "name": "Polski",
		"messages": {"page.setup.against": "{names} i {n} komputerów", "page.setup.against.few": "{names} i {n} komputery"}}`)
	tb.speak("zh-TW")
	tb.load()
	assert.Equal(t, "設定", tb.text("#show-menu"))
	tb.speak("pl")
	tb.load()
	assert.Contains(t, tb.text("#setup-summary"), "Red i 3 komputery")
}

func TestALanguageIsOneFile(t *testing.T) {
	tb := newTab(t, desktop)
	tb.hurry(t)
	tb.edit(t, "words/languages.json", "[", `[{"tag": "fr", "name": "Français"}, {"tag": "it", "name": "Italiano"},`)
	tb.replaced.Store("words/fr.json", `{"language": "fr", "name": "Français",
		"messages": {"page.turn.title": "À {seat} de jouer", "seat.red": "Rouge", "event.rolled": "{seat:seat} fait {faces}"}}`)
	tb.replaced.Store("words/it.json", `{"language": "it", "messages": {"page.turn.title": "Tocca a {seat"}}`)
	tb.speak("fr-CA")
	tb.load()
	tb.stageFlight()
	tb.roll()
	assert.Equal(t, "fr", tb.language())
	assert.Equal(t, "À Rouge de jouer", tb.text("#status-title"))
	assert.Equal(t, "Rouge fait 4.", tb.text("#log"))
	assert.Equal(t, "Choose a plane for 4.", tb.text("#status-text"), "what it lacks is in English")

	tb.click("#show-menu")
	tb.choose("#menu-language", "it")
	tb.until(`$('#notice').textContent.includes('page.turn.title')`)
	assert.Equal(t, "fr", eval[string](tb, `$('#menu-language').value`), "a damaged file changes nothing")

	tb.speak("it")
	tb.load()
	assert.Contains(t, tb.text("#notice"), "page.turn.title")
	assert.Equal(t, "Red’s turn", tb.text("#status-title"), "nor does it keep the game from starting")
}

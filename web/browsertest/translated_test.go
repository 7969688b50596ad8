package browsertest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// said returns all that the screen and its dialogs say, to the eye or to a screen
// reader, but for what is the same in every language.
func (tb *tab) said() string {
	tb.Helper()
	return eval[string](tb, `$$('body *').filter((e) => (e.closest('select, details, svg') ?? e).checkVisibility() && !e.closest('code, noscript, style, .languages option'))
		.flatMap((e) => [...[...e.childNodes].filter((node) => node instanceof Text).map(({ data }) => data), e.ariaLabel, e.placeholder, e.title, e.dataset.changed])
		.join('\n').replace(/Homeward|Parcheesi|Parchís|Parqués|SALIDA|SEGURO|Chowka Bhara|Wahoo|-addr/g, '')`)
}

func (tb *tab) latinWords() []string {
	tb.Helper()
	words := regexp.MustCompile(`[A-Za-z]{2,}`).FindAllString(tb.said(), -1)
	slices.Sort(words)
	return slices.Compact(words)
}

// clipped returns the texts that stick out of their box or are cut short, and
// the words that are broken for want of room.
func (tb *tab) clipped() []string {
	tb.Helper()
	return eval[[]string](tb, `$$('body *').filter((e) => e instanceof HTMLElement && e.checkVisibility({ opacityProperty: true })).flatMap((e) => {
		const style = getComputedStyle(e);
		if (e.matches('select, [placeholder]')) {
			const pen = Object.assign(document.createElement('canvas').getContext('2d'), { font: style.fontWeight + ' ' + style.fontSize + ' ' + style.fontFamily });
			const text = e.placeholder ?? e.selectedOptions[0].text;
			const room = e.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
			return style.color !== 'rgba(0, 0, 0, 0)' && pen.measureText(text).width > room + 1 ? text : [];
		}
		const around = [];
		for (let box = e; box; box = box.parentElement) around.push(box);
		if (around.some((box) => getComputedStyle(box).clipPath !== 'none')) return []; // only for screen readers
		const boxes = around.filter((box) => box.matches('button, label, li, figure, .card, .sheet, body') || getComputedStyle(box).overflowX !== 'visible');
		const outside = ({ left, right }) => boxes.map((box) => box.getBoundingClientRect()).some((box) => left < box.left - 1 || right > box.right + 1);
		return [...e.childNodes].filter((node) => node instanceof Text).flatMap((node) => {
			const lines = (from, to) => {
				const range = new Range();
				range.setStart(node, from);
				range.setEnd(node, to);
				return [...range.getClientRects()].filter(({ width }) => width > 0);
			};
			const broken = [...node.data.matchAll(/\p{Script=Latin}+/gu)].filter((word) => lines(word.index, word.index + word[0].length).length > 1);
			return lines(0, node.length).some(outside) ? node.data : broken.map(([word]) => word);
		});
	})`)
}

// unworded finds a key, an argument or a value that has come through in place of words.
var unworded = regexp.MustCompile(`.*([{}]|\b(page|word)\.[a-z]|undefined|NaN|\[object).*`)

// checkTranslated checks a screen's fit and its words. In Chinese, any English would show.
func (tb *tab) checkTranslated(name string) {
	tb.Helper()
	language := tb.language()
	name = language + " " + name
	tb.checkFit(name)
	assert.Empty(tb, tb.clipped(), name)
	assert.Empty(tb, unworded.FindAllString(tb.said(), -1), name)
	if language == "zh-Hans" {
		assert.Empty(tb, tb.latinWords(), name)
	}
}

// inEachLanguage runs a test on the smallest phone.
func inEachLanguage(t *testing.T, test func(t *testing.T, language string, d device)) {
	for _, language := range []string{"zh", "de", "es"} {
		t.Run(language, func(t *testing.T) { test(t, language, narrow) })
	}
}

func hurriedIn(t *testing.T, language string, d device) *tab {
	t.Helper()
	tb := newTab(t, d)
	tb.hurry(t)
	tb.speak(language)
	tb.load()
	return tb
}

// scrollTo brings an element to the top, for the sake of a screenshot.
func (tb *tab) scrollTo(selector string) {
	tb.Helper()
	eval[any](tb, fmt.Sprintf(`$(%q).scrollIntoView()`, selector))
}

func TestTranslatedSetUpAndRules(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, language string, d device) {
		tb := hurriedIn(t, language, d)
		for _, screen := range []device{desktop, {name: "tablet", width: 1100, height: 800}, {name: "small tablet", width: 920, height: 600}, d} {
			tb.use(screen)
			tb.checkTranslated("setup " + screen.name)
		}
		tb.scrollTo("#setup-players")
		tb.checkTranslated("players")
		for _, v := range variant.Variants() {
			presets := v.Presets()
			if language != "zh" && *screenshots == "" {
				presets = presets[:1] // the others have the same options, and only Chinese shows up any English
			}
			for _, preset := range presets {
				tb.click(fmt.Sprintf(`[id="preset-%s"]`, preset.Name))
				eval[any](tb, `$$('details').forEach((group) => { group.open = true; })`)
				tb.scrollTo("#setup-main-rules")
				tb.checkTranslated("house rules " + preset.Name)
				tb.click("#show-rules")
				tb.until(`$('#guide').open`)
				tb.checkTranslated("guide " + preset.Name)
				tb.click("#guide .close")
			}
		}

		tb.click(`[id="preset-ludo/maedn"]`)
		tb.unfold()
		tb.choose("#rule-blockade", "all")
		require.NotEmpty(t, tb.text("#setup-remarks"))
		tb.checkTranslated("remark")
		tb.click("#plays-green")
		tb.click("#rule-teams")
		tb.until(`$('#play').disabled`)
		tb.checkTranslated("fault")
		tb.click("#plays-blue")
		tb.click("#plays-yellow")
		tb.checkTranslated("one colour")
	})
}

func TestTranslatedGame(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, language string, d device) {
		tb := hurriedIn(t, language, d)
		for _, rules := range []string{"aeroplane", "ludo/maedn", "ludo/parchis arms=6 teams=on", "ludo/points", "chowka", "yut"} {
			tb.open(played(t, rules, 90))
			require.Equal(t, "move", tb.waiting())
			tb.checkTranslated("game " + rules)
		}
		tb.scrollTo(".log")
		tb.checkTranslated("log")

		tb.stage("ludo players=2", "red=-,10,20,30,40 blue=-,-,-,-,10 turn=red", dice.Of(6, 4))
		tb.roll()
		tb.scrollTo("#turn")
		tb.checkTranslated("many moves")
		tb.stageFlight()
		tb.roll()
		tb.click(token("red", 2))
		tb.checkTranslated("refusal")
		tb.click("#hint")
		tb.until(`$('.hinted')`)
		tb.checkTranslated("hint")
		tb.click(".choice.captures")
		tb.waiting()
		require.NotEmpty(t, tb.text("#losses"))
		tb.checkTranslated("captured")

		tb.click("#show-menu")
		tb.scrollTo("#menu h3")
		tb.checkTranslated("menu")
		tb.click("#menu .close")
		for _, control := range []string{"#new-game", "#play"} {
			tb.click(control)
		}
		tb.until(`$('#question').open`)
		tb.checkTranslated("question")
		tb.click("#answer-no")

		tb.open(played(t, "ludo/points players=3 rounds=12", 10_000))
		tb.click("#show-result")
		tb.checkTranslated("result")
		tb.click("#result-review")
		tb.until(`$('.chart')`)
		tb.checkTranslated("review")
		tb.scrollTo(".slips")
		tb.checkTranslated("worst moves")
	})
}

// Yellow has the longest name in Spanish, which leaves the least room for a rank.
func TestTranslatedRanks(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, language string, d device) {
		tb := hurriedIn(t, language, d)
		for _, rules := range []string{"ludo/classic players=3", "ludo/classic", "ludo/points", "ludo/classic arms=6"} {
			g := played(t, rules, 1)
			_, err := g.Resign(board.Yellow)
			require.NoError(t, err)
			tb.open(g)
			tb.waiting()
			tb.checkTranslated("rank " + rules)
			assert.Contains(t, tb.text(`.seat[data-colour="yellow"] .rank`), fmt.Sprint(len(g.Rules().Seats())))
		}
	})
}

func TestTranslatedMishaps(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, language string, d device) {
		tb := newTab(t, d)
		tb.speak(language)
		loading := func(worker, text string) string {
			tb.replaced.Store("js/worker.js", worker)
			loaded := tb.page.Timeout(patience).WaitEvent(&proto.PageLoadEventFired{})
			require.NoError(t, tb.page.Navigate(tb.server.URL+tb.path))
			loaded()
			tb.until(fmt.Sprintf(`!['', %q].includes($('#loading-text').textContent)`, text))
			return tb.text("#loading-text")
		}
		tb.before(`delete Navigator.prototype.serviceWorker`) // it would keep the broken workers
		waiting := loading("", "")
		tb.checkTranslated("loading")
		loading(`onmessage = ({ data: { id } }) => postMessage({ id, error: { code: 'no-engine', text: 'the engine stopped' } })`, waiting)
		tb.checkTranslated("no engine")

		tb.replaced.Delete("js/worker.js")
		tb.load()
		tb.stageFlight()
		eval[any](tb, fmt.Sprintf(`void (localStorage['homeward:%s:game'] = '{"record": "newer"}', dispatchEvent(new Event('storage')))`, tb.path))
		tb.until(`$('#overtaken').open`)
		tb.checkTranslated("overtaken")
	})
}

func TestADamagedRecordIsExplainedInChinese(t *testing.T) {
	tb := hurriedIn(t, "zh", desktop)
	tb.open(played(t, "ludo/classic players=2", 20))
	tb.waiting()
	kept := tb.record()
	// What is quoted from the record, or names a part of it, stays as it is.
	quoted := regexp.MustCompile(`game\.txt|"[^"]*"|“[^”]*”|\b(JSON|UTF|Homeward)\b`)
	for _, damaged := range []string{
		"", "\x89PNG\r\n\x1a\n\xff", `{"homeward": `, kept[:strings.LastIndex(kept, "end")],
		strings.Replace(kept, "1 red roll", "1 blue roll", 1),
		strings.Replace(kept, "1 red roll", "1 red jump", 1),
		strings.Replace(kept, "1 red roll", "7 red roll", 1),
		strings.Replace(kept, "1 red roll ", "1 red roll 9", 1),
		strings.Replace(kept, "ludo/classic", "chess", 1),
		strings.Replace(kept, "players=2", "players=9", 1),
		strings.Replace(kept, "homeward record ", "homeward record 9", 1),
		strings.Replace(kept, "\ndice ", "\ndice loaded ", 1),
	} {
		tb.offer(damaged)
		fault := tb.text("#record-fault")
		require.NotEmpty(t, fault, damaged)
		t.Log(fault)
		assert.NotRegexp(t, `[a-z]+ [a-z]+`, quoted.ReplaceAllString(fault, ""))
		tb.click("#menu .close")
	}
}

func TestTranslatedOnlinePlay(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, language string, d device) {
		who := newVenue(t).visitor(browser, d)
		who.speak(language)
		who.follow("nothing")
		require.NotEmpty(t, who.text("#notice"))
		who.checkTranslated("dead link")

		// The table is opened in English, and has no name in it that would stay so.
		who.choose("#bar-language select", "en")
		who.shows("#play", "Play")
		who.set("#speed-instant")
		who.click("#play-online")
		who.click("#open-table")
		who.sees("#lobby-seats", "You")
		who.choose("#bar-language select", language)
		who.until(`!$('#lobby-seats').textContent.includes('You')`)
		who.checkTranslated("lobby")
		who.click("#start-table")
		require.Equal(t, "roll", who.waiting())
		who.checkTranslated("online game")

		prompt := who.text("#status-title")
		who.switchTo("en", "Settings")
		who.shows("#status-title", "Red’s turn")
		who.click("#show-menu")
		who.choose("#menu-language", language)
		who.shows("#status-title", prompt)
		who.click("#menu .close")
		who.click("#resign")
		who.checkTranslated("resign")
		who.click("#answer-yes")
		who.until(`$('#result').open && $('#result-online').textContent`)
		who.checkTranslated("online result")
		who.click("#result .close")

		who.click("#new-game")
		who.centre("#resume")
		who.checkTranslated("online set-up")
		who.click("#play-online")
		who.checkTranslated("clocks")
	})
}

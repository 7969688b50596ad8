package browsertest

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/locale"
	"github.com/homeward-go/homeward/variant"
)

func TestEveryPresetStartsWithAllItsOptions(t *testing.T) {
	tb := hurried(t, desktop)
	assert.Equal(t, []string{"Aeroplane Chess and its variants", "Ludo with two dice and its variants", "More games"}, tb.texts("#setup-presets h3"))
	for _, v := range variant.Variants() {
		for _, preset := range v.Presets() {
			tb.click(fmt.Sprintf(`[id="preset-%s"]`, preset.Name))
			for _, setting := range (locale.Printer{}).Preset(preset).Settings {
				if setting.Key != "players" && setting.Key != "seats" {
					assert.Contains(t, tb.text("#setup"), setting.Help, "%s %s", preset.Name, setting.Key)
				}
			}
			tb.click("#play")
			require.Equal(t, "roll", tb.waiting())
			assert.Equal(t, preset.Name, tb.game().Rules().String())

			tb.click("#show-rules")
			tb.until(`$('#guide').open`)
			assert.Contains(t, tb.text("#guide-title"), preset.Title)
			assert.GreaterOrEqual(t, tb.count("#guide figure"), 4)
			assert.NotContains(t, tb.text("#guide"), "undefined")
			tb.click("#guide .close")
			tb.click("#new-game")
		}
	}
}

func TestSetUp(t *testing.T) {
	tb := visit(t, desktop)
	refused := func(why string) {
		t.Helper()
		tb.until(`$('#play').disabled`)
		assert.Contains(t, tb.text("#setup-faults"), why)
	}
	assert.True(t, eval[bool](tb, `['#rule-takeoff-6', '#rule-third'].every((s) => $(s).checkVisibility())`), "in plain sight")

	for _, seat := range []string{"red", "yellow", "blue"} {
		tb.click("#plays-" + seat)
	}
	refused("two or more colours")
	tb.click("#plays-yellow")

	tb.unfold()
	tb.click("#rule-teams")
	refused("“Teams: On” needs")
	assert.Contains(t, tb.text(".rule:has(#rule-teams) .fault"), "every colour")
	tb.click("#reset-rules")

	tb.click("#rule-takeoff-2")
	tb.click("#rule-takeoff-4")
	tb.choose("#rule-third", "moved")
	tb.choose("#level-yellow", "person")
	drawings := map[string]bool{}
	for _, plane := range []string{"classic", "disc", "f16", "f22", "b2", "helicopter", "ufo", "starfighter", "p38", "biplane"} {
		tb.choose("#plane-yellow", plane)
		drawings[eval[string](tb, `$('#setup-preview .piece[data-colour="yellow"]').innerHTML`)] = true
	}
	assert.Len(t, drawings, 10)
	tb.choose("#plane-green", "random")
	tb.click("#setup-theme-night")

	tb.load() // the choices survive
	tb.click("#play")
	tb.waiting()
	assert.Equal(t, "aeroplane seats=yellow,green third=moved takeoff=even", tb.game().Rules().String())
	assert.Equal(t, "night", eval[string](tb, `document.documentElement.dataset.theme`))
	assert.Equal(t, 4, tb.count("#table .piece.biplane"))
	const greens = `$('#table .piece[data-colour="green"]').getAttribute('class')`
	drawn := eval[string](tb, greens)
	assert.NotContains(t, []string{"piece random", "piece classic", "piece biplane"}, drawn, "a plane that no other seat has")
	tb.load()
	assert.Equal(t, drawn, eval[string](tb, greens), "a random plane is drawn once")
}

func TestRefusalsNameOnlyWhatIsOnTheScreen(t *testing.T) {
	tb := hurried(t, desktop)
	faults := func() string { return tb.text("#setup-faults") }
	tb.click("#rule-takeoff-6")
	assert.Equal(t, "Choose at least one value for “Take off on”.", faults())

	tb.click(`[id="preset-ludo/maedn"]`)
	tb.unfold()
	tb.click("#plays-green")
	tb.click("#rule-teams")
	assert.Equal(t, "“Teams: On” needs a player of every colour.", faults())

	tb.choose("#rule-tokens", "5")
	for _, arms := range []int{6, 4} {
		tb.choose("#rule-arms", fmt.Sprint(arms))
		assert.Contains(t, faults(), "at most 4 tokens")
		assert.Equal(t, arms, tb.count("#setup-players .player"))
	}
}

func TestRemarksOnAMix(t *testing.T) {
	tb := hurried(t, phone)
	tb.click(`[id="preset-ludo/maedn"]`)
	tb.unfold()
	assert.Empty(t, tb.text("#setup-remarks"))
	tb.choose("#rule-blockade", "all")
	assert.Contains(t, tb.text("#setup-remarks"), "does nothing")
	assert.Equal(t, tb.text("#setup-remarks"), tb.text(".rule:has(#rule-blockade) .remark"))
	assert.NotContains(t, tb.text("#setup-remarks"), "=")
	tb.checkFit("remark")
	tb.click("#play")
	assert.Equal(t, "roll", tb.waiting(), "the mix is still legal")
}

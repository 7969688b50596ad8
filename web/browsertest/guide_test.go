package browsertest

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// guide opens the Rules page for a rule text, and returns what it says.
func (tb *tab) guide(rules string) string {
	tb.Helper()
	if eval[bool](tb, `$('#guide').open`) {
		tb.click("#guide .close")
	}
	tb.open(played(tb.T, rules, 0))
	tb.click("#show-rules")
	tb.until(`$('#guide').open`)
	tb.checkFit("guide " + rules)
	return tb.text("#guide")
}

func TestTheRulesPageFollowsTheOptions(t *testing.T) {
	tb := hurried(t, desktop)
	const refused = `$$('#guide .refused:has(.sight)').map(({ dataset }) => dataset.scene)`
	says := tb.guide("ludo/parcheesi")
	assert.Contains(t, says, "Be the first to bring all 4 of your pawns home.")
	assert.NotContains(t, says, "any number")
	assert.Equal(t, []string{"safe", "pass", "stack", "overshoot"}, eval[[]string](tb, refused))
	assert.Contains(t, tb.text(`section:has([data-scene="pass"])`), "blockade", "a diagram stands with its rule")
	assert.Contains(t, tb.text(`[data-scene="pass"]`), "cannot move")
	assert.Contains(t, tb.text(`[data-scene="capture"]`), "a bonus of 20.")

	assert.NotContains(t, tb.guide("ludo/parcheesi blockade=off safe=off finish=any"), "safe cell")
	assert.Empty(t, eval[[]string](tb, refused))
	assert.Zero(t, tb.count(`[data-scene="safe"]`))

	assert.NotContains(t, tb.guide("aeroplane teams=on takeoff=even"), "Be the first")
	assert.Contains(t, tb.text(`section:has([data-scene="jump"])`), "of its own colour jumps")

	tb.guide("yut")
	assert.Contains(t, tb.text(`section:has([data-scene="fork"])`), "must stop on the first or second corner")
	assert.Contains(t, tb.text(".throws"), "Geol")

	tb.guide("ludo/pegboard dice=1 again=six blockade=all combine=on")
	assert.Equal(t, "Rules of Pegboard Ludo with your house rules", tb.text("#guide-title"))
}

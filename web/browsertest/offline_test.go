package browsertest

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (tb *tab) goOffline() {
	tb.server.Close()
	require.NoError(tb, proto.NetworkClearBrowserCache{}.Call(tb.page))
}

func TestPlayingOfflineAfterOneVisit(t *testing.T) {
	tb := newTab(t, phone)
	tb.hurry(t)
	tb.replaced.Delete("js/offline.js")
	tb.load()
	tb.until(`navigator.serviceWorker.controller`)
	installable, err := proto.PageGetInstallabilityErrors{}.Call(tb.page)
	require.NoError(t, err)
	assert.Empty(t, installable.InstallabilityErrors)

	tb.goOffline()
	tb.load()
	tb.click(`[id="preset-ludo/maedn"]`)
	tb.choose("#rule-tokens", "1")
	tb.click("#play")
	tb.checkWinner(tb.clickThrough())
	tb.click("#result-review")
	tb.until(`$('.chart')`)
}

func TestANewBuildReplacesTheOld(t *testing.T) {
	tb := visit(t, desktop)
	tb.until(`navigator.serviceWorker.controller`)
	tb.stageFlight()
	tb.edit(t, "sw.js", "VERSION = '", "VERSION = 'next")
	tb.edit(t, "words/en.json", "{seat}’s turn", "{seat} to play")
	tb.load()
	tb.navigate(func() { tb.click("#notice button") })

	tb.goOffline()
	tb.load()
	assert.Equal(t, "Red to play", tb.text("#status-title"))
	kept := eval[[]string](tb, fmt.Sprintf(`(await caches.keys()).filter((name) => name.includes(%q))`, tb.path))
	require.Len(t, kept, 1)
	assert.Contains(t, kept[0], "next")
}

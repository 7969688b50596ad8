package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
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
	tb := visit(t, phone)
	tb.until(`navigator.serviceWorker.controller`)
	installable, err := proto.PageGetInstallabilityErrors{}.Call(tb.page)
	require.NoError(t, err)
	assert.Empty(t, installable.InstallabilityErrors)

	tb.goOffline()
	tb.load()
	tb.set("#speed-instant")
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
	for name, edit := range map[string][2]string{"sw.js": {"VERSION = '", "VERSION = 'next"}, "js/game.js": {"’s turn", " to play"}} {
		text, err := os.ReadFile(filepath.Join(siteDir, name))
		require.NoError(t, err)
		tb.replaced.Store(name, strings.Replace(string(text), edit[0], edit[1], 1))
	}
	tb.load()
	tb.navigate(func() { tb.click("#notice button") })

	tb.goOffline()
	tb.load()
	assert.Equal(t, "Red to play", tb.text("#status-title"))
	kept := eval[[]string](tb, fmt.Sprintf(`(await caches.keys()).filter((name) => name.includes(%q))`, tb.path))
	require.Len(t, kept, 1)
	assert.Contains(t, kept[0], "next")
}
